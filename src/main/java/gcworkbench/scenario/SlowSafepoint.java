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
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A lesson: a pause begins only when every thread has stopped, and a counted loop may not stop. */
public final class SlowSafepoint implements Scenario {
    private static final Param<Long> TOTAL = Param.size("total", "Allocate", 1024 * Unit.MIB, Unit.MIB, 1L << 50)
            .unit("in all")
            .help("Garbage that the main thread makes.");
    private static final Param<Long> ROUNDS = Param.count("rounds", "Loop length", 400, 1, 2000)
            .unit("million")
            .live()
            .help("Rounds of the other thread's loop, in millions.");

    private static final Phase COMPILE = Phase.untimed("Compile the loop");
    private static final Phase ALLOCATE = Phase.measured("Allocate");

    private static final int WARMING_CALLS = 20_000;
    private static final int WARMING_ROUNDS = 2000;
    private static final int ARRAY_BYTES = 1024;
    private static final int ARRAYS_PER_BATCH = 32;

    // Stores here escape, so that the JIT can remove neither the arrays nor the loop.
    static byte @Nullable [] garbage;
    static long computed;

    @Override
    public Description description() {
        return new Description("safepoint", "A slow safepoint")
                .does("One thread makes garbage while another runs a long loop over an int, with no safepoint in it.")
                .lookFor("The log calls the pauses short, but the time to reach each safepoint towers over them.")
                .tryNext("Shorten the loop while it runs, or let the JIT strip-mine it.")
                .unitOfWork("MiB", "MiB")
                .subject(Description.Subject.PAUSES);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(TOTAL, ROUNDS);
    }

    @Override
    public List<Preset> presets() {
        String noPolls = "-XX:-UseCountedLoopSafepoints";
        return List.of(
                watched("counted-loop", "Watch the wait for each safepoint, which no pause line shows.", noPolls)
                        .raises("slow-safepoint", "strip-mined"),
                watched(
                        "strip-mined",
                        "The loop now looks up every thousand rounds.",
                        "-XX:+UseCountedLoopSafepoints",
                        "-XX:LoopStripMiningIter=1000"),
                watched(Preset.CLASSROOM, "The slow safepoint, paced to be watched for a minute.", noPolls),
                new Preset(Preset.ORIGINAL, "The same loop, on the JVM's own choice of collector and flags."));
    }

    private static Preset watched(String name, String help, String... flags) {
        return new Preset(name, help)
                .collector(Collector.SERIAL)
                .heap("256m")
                .withFlags(flags)
                .watchedAt(25);
    }

    @Override
    public List<Phase> phases() {
        return List.of(COMPILE, ALLOCATE);
    }

    @Override
    public long heapNeed(Values values, ObjectLayout layout) {
        return 2 * Unit.MIB;
    }

    @Override
    public void run(Context context) {
        // Only the optimising compiler drops the loop's safepoint.
        context.begin(COMPILE, 1);
        for (int call = 0; call < WARMING_CALLS; call++) {
            spin(WARMING_ROUNDS);
            context.advance(1.0 / WARMING_CALLS);
        }

        long total = context.values().get(TOTAL);
        long allocated = 0;
        AtomicLong loops = new AtomicLong();
        context.begin(ALLOCATE, (double) total / Unit.MIB);
        try (Crew crew = new Crew(context)) {
            crew.hire(gate -> {
                spin(context.values().getInt(ROUNDS) * 1_000_000);
                loops.incrementAndGet();
                gate.idle(0); // The gap that matters is the one that the allocating thread feels.
                gate.advance(0);
            });
            while (allocated < total) {
                for (int array = 0; array < ARRAYS_PER_BATCH; array++) {
                    garbage = new byte[ARRAY_BYTES];
                }
                allocated += ARRAYS_PER_BATCH * ARRAY_BYTES;
                context.advance((double) ARRAYS_PER_BATCH * ARRAY_BYTES / Unit.MIB);
            }
        } finally {
            context.report().figure("allocatedBytes", "Allocated", (double) allocated, Unit.BYTES);
            context.report().figure("loops", "Loops finished", (double) loops.get(), Unit.COUNT);
        }
    }

    private static void spin(int rounds) {
        long state = computed;
        for (int round = 0; round < rounds; round++) {
            state = state * 31 + (state >>> 11) + round;
        }
        computed = state;
    }
}
