package gcworkbench.model.dump;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentSkipListMap;

/** A recording's heap dumps. They are analysed after they are taken, and perhaps after the run, so any thread may change them. */
public final class HeapDumps {
    private final NavigableMap<Integer, HeapDump> dumps = new ConcurrentSkipListMap<>();
    private final Runnable onChange;
    private volatile OptionalDouble analysisProgress = OptionalDouble.empty();

    public HeapDumps(Runnable onChange) {
        this.onChange = onChange;
    }

    /** Adds a dump, or replaces the one with its number. */
    public void put(HeapDump dump) {
        dumps.put(dump.number(), dump);
        onChange.run();
    }

    /** Adds a dump that is being written, with the next number. */
    public synchronized HeapDump begin(double time) {
        HeapDump dump = HeapDump.beingWritten(dumps.isEmpty() ? 1 : dumps.lastKey() + 1, time);
        put(dump);
        return dump;
    }

    /** For once the dumps have been deleted. */
    public void forgetFiles() {
        all().forEach(dump -> put(dump.withoutFile()));
    }

    /** From 0 to 1, while a dump is being analysed. */
    public OptionalDouble analysisProgress() {
        return analysisProgress;
    }

    public void setAnalysisProgress(OptionalDouble fraction) {
        analysisProgress = fraction;
        onChange.run();
    }

    /** Oldest first, with the attempts that failed. */
    public List<HeapDump> all() {
        return List.copyOf(dumps.values());
    }

    /** Why the last attempt gave no dump or no summary. */
    public Optional<String> lastProblem() {
        return Optional.ofNullable(dumps.lastEntry())
                .map(last -> last.getValue().problem())
                .filter(problem -> !problem.isEmpty());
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
