package gcworkbench.scenario;

import gcworkbench.workload.Collector;
import gcworkbench.workload.Context;
import gcworkbench.workload.Description;
import gcworkbench.workload.ObjectLayout;
import gcworkbench.workload.Param;
import gcworkbench.workload.Phase;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A lesson: a cache that never forgets, and the same cache with a bound. */
public final class Leak implements Scenario {
    private static final Param<Long> REQUESTS = Param.count("requests", "Requests", 30_000, 1, Long.MAX_VALUE)
            .help("Each makes garbage, and adds one entry to the cache.");
    private static final Param<Long> ENTRY =
            Param.size("entry-size", "Entry size", 1024, 16, Unit.MIB).help("What a request leaves in the cache.");
    private static final Param<Long> BOUND = Param.countOr("none", "bound", "Cache bound", Integer.MAX_VALUE)
            .unit("entries")
            .live()
            .help("Past this many entries, the oldest is dropped.");

    private static final Phase SERVE = Phase.measured("Serve requests");

    private static final int GARBAGE_ARRAYS = 20;
    private static final int GARBAGE_ARRAY_BYTES = 1000;

    private static final Deque<byte[]> CACHE = new ArrayDeque<>();

    // A store here escapes, so that the JIT must allocate the array.
    static byte @Nullable [] garbage;

    @Override
    public Description description() {
        return new Description("leak", "A memory leak")
                .does("Serves requests, and leaves an entry for each in a cache that nothing removes from.")
                .lookFor("The floor of the sawtooth rises. Full collections come ever closer, until memory runs out.")
                .tryNext("Give the cache a bound while it runs, and see the floor drop at the next full collection.")
                .unitOfWork("request", "requests");
    }

    @Override
    public List<Param<?>> params() {
        return List.of(REQUESTS, ENTRY, BOUND);
    }

    @Override
    public List<Preset> presets() {
        return List.of(
                smallHeap("unbounded", "Watch the floor rise, up to OutOfMemoryError.")
                        .raises("heap-leak", "bounded")
                        .showingTheHolder(),
                smallHeap("bounded", "With a bound, each full collection returns to the same floor.")
                        .set(BOUND, "8000"),
                smallHeap(Preset.CLASSROOM, "The leak, paced, and ended before memory runs out.")
                        .set(REQUESTS, "52000")
                        .showingTheHolder(),
                new Preset(Preset.ORIGINAL, "A short leak, on the JVM's own choice of collector and heap."));
    }

    private static Preset smallHeap(String name, String help) {
        return new Preset(name, help)
                .set(REQUESTS, "80000")
                .collector(Collector.SERIAL)
                .heap("64m")
                .watchedAt(1200);
    }

    @Override
    public List<Phase> phases() {
        return List.of(SERVE);
    }

    @Override
    public long heapNeed(Values values, ObjectLayout layout) {
        double entries =
                values.get(BOUND) == 0 ? values.get(REQUESTS) : Math.min(values.get(BOUND), values.get(REQUESTS));
        return (long) (entries * (double) (layout.byteArray(values.get(ENTRY)) + layout.object(1, 0)));
    }

    @Override
    public void run(Context context) {
        long requests = context.values().get(REQUESTS);
        int entrySize = context.values().getInt(ENTRY);
        long served = 0;
        CACHE.clear();
        context.begin(SERVE, (double) requests);
        try {
            while (served < requests) {
                for (int array = 0; array < GARBAGE_ARRAYS; array++) {
                    garbage = new byte[GARBAGE_ARRAY_BYTES];
                }
                CACHE.add(new byte[entrySize]);
                long bound = context.values().get(BOUND);
                while (bound > 0 && CACHE.size() > bound) {
                    CACHE.remove();
                }
                served++;
                context.advance(1);
            }
        } finally {
            int entries = CACHE.size();
            if (served < requests) {
                CACHE.clear(); // The heap may be full, and reporting needs a little of it.
            }
            context.report().figure("requests", "Requests served", (double) served, Unit.COUNT);
            context.report().figure("entries", "Entries in the cache", entries, Unit.COUNT);
        }
    }
}
