package gcworkbench.scenario;

import gcworkbench.workload.Collector;
import gcworkbench.workload.Context;
import gcworkbench.workload.Description;
import gcworkbench.workload.Gate;
import gcworkbench.workload.ObjectLayout;
import gcworkbench.workload.Param;
import gcworkbench.workload.Phase;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A lesson: an allocator whose rate, object size, lifetimes, live set and threads can be changed while it runs. */
public final class Allocator implements Scenario {
    private static final Param<Long> TOTAL = Param.size("total", "Allocate", 2048 * Unit.MIB, Unit.MIB, 1L << 50)
            .unit("in all")
            .help("The run ends when this much is allocated.");
    private static final Param<Long> RATE = Param.countOr("unlimited", "rate", "Own rate limit", 1_000_000)
            .unit("MiB/s")
            .live()
            .help(
                    "How fast the application allocates at most. Unlike Speed, this is part of the workload, and holds in comparisons too.");
    private static final Param<Long> OBJECT_SIZE = Param.size("object-size", "Object size", 256, 32, 1L << 30)
            .live()
            .help("The size of each object, with its header.");
    private static final Param<Double> LASTING = Param.decimal("lasting", "Lasting objects", 2, 0, 100)
            .unit("%")
            .live()
            .help("The share of objects that last for the lifetime. The rest die at once.");
    private static final Param<Long> LIFETIME = Param.size("lifetime", "Lifetime", 128 * Unit.MIB, 0, 1L << 40)
            .unit("allocated")
            .live()
            .help("A lasting object dies when this much more has been allocated.");
    private static final Param<Long> LIVE_SET = Param.size("live-set", "Live set", 24 * Unit.MIB, 0, 1L << 40)
            .live()
            .help("Data that stays alive throughout.");
    private static final Param<Long> THREADS =
            Param.count("threads", "Threads", 1, 1, 64).live().help("Threads that share the allocating.");

    private static final Phase BUILD = Phase.untimed("Build the live set");
    private static final Phase ALLOCATE = Phase.measured("Allocate");

    private static final int BATCH_BYTES = 32 * 1024;
    private static final int ARRAY_HEADER = 16;
    private static final int LIVE_OBJECT_BYTES = 64;

    @Override
    public Description description() {
        return new Description("allocator", "Allocation and ageing")
                .does("Allocates objects, most of which die at once. Its values can be changed while it runs.")
                .lookFor("Eden fills and empties. The few survivors age, and die before they would be promoted.")
                .tryNext("Lengthen the lifetime until objects reach old space, or run the presets with a problem.")
                .unitOfWork("MiB", "MiB");
    }

    @Override
    public List<Param<?>> params() {
        return List.of(TOTAL, RATE, OBJECT_SIZE, LASTING, LIFETIME, LIVE_SET, THREADS);
    }

    @Override
    public List<Preset> presets() {
        return List.of(
                healthy(Preset.CLASSROOM, "The sawtooth, paced to be watched for a minute.")
                        .watchedAt(35),
                healthy("sawtooth", "Watch eden fill and empty, and the survivors age.")
                        .watchedAt(35),
                mediumLived(
                                "premature-promotion",
                                "Watch old space fill with objects that were about to die.",
                                "-Xmn16m")
                        .raises("premature-promotion", "roomy-young"),
                mediumLived("roomy-young", "The same objects die young, and old space stays flat.", "-Xmn160m"),
                largeArrays("humongous", "Watch arrays over half a region go straight to old space.", "1m")
                        .raises("humongous-allocation", "larger-regions"),
                largeArrays("larger-regions", "The same arrays now fit in eden.", "4m"),
                heavyOnZgc(
                                "zgc-stalls",
                                "Watch the stalls: the pauses are tiny, yet the workload stands still.",
                                "128m")
                        .raises("allocation-stall", "zgc-headroom"),
                heavyOnZgc("zgc-headroom", "With room to allocate in during a cycle, nothing stalls.", "1g"),
                new Preset(Preset.ORIGINAL, "The defaults, on the JVM's own choice of collector and heap."));
    }

    private static Preset healthy(String name, String help) {
        return new Preset(name, help).collector(Collector.G1).heap("256m").withFlags("-Xmn80m");
    }

    private static Preset mediumLived(String name, String help, String youngFlag) {
        return new Preset(name, help)
                .set(LASTING, "25")
                .set(LIFETIME, "20m")
                .set(LIVE_SET, "4m")
                .collector(Collector.SERIAL)
                .heap("256m")
                .withFlags(youngFlag)
                .watchedAt(40);
    }

    private static Preset largeArrays(String name, String help, String regionSize) {
        return new Preset(name, help)
                .set(OBJECT_SIZE, "600k")
                .collector(Collector.G1)
                .heap("256m")
                .withFlags("-XX:G1HeapRegionSize=" + regionSize)
                .watchedAt(40);
    }

    // Stalls come of the rate itself, so the window does not slow these down.
    private static Preset heavyOnZgc(String name, String help, String heap) {
        return new Preset(name, help)
                .set(TOTAL, "3g")
                .set(RATE, "400")
                .set(OBJECT_SIZE, "64")
                .set(LASTING, "25")
                .set(LIFETIME, "160m")
                .set(LIVE_SET, "32m")
                .collector(Collector.ZGC)
                .heap(heap);
    }

    @Override
    public List<Phase> phases() {
        return List.of(BUILD, ALLOCATE);
    }

    @Override
    public long heapNeed(Values values, ObjectLayout layout) {
        return values.get(LIVE_SET)
                + (long) (values.get(LIFETIME) * values.get(LASTING) / 100)
                + values.get(OBJECT_SIZE) * values.get(THREADS);
    }

    @Override
    public void run(Context context) {
        Deque<Object[]> liveSet = new ArrayDeque<>();
        context.begin(BUILD, (double) context.values().get(LIVE_SET) / Unit.MIB);
        while (adjust(liveSet, context.values())) {
            context.advance((double) BATCH_BYTES / Unit.MIB);
        }

        long total = context.values().get(TOTAL);
        AtomicLong allocated = new AtomicLong();
        Worker first = new Worker(context, 0, allocated);
        context.begin(ALLOCATE, (double) total / Unit.MIB);
        try (Crew crew = new Crew(context)) {
            while (allocated.get() < total) {
                if (crew.size() + 1 < context.values().get(THREADS)) {
                    crew.hire(new Worker(context, crew.size() + 1, allocated)::batch);
                }
                adjust(liveSet, context.values());
                first.batch(context);
                crew.check();
            }
        } finally {
            context.report().figure("allocatedBytes", "Allocated", (double) allocated.get(), Unit.BYTES);
            context.report().figure("liveSetBytes", "Live set", (double) liveSet.size() * BATCH_BYTES, Unit.BYTES);
        }
    }

    /** Moves the live set one batch towards its size, and returns whether it had to. */
    private static boolean adjust(Deque<Object[]> liveSet, Values values) {
        long missing = values.get(LIVE_SET) / BATCH_BYTES - liveSet.size();
        if (missing > 0) {
            Object[] block = new Object[BATCH_BYTES / (LIVE_OBJECT_BYTES + Integer.BYTES)];
            Arrays.setAll(block, index -> new byte[LIVE_OBJECT_BYTES - ARRAY_HEADER]);
            liveSet.add(block);
        } else if (missing < 0) {
            liveSet.remove();
        }
        return missing != 0;
    }

    /** One thread's share of the allocating. */
    private static final class Worker {
        private static final long REST_NANOS = 10_000_000;

        // A store here escapes, so that the JIT must allocate the object.
        byte @Nullable [] latest;

        private final Context context;
        private final int number;
        private final AtomicLong allocated;
        private final Deque<byte[][]> lasting = new ArrayDeque<>();
        private final Deque<Long> births = new ArrayDeque<>();
        private double lastingOwed;
        private long dueNanos = System.nanoTime();

        Worker(Context context, int number, AtomicLong allocated) {
            this.context = context;
            this.number = number;
            this.allocated = allocated;
        }

        void batch(Gate gate) {
            Values values = context.values();
            long now = allocated.get();
            while (!births.isEmpty() && now - births.element() >= values.get(LIFETIME)) {
                births.remove();
                lasting.remove();
            }
            if (number >= values.get(THREADS)) {
                gate.idle(REST_NANOS);
                gate.advance(0);
                return;
            }
            int size = values.getInt(OBJECT_SIZE);
            int count = Math.max(1, BATCH_BYTES / size);
            lastingOwed += count * values.get(LASTING) / 100;
            byte[][] kept = new byte[(int) lastingOwed][];
            lastingOwed -= kept.length;
            for (int index = 0; index < count; index++) {
                latest = new byte[size - ARRAY_HEADER];
                if (index < kept.length) {
                    kept[index] = latest;
                }
            }
            if (kept.length > 0) {
                lasting.add(kept);
                births.add(now);
            }
            double mebibytes = (double) count * size / Unit.MIB;
            allocated.addAndGet((long) count * size);
            gate.advance(mebibytes);
            if (values.get(RATE) > 0) {
                keepToRate(gate, mebibytes * values.get(THREADS) / values.get(RATE));
            }
        }

        /** Time lost to a stall or a pause is not made up for. */
        private void keepToRate(Gate gate, double batchSeconds) {
            long now = System.nanoTime();
            dueNanos = Math.max(dueNanos, now - REST_NANOS) + (long) (batchSeconds * 1e9);
            while (dueNanos - now > REST_NANOS / 10) {
                gate.idle(Math.min(dueNanos - now, REST_NANOS));
                gate.advance(0);
                now = System.nanoTime();
            }
        }
    }
}
