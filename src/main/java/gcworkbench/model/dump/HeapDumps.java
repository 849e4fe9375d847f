package gcworkbench.model.dump;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;

/** A recording's heap dumps. They are analysed after they are taken, and perhaps after the run, so any thread may change them. */
public final class HeapDumps {
    private final NavigableMap<Integer, HeapDump> dumps = new ConcurrentSkipListMap<>();
    private final Runnable onChange;

    public HeapDumps(Runnable onChange) {
        this.onChange = onChange;
    }

    /** Adds a dump, or replaces the one with its number. */
    public void put(HeapDump dump) {
        dumps.put(dump.number(), dump);
        onChange.run();
    }

    /** Oldest first, with the attempts that failed. */
    public List<HeapDump> all() {
        return List.copyOf(dumps.values());
    }

    public List<HeapDump> analysed() {
        return all().stream().filter(dump -> dump.summary().isPresent()).toList();
    }

    /** The holders of the last dump that has been analysed, compared with the one before it if there is one. */
    public Optional<HolderTable> latest() {
        List<HeapSummary> summaries =
                all().stream().flatMap(dump -> dump.summary().stream()).toList();
        int count = summaries.size();
        return count == 0
                ? Optional.empty()
                : Optional.of(new HolderTable(
                        summaries.get(count - 1),
                        count == 1 ? Optional.empty() : Optional.of(summaries.get(count - 2))));
    }
}
