package gcworkbench.scenario;

import gcworkbench.workload.Check;
import gcworkbench.workload.Context;
import gcworkbench.workload.Description;
import gcworkbench.workload.Evidence;
import gcworkbench.workload.Gate;
import gcworkbench.workload.ObjectLayout;
import gcworkbench.workload.Param;
import gcworkbench.workload.Phase;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Report;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Old-generation churn: a ring of trees that is replaced and rewired bit by bit, amid short-lived garbage. */
public final class GcOld implements Scenario {
    private static final Param<Long> SIZE = Param.count("size", "Live data", 50, 1, 1_000_000)
            .unit("nominal MB")
            .help("Millions of bytes of trees, counting 20 bytes a node. A plain count, not a JVM size.");
    private static final Param<Long> WORK = Param.count("work", "Work per step", 1, 0, 1_000_000)
            .help("Computing per step, in units of 100,000 rounds.");
    private static final Param<Long> RATIO = Param.count("ratio", "Garbage ratio", 20, 1, Integer.MAX_VALUE)
            .unit(": 1")
            .help("Bytes of garbage for each long-lived byte.");
    private static final Param<Long> MUTATIONS = Param.count("mutations", "Mutations", 10, 0, Integer.MAX_VALUE)
            .unit("per step")
            .help("References changed in the trees per step.");
    private static final Param<Long> STEPS =
            Param.count("steps", "Steps", 10_000, 1, Integer.MAX_VALUE).help("Each allocates a nominal MB of garbage.");

    private static final Phase BUILD = Phase.untimed("Build");
    private static final Phase STEADY = Phase.measured("Steady state");
    private static final Phase VERIFY = Phase.untimed("Check");

    private static final long MB = 1_000_000;
    private static final int ARRAYS_PER_STEP = 2500;
    private static final int ARRAYS_PER_BATCH = 100;
    private static final int ROUNDS_PER_WORK = 100_000;

    // Stores here escape, so that the JIT can remove neither the arrays nor the computing.
    static int @Nullable [] garbage;
    static long computed;

    @Override
    public Description description() {
        return new Description("gc-old", "Old-generation churn")
                .does("Keeps a forest of trees alive, replaces it bit by bit and rewires it, amid short-lived garbage.")
                .lookFor("Old space creeps up with dead trees, until a mixed or full collection takes them.")
                .tryNext("Lower the ratio to 2, or raise the mutations to 1,000, and compare collectors.")
                .origin("After OpenJDK's TestGCOld. Here the work really costs time, and promotion is measured.")
                .unitOfWork("step", "steps")
                .withPositionalParams();
    }

    @Override
    public List<Param<?>> params() {
        return List.of(SIZE, WORK, RATIO, MUTATIONS, STEPS);
    }

    @Override
    public List<Preset> presets() {
        return List.of(
                new Preset(Preset.CLASSROOM, "Paced to be watched for a minute.")
                        .set(RATIO, "8")
                        .set(STEPS, "2400")
                        .heap("256m")
                        .watchedAt(40),
                new Preset(Preset.ORIGINAL, "As the JDK's tests run it.").withFlags("-Xmx384m"));
    }

    @Override
    public List<Phase> phases() {
        return List.of(BUILD, STEADY, VERIFY);
    }

    @Override
    public long heapNeed(Values values, ObjectLayout layout) {
        return (trees(values) + 1L) * Forest.TREE_NODES * layout.object(2, Integer.BYTES);
    }

    private static int trees(Values values) {
        return (int) (values.get(SIZE) * MB / Forest.TREE_BYTES);
    }

    @Override
    public void run(Context context) {
        Values values = context.values();
        Report report = context.report();
        Forest forest = new Forest(trees(values), context);
        context.begin(BUILD, values.get(SIZE));
        forest.plant((double) values.get(SIZE) / trees(values));
        report.figure("trees", "Trees", trees(values), Unit.COUNT);

        steadyState(context, forest);

        context.begin(VERIFY, 0);
        forest.survey(report);
    }

    private static void steadyState(Context context, Forest forest) {
        Values values = context.values();
        long work = values.get(WORK);
        long budget = MB / values.get(RATIO);
        long wantedMutations = values.get(MUTATIONS);
        long total = values.get(STEPS);
        long checksum = 100;
        long steps = 0;
        context.begin(STEADY, (double) total);
        double start = context.seconds();
        try {
            while (steps < total) {
                makeGarbage(context);
                checksum += compute(work, context);
                int grafts = forest.renew(budget);
                forest.swap(Math.max(0, wantedMutations - grafts) / 2);
                steps++;
                context.advance(1);
            }
        } finally {
            double seconds = context.seconds() - start;
            double longLived = (double) forest.renewedBytes();
            double mutations = (double) forest.mutations();
            Report report = context.report();
            report.figure("steps", "Steps", (double) steps, Unit.COUNT);
            report.figure("steadyStateSeconds", "Steady state", seconds, Unit.SECONDS);
            report.figure("checksum", "Checksum", (double) checksum, Unit.COUNT);
            report.figure("mutations", "Mutations", mutations, Unit.COUNT);
            report.figure("mutationsPerSecond", "Mutation rate", mutations / seconds, Unit.PER_SECOND);
            report.figure(
                    "garbageBytesPerSecond", "Garbage rate, nominal", steps * MB / seconds, Unit.BYTES_PER_SECOND);
            report.figure(
                    "longLivedBytesPerSecond", "Long-lived rate, nominal", longLived / seconds, Unit.BYTES_PER_SECOND);
            report.figure("longLivedBytes", "Long-lived data, nominal", longLived, Unit.BYTES);
        }
    }

    private static void makeGarbage(Gate gate) {
        for (int batch = 0; batch < ARRAYS_PER_STEP / ARRAYS_PER_BATCH; batch++) {
            for (int array = 0; array < ARRAYS_PER_BATCH; array++) {
                garbage = new int[100];
            }
            gate.advance(0);
        }
    }

    /** Each round depends on the one before it, which the JIT cannot fold as it would a plain count. */
    private static long compute(long work, Gate gate) {
        long rounds = 0;
        for (long unit = 0; unit < work; unit++) {
            long state = computed;
            for (int round = 0; round < ROUNDS_PER_WORK; round++) {
                state = (state ^ round) + (state >>> 7);
                rounds++;
            }
            computed = state;
            gate.advance(0);
        }
        return rounds;
    }

    @Override
    public void evaluate(Evidence evidence, Report report) {
        report.figure("promotedBytes", "Promoted in steady state", evidence.promotedBytes(STEADY), Unit.BYTES);
        String name = "Trees stay balanced";
        double trees = evidence.reported().value("trees");
        double perfect = evidence.reported().value("perfectTrees");
        report.check(
                Double.isNaN(perfect)
                        ? Check.notReached(name)
                        : Check.that(
                                name,
                                perfect == trees,
                                Unit.number(perfect) + " of " + Unit.number(trees) + " are perfect, of height "
                                        + Forest.HEIGHT + "."));
    }
}
