package gcworkbench.scenario;

import static java.util.Objects.requireNonNull;

import gcworkbench.workload.Check;
import gcworkbench.workload.Context;
import gcworkbench.workload.Description;
import gcworkbench.workload.Evidence;
import gcworkbench.workload.Library;
import gcworkbench.workload.ObjectLayout;
import gcworkbench.workload.Param;
import gcworkbench.workload.Phase;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Report;
import gcworkbench.workload.Review;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Table;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.WeakHashMap;

/** Code cache stress: calls spread over many classes, each of which the JIT compiles for itself. */
public final class CodeCacheStress implements Scenario {
    private static final Param<Long> CLASSES =
            Param.count("classes", "Classes", 100, 1, 1_000_000).help("Copies of one class to generate.");
    private static final Param<Long> RANGE =
            Param.countOr("all", "range", "Range", 1_000_000).help("How many of the classes the operations call.");
    private static final Param<Long> RECURSE =
            Param.count("recurse", "Call depth", 20, 0, 1000).help("How many further methods each call goes through.");
    private static final Param<Long> INSTANCES = Param.count("instances", "Instances", 100, 1, 1_000_000)
            .unit("per class")
            .help("Objects that the calls are spread over.");
    private static final Param<Long> WARMUP =
            Param.count("warmup", "Warm-up", 20, 0, 10_000).unit("iterations").help("Iterations that are not counted.");
    private static final Param<Long> ITERATIONS = Param.count("iterations", "Measured", 15, 1, 10_000)
            .unit("iterations")
            .help("Iterations that are counted.");
    private static final Param<Duration> ITERATION_TIME = Param.time(
                    "iteration-time",
                    "Iteration time",
                    Duration.ofSeconds(2),
                    Duration.ofMillis(1),
                    Duration.ofHours(1))
            .help("The length of one iteration.");

    private static final Phase SET_UP = Phase.untimed("Load and warm classes");
    private static final Phase WARM = Phase.untimed("Warm-up");
    private static final Phase MEASURE = Phase.measured("Measure");

    private static final Table TIMES = new Table("iterations", "Time per operation, and code cache", "Iteration")
            .with("warmupMicrosPerOp", "Warm-up", Unit.MICROS, Table.Role.BARS)
            .with("microsPerOp", "Measured", Unit.MICROS, Table.Role.BARS)
            .with("codeCacheGrowthBytes", "Code cache growth", Unit.BYTES, Table.Role.LINE);

    private static final String KEY = "key";
    private static final int VALUE = 1000;
    private static final int WARMING_CALLS = 12_000;
    private static final int WARMING_DEPTH = 5;
    private static final int CALLS_PER_BATCH = 100;
    private static final double CONFIDENCE = 0.999;

    @Override
    public Description description() {
        return new Description("code-cache", "Code cache stress")
                .does("Calls deep chains of methods in many copies of one class, so that the JIT has much to compile.")
                .lookFor("Profiled code grows first, then non-profiled, and the time per operation falls as it does.")
                .tryNext("Raise the classes to 1,000, narrow the range, or run the preset that fills the cache.")
                .origin(
                        "After OpenJDK's JMH benchmark CodeCacheStress. Here ASM makes the classes, and there is one fork.")
                .unitOfWork("operation", "operations")
                .subject(Description.Subject.CODE_CACHE);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(CLASSES, RANGE, RECURSE, INSTANCES, WARMUP, ITERATIONS, ITERATION_TIME);
    }

    @Override
    public List<Preset> presets() {
        return List.of(
                new Preset(Preset.CLASSROOM, "Paced to be watched for a minute.")
                        .set(WARMUP, "10")
                        .set(ITERATIONS, "10")
                        .heap("128m")
                        .watchedAt(600),
                new Preset(Preset.ORIGINAL, "The benchmark's defaults."),
                new Preset("exhausted", "A code cache so small that it fills.")
                        .set(CLASSES, "200")
                        .set(WARMUP, "2")
                        .set(ITERATIONS, "5")
                        .set(ITERATION_TIME, "1s")
                        .withFlags("-XX:ReservedCodeCacheSize=5m", "-XX:-UseCodeCacheFlushing"));
    }

    @Override
    public List<Phase> phases() {
        return List.of(SET_UP, WARM, MEASURE);
    }

    @Override
    public Set<Library> libraries() {
        return Set.of(Library.ASM);
    }

    @Override
    public long heapNeed(Values values, ObjectLayout layout) {
        long instances = values.get(INSTANCES);
        long reflectionData = 4096;
        return values.get(CLASSES)
                * (instances * layout.object(0, RingClass.INT_FIELDS * Integer.BYTES)
                        + layout.referenceArray(instances)
                        + reflectionData);
    }

    @Override
    public void review(Values values, Review review) {
        if (values.get(RANGE) > values.get(CLASSES)) {
            review.refuse(
                    RANGE,
                    "The range cannot be more than the " + Unit.number((double) values.get(CLASSES)) + " classes.");
        }
    }

    @Override
    public void run(Context context) throws ReflectiveOperationException {
        Values values = context.values();
        Calls calls = new Calls(context);
        try {
            calls.setUp();
            for (Phase phase : List.of(WARM, MEASURE)) {
                long iterations = values.get(phase.isMeasured() ? ITERATIONS : WARMUP);
                context.begin(phase, values.get(ITERATION_TIME).multipliedBy(iterations));
                for (long iteration = 0; iteration < iterations; iteration++) {
                    double micros = calls.iterate(values.get(ITERATION_TIME));
                    boolean measured = phase.isMeasured();
                    context.report()
                            .row(
                                    TIMES,
                                    measured ? Double.NaN : micros,
                                    measured ? micros : Double.NaN,
                                    calls.codeGrowth());
                }
            }
        } finally {
            calls.report();
        }
    }

    /** The generated classes, and the calls that are made on them. */
    private static final class Calls {
        private final Context context;
        private final List<Map<String, Integer>> maps =
                List.of(new HashMap<>(), new LinkedHashMap<>(), new WeakHashMap<>());
        private final List<Class<?>> classes = new ArrayList<>();
        private final Map<Class<?>, Object[]> instances = new HashMap<>();
        private final Map<Class<?>, Method> methods = new HashMap<>();
        private final SplittableRandom random = new SplittableRandom(0);
        private final long codeBefore = codeCacheUsed();
        private final double compileMillisBefore = compileMillis();
        private int smallestResult = Integer.MAX_VALUE;
        private long count;

        Calls(Context context) {
            this.context = context;
            maps.forEach(map -> map.put(KEY, VALUE));
        }

        void setUp() throws ReflectiveOperationException {
            int total = context.values().getInt(CLASSES);
            context.begin(SET_UP, WARMING_CALLS);
            ClassFactory factory = new ClassFactory();
            while (classes.size() < total) {
                Class<?> copy = RingClass.define(factory);
                Object[] objects = new Object[context.values().getInt(INSTANCES)];
                for (int index = 0; index < objects.length; index++) {
                    objects[index] = copy.getConstructor().newInstance();
                    context.advance(0);
                }
                Method method = RingClass.firstMethod(copy);
                for (int call = 1; call <= WARMING_CALLS; call++) {
                    take(method.invoke(objects[0], maps.get(0), KEY, WARMING_DEPTH));
                    if (call % CALLS_PER_BATCH == 0) {
                        context.advance((double) CALLS_PER_BATCH / total);
                    }
                }
                classes.add(copy);
                instances.put(copy, objects);
                methods.put(copy, method);
            }
            System.gc();
        }

        /** Returns microseconds per operation. Time at the gate, which pacing stretches, is left out. */
        double iterate(Duration length) throws ReflectiveOperationException {
            int range = context.values().get(RANGE) == 0
                    ? classes.size()
                    : context.values().getInt(RANGE);
            Integer depth = context.values().getInt(RECURSE);
            double operationsPerBatch = (double) CALLS_PER_BATCH / classes.size();
            double end = context.seconds() + length.toNanos() / 1e9;
            double operations = 0;
            long nanos = 0;
            do {
                long start = System.nanoTime();
                for (int call = 0; call < CALLS_PER_BATCH; call++) {
                    Class<?> copy = classes.get(random.nextInt(range));
                    Object[] objects = requireNonNull(instances.get(copy));
                    Object target = objects[random.nextInt(objects.length)];
                    take(requireNonNull(methods.get(copy))
                            .invoke(target, maps.get(random.nextInt(maps.size())), KEY, depth));
                }
                nanos += System.nanoTime() - start;
                operations += operationsPerBatch;
                context.advance(operationsPerBatch);
            } while (context.seconds() < end);
            return nanos / 1e3 / operations;
        }

        private void take(Object result) {
            smallestResult = Math.min(smallestResult, (Integer) result);
            count++;
        }

        double codeGrowth() {
            return (double) (codeCacheUsed() - codeBefore);
        }

        void report() {
            Report report = context.report();
            report.figure("codeCacheGrowthBytes", "Code cache growth", codeGrowth(), Unit.BYTES);
            report.figure("compileMillis", "Compile time", compileMillis() - compileMillisBefore, Unit.MILLIS);
            report.figure("calls", "Calls", (double) count, Unit.COUNT);
            report.figure("smallestResult", "Smallest result", count == 0 ? Double.NaN : smallestResult, Unit.COUNT);
        }
    }

    private static long codeCacheUsed() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().startsWith("Code"))
                .mapToLong(pool -> pool.getUsage().getUsed())
                .sum();
    }

    private static double compileMillis() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        return compiler == null ? Double.NaN : (double) compiler.getTotalCompilationTime();
    }

    @Override
    public void evaluate(Evidence evidence, Report report) {
        double[] micros = evidence.reported().rows(TIMES).stream()
                .mapToDouble(row -> row[1])
                .filter(Double::isFinite)
                .toArray();
        report.figure(
                "microsPerOp",
                "Time per operation",
                Arrays.stream(micros).average().orElse(Double.NaN),
                Unit.MICROS);
        report.figure(
                "microsPerOpError", "± at 99.9% confidence", evidence.marginOfMean(micros, CONFIDENCE), Unit.MICROS);

        String name = "Every call returned at least " + VALUE;
        double smallest = evidence.reported().value("smallestResult");
        report.check(
                Double.isNaN(smallest)
                        ? Check.notReached(name)
                        : Check.that(
                                name,
                                smallest >= VALUE,
                                "The smallest of "
                                        + Unit.number(evidence.reported().value("calls")) + " results was "
                                        + Unit.number(smallest) + "."));
    }
}
