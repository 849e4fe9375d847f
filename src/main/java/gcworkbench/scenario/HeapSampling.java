package gcworkbench.scenario;

import com.sun.management.ThreadMXBean;
import gcworkbench.workload.Check;
import gcworkbench.workload.Context;
import gcworkbench.workload.Description;
import gcworkbench.workload.Evidence;
import gcworkbench.workload.Gate;
import gcworkbench.workload.Library;
import gcworkbench.workload.ObjectLayout;
import gcworkbench.workload.Param;
import gcworkbench.workload.Phase;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Report;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Table;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Set;

/** JVMTI allocation sampling: does the JVM sample as often as it was told to? */
public final class HeapSampling implements Scenario {
    private static final Param<List<Long>> INTERVALS = Param.sizes(
                    "intervals", "Intervals", List.of(1024L, 8192L), 1, Integer.MAX_VALUE)
            .help("Mean bytes between two samples; several, between commas.");
    private static final Param<Long> TOTAL = Param.size("total", "Allocate", 10 * Unit.MIB, 1024, 1L << 40)
            .unit("per iteration")
            .help("Bytes of arrays in one iteration.");
    private static final Param<Long> ITERATIONS =
            Param.count("iterations", "Iterations", 10, 1, 10_000).help("Iterations for each interval.");
    private static final Param<Double> TOLERANCE = Param.decimal("tolerance", "Tolerance", 10, 0, 100)
            .unit("%")
            .help("How far the count may be from the expected one, in percent.");

    private static final Phase BIND = Phase.untimed("Bind JVMTI");
    private static final Phase SAMPLE = Phase.measured("Sample");

    static final Table RESULTS = new Table("intervals", "Intervals", "Interval")
            .with("interval", "Interval", Unit.BYTES, Table.Role.PLAIN)
            .with("expected", "Expected", Unit.COUNT, Table.Role.PLAIN)
            .with("sampled", "Sampled", Unit.COUNT, Table.Role.PLAIN)
            .with("errorPercent", "Error", Unit.PERCENT, Table.Role.PLAIN)
            .with("attempts", "Attempts", Unit.COUNT, Table.Role.PLAIN);

    private static final int ARRAYS_PER_BATCH = 1024;
    private static final int ATTEMPTS = 2;
    private static final long DEFAULT_INTERVAL = 512 * 1024;
    /** A JVM that takes no sample in so many mean intervals takes none at all. */
    private static final int PATIENCE = 30;

    @Override
    public Description description() {
        return new Description("heap-sampling", "JVMTI allocation sampling")
                .does("Allocates tiny arrays while JVMTI samples them, and counts the samples at each interval.")
                .lookFor("In the results, the bars of sampled objects should follow the line of expected ones.")
                .tryNext("Set an interval of 32: an object is sampled at most once, so the count falls short.")
                .origin("After OpenJDK's HeapMonitorStatIntervalTest. Here JNA calls JVMTI, and there is no C agent.")
                .unitOfWork("MiB", "MiB");
    }

    @Override
    public List<Param<?>> params() {
        return List.of(INTERVALS, TOTAL, ITERATIONS, TOLERANCE);
    }

    @Override
    public List<Preset> presets() {
        return List.of(
                new Preset(Preset.CLASSROOM, "Paced to be watched for a minute.")
                        .heap("64m")
                        .watchedAt(3.5),
                new Preset(Preset.ORIGINAL, "The test's own values."));
    }

    @Override
    public List<Phase> phases() {
        return List.of(BIND, SAMPLE);
    }

    @Override
    public Set<Library> libraries() {
        return Set.of(Library.JNA);
    }

    @Override
    public long heapNeed(Values values, ObjectLayout layout) {
        long jnaAndJmx = 3 * Unit.MIB;
        return ARRAYS_PER_BATCH * layout.byteArray(Integer.BYTES) + layout.referenceArray(ARRAYS_PER_BATCH) + jnaAndJmx;
    }

    @Override
    public void run(Context context) {
        Values values = context.values();
        context.begin(BIND, 0);
        if (System.getProperty("java.vm.info", "").contains("compiled mode")) {
            context.report().figure("compiledMode", "Run under -Xcomp", 1, Unit.COUNT);
        }
        int[][] holder = new int[ARRAYS_PER_BATCH][];
        long arrayBytes = measureArray(holder);
        context.report().figure("arrayBytes", "Size of one array", (double) arrayBytes, Unit.BYTES);
        double bytesPerAttempt = (double) values.get(TOTAL) * values.get(ITERATIONS);
        try (JvmtiSampler sampler = new JvmtiSampler()) {
            context.begin(SAMPLE, values.get(INTERVALS).size() * bytesPerAttempt / Unit.MIB);
            long previous = DEFAULT_INTERVAL;
            for (long interval : values.get(INTERVALS)) {
                sampler.start((int) interval);
                passStaleSample(context, sampler, holder, PATIENCE * previous / arrayBytes);
                previous = interval;
                double expected = bytesPerAttempt / (double) interval;
                int attempts = 0;
                double sampled;
                double errorPercent;
                do {
                    attempts++;
                    sampled = attempt(context, sampler, holder, arrayBytes, (double) interval);
                    errorPercent = 100 * Math.abs(sampled - expected) / expected;
                } while (errorPercent >= values.get(TOLERANCE) && attempts < ATTEMPTS);
                context.report().row(RESULTS, (double) interval, expected, sampled, errorPercent, attempts);
            }
        }
    }

    /** HotSpot has already picked a thread's next sample by the old interval. Only those after it follow the new one. */
    private static void passStaleSample(Gate gate, JvmtiSampler sampler, int[][] holder, long mostArrays) {
        long before = sampler.count();
        for (long arrays = 0; arrays <= mostArrays && sampler.count() == before; arrays += ARRAYS_PER_BATCH) {
            allocate(holder, ARRAYS_PER_BATCH);
            gate.advance(0);
        }
    }

    private static double attempt(
            Context context, JvmtiSampler sampler, int[][] holder, long arrayBytes, double interval) {
        long total = context.values().get(TOTAL);
        Table progress = new Table(
                        "progress" + (long) interval,
                        "Sampled against expected",
                        "Iteration, sampling every " + Unit.BYTES.format(interval))
                .with("sampled", "Sampled so far", Unit.COUNT, Table.Role.BARS)
                .with("expected", "Expected", Unit.COUNT, Table.Role.LINE);
        double sampled = 0;
        for (int iteration = 1; iteration <= context.values().get(ITERATIONS); iteration++) {
            long before = sampler.count();
            for (long rest = total / arrayBytes; rest > 0; rest -= ARRAYS_PER_BATCH) {
                int arrays = (int) Math.min(rest, ARRAYS_PER_BATCH);
                allocate(holder, arrays);
                context.advance((double) (arrays * arrayBytes) / Unit.MIB);
            }
            sampled += (double) (sampler.count() - before);
            context.report().row(progress, sampled, (double) total * iteration / interval);
        }
        return sampled;
    }

    private static void allocate(int[][] holder, int arrays) {
        for (int index = 0; index < arrays; index++) {
            holder[index] = new int[1];
        }
    }

    /** The size depends on the JVM's object headers. */
    private static long measureArray(int[][] holder) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long thread = Thread.currentThread().getId();
        long before = threads.getThreadAllocatedBytes(thread);
        allocate(holder, holder.length);
        return (threads.getThreadAllocatedBytes(thread) - before) / holder.length / 8 * 8;
    }

    @Override
    public void evaluate(Evidence evidence, Report report) {
        List<Long> intervals = evidence.values().get(INTERVALS);
        List<double[]> rows = evidence.reported().rows(RESULTS);
        double tolerance = evidence.values().get(TOLERANCE);
        for (int index = 0; index < intervals.size(); index++) {
            String name = "Sampling every " + Unit.number((double) intervals.get(index)) + " bytes is within "
                    + Unit.PERCENT.format(tolerance);
            if (evidence.reported().value("compiledMode") == 1) {
                report.check(Check.notApplicable(name, "The original test does not run under -Xcomp."));
            } else if (index >= rows.size()) {
                report.check(Check.notReached(name));
            } else {
                double[] row = rows.get(index);
                report.check(Check.that(
                        name,
                        row[3] < tolerance,
                        "Sampled " + Unit.number(row[2]) + " of " + Unit.number(row[1]) + " expected, "
                                + Unit.PERCENT.format(row[3]) + " off, in " + Unit.counted((long) row[4], "attempt")
                                + "."));
            }
        }
    }
}
