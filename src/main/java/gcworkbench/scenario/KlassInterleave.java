package gcworkbench.scenario;

import com.sun.management.ThreadMXBean;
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
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.lang.reflect.Constructor;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Interleaved class pointers: what a full collection pays when neighbouring objects are of different classes. */
public final class KlassInterleave implements Scenario {
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    private static final Param<Long> CLASSES = Param.count("num-classes", "Classes", 256, 1, 1_000_000)
            .shortName("C")
            .help("Empty classes to generate.");
    private static final Param<Long> OBJECTS = Param.count("objects", "Objects", 50_000, 1, LONGEST_ARRAY)
            .shortName("n")
            .unit("per class")
            .help("Rounds of one object per class.");
    private static final Param<Long> CYCLES =
            Param.count("cycles", "Full GCs", 10, 0, 100_000).shortName("c").help("Calls of System.gc().");
    private static final Param<Long> STRIDE = Param.count("class-stride", "Class stride", 1, 0, Integer.MAX_VALUE)
            .help("The i-th object of a round has class i times this, modulo the number of classes.");
    private static final Param<Boolean> RANDOMIZE =
            Param.toggle("randomize", "Random class order").help("Pick each object's class at random.");
    private static final Param<Boolean> PRINT_HASHES = Param.toggle("print-hashes", "Print identity hashes")
            .help("Print each object's identity hash, which also stores one in every header.");

    private static final Phase LOAD = Phase.untimed("Load classes");
    private static final Phase FILL = Phase.untimed("Fill");
    private static final Phase HASH = Phase.untimed("Print hashes");
    private static final Phase COLLECT = Phase.measured("Full GCs");

    private static final Table TIMES = new Table("fullGcMillis", "Time per full GC", "Full GC")
            .with("millis", "Time", Unit.MILLIS, Table.Role.BARS);

    private static final int OBJECTS_PER_BATCH = 1024;
    private static final int HASHES_PER_LINE = 16;

    private static final int WEIGHINGS = 3;
    private static final Object[] NO_ARGUMENTS = {};

    /** In a paced run, filling takes as long as this many collections. */
    private static final double FILL_WEIGHT = 5;

    // A store here escapes, so that the JIT must allocate the object.
    static @Nullable Object weighed;

    @Override
    public Description description() {
        return new Description("klass-interleave", "Interleaved class pointers")
                .does("Fills the heap with objects whose neighbours are of other classes, then times full collections.")
                .lookFor("Watch the height of the full pauses. The results give the live bytes per object.")
                .tryNext("Randomize the order, set the stride to 0, or use compact headers on JDK 25.")
                .origin("After Thomas Stüfe's InterleaveKlassRefsInHeap. Here ASM makes the classes, not javac.")
                .unitOfWork("full GC", "full GCs")
                .subject(Description.Subject.PAUSES)
                .withCheckpoints();
    }

    @Override
    public List<Param<?>> params() {
        return List.of(CLASSES, OBJECTS, CYCLES, STRIDE, RANDOMIZE, PRINT_HASHES);
    }

    @Override
    public List<Preset> presets() {
        return List.of(
                new Preset(Preset.CLASSROOM, "Paced to be watched for a minute.")
                        .set(OBJECTS, "20000")
                        .heap("256m")
                        .watchedAt(0.3),
                new Preset(Preset.ORIGINAL, "The original's defaults."),
                new Preset("compact-headers", "With 8-byte object headers.")
                        .withFlags("-XX:+UseCompactObjectHeaders")
                        .fromJdk(25));
    }

    @Override
    public List<Phase> phases() {
        return List.of(LOAD, FILL, HASH, COLLECT);
    }

    @Override
    public Set<Library> libraries() {
        return Set.of(Library.ASM);
    }

    @Override
    public long heapNeed(Values values, ObjectLayout layout) {
        long objects = values.get(CLASSES) * values.get(OBJECTS);
        long mirrorAndConstructor = 512;
        return objects * layout.object(0, 0)
                + layout.referenceArray(objects)
                + values.get(CLASSES) * mirrorAndConstructor;
    }

    @Override
    public void review(Values values, Review review) {
        long classes = values.get(CLASSES);
        long objects = classes * values.get(OBJECTS);
        if (objects > LONGEST_ARRAY) {
            review.refuse(
                    OBJECTS,
                    "That makes " + Unit.number((double) objects) + " objects, and one array holds "
                            + Unit.number(LONGEST_ARRAY) + ".");
        }
        long used = classes
                / BigInteger.valueOf(values.get(STRIDE))
                        .gcd(BigInteger.valueOf(classes))
                        .longValue();
        if (values.get(RANDOMIZE) && values.get(STRIDE) != 1) {
            review.remark(STRIDE, "The stride has no effect on a random order.");
        } else if (used < classes) {
            review.remark(
                    STRIDE,
                    "Only " + Unit.number((double) used) + " of " + Unit.number((double) classes)
                            + " classes get instances.");
        }
    }

    @Override
    public void run(Context context) throws ReflectiveOperationException {
        List<Constructor<?>> constructors = load(context);
        double bytesPerObject = bytesPerObject(constructors.get(0));
        System.gc();
        Object[] objects = fill(context, constructors);
        context.report().figure("liveBytesPerObject", "Live bytes per object", bytesPerObject, Unit.BYTES);
        try {
            if (context.values().get(PRINT_HASHES)) {
                printHashes(context, objects);
            }
            context.checkpoint(
                    "The heap holds " + Unit.number(objects.length) + " objects. The full collections come next.");
            collect(context);
            context.checkpoint("The collections are done, and the objects are still alive.");
        } finally {
            Reference.reachabilityFence(objects);
        }
    }

    private static List<Constructor<?>> load(Context context) throws ReflectiveOperationException {
        int classes = context.values().getInt(CLASSES);
        context.begin(LOAD, 1);
        ClassFactory factory = new ClassFactory();
        List<Constructor<?>> constructors = new ArrayList<>();
        while (constructors.size() < classes) {
            constructors.add(factory.emptyClass().getConstructor());
            context.advance(1.0 / classes);
        }
        context.report().figure("classes", "Classes", constructors.size(), Unit.COUNT);
        return constructors;
    }

    private static Object[] fill(Context context, List<Constructor<?>> constructors)
            throws ReflectiveOperationException {
        int classes = constructors.size();
        long stride = context.values().get(STRIDE);
        Random random = context.values().get(RANDOMIZE) ? new Random(0x12345678) : null;
        context.begin(FILL, FILL_WEIGHT);
        Object[] objects = new Object[classes * context.values().getInt(OBJECTS)];
        BitSet used = new BitSet(classes);
        for (int index = 0; index < objects.length; index++) {
            int chosen = random == null ? (int) (index % classes * stride % classes) : random.nextInt(classes);
            objects[index] = constructors.get(chosen).newInstance();
            used.set(chosen);
            if ((index + 1) % OBJECTS_PER_BATCH == 0) {
                context.advance(FILL_WEIGHT * OBJECTS_PER_BATCH / objects.length);
            }
        }
        context.report().figure("classesUsed", "Classes used", used.cardinality(), Unit.COUNT);
        context.report().figure("objects", "Objects", objects.length, Unit.COUNT);
        return objects;
    }

    private static void printHashes(Context context, Object[] objects) {
        context.begin(HASH, 1);
        StringBuilder lines = new StringBuilder();
        for (int index = 0; index < objects.length; index++) {
            boolean last = index + 1 == objects.length;
            lines.append(Integer.toHexString(System.identityHashCode(objects[index])));
            lines.append(last || (index + 1) % HASHES_PER_LINE == 0 ? System.lineSeparator() : " ");
            if (last || (index + 1) % OBJECTS_PER_BATCH == 0) {
                System.out.print(lines);
                lines.setLength(0);
                context.advance((double) OBJECTS_PER_BATCH / objects.length);
            }
        }
    }

    private static void collect(Context context) {
        int cycles = context.values().getInt(CYCLES);
        int requested = 0;
        context.begin(COLLECT, cycles);
        try {
            while (requested < cycles) {
                long before = context.collections();
                long start = System.nanoTime();
                System.gc();
                double millis = (System.nanoTime() - start) / 1e6;
                requested++;
                if (context.collections() > before) {
                    context.report().row(TIMES, millis);
                }
                context.advance(1);
            }
        } finally {
            context.report().figure("collectionsRequested", "Collections requested", requested, Unit.COUNT);
        }
    }

    /**
     * An object and the array's reference to it, by the JVM's exact count of what a thread allocates. The heap's size would
     * not do: ZGC and Shenandoah tell it in whole pages and regions, with the garbage that they have left in them.
     */
    private static double bytesPerObject(Constructor<?> constructor) throws ReflectiveOperationException {
        long object = allocatedBy(() -> constructor.newInstance(NO_ARGUMENTS)) - allocatedBy(() -> NO_ARGUMENTS);
        long references = allocatedBy(() -> new Object[OBJECTS_PER_BATCH]) - allocatedBy(() -> new Object[0]);
        return object + (double) references / OBJECTS_PER_BATCH;
    }

    private interface Allocation {
        Object make() throws ReflectiveOperationException;
    }

    /** The least of several tries, since the first also loads and links. It includes what asking the JVM allocates. */
    private static long allocatedBy(Allocation allocation) throws ReflectiveOperationException {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long thread = Thread.currentThread().getId();
        long least = Long.MAX_VALUE;
        for (int attempt = 0; attempt < WEIGHINGS; attempt++) {
            long before = threads.getThreadAllocatedBytes(thread);
            weighed = allocation.make();
            least = Math.min(least, threads.getThreadAllocatedBytes(thread) - before);
        }
        return least;
    }

    @Override
    public void evaluate(Evidence evidence, Report report) {
        String name = "Each requested collection happened";
        double requested = evidence.reported().value("collectionsRequested");
        int happened = evidence.reported().rows(TIMES).size();
        String reason = happened == requested
                ? ""
                : " This JVM ignores System.gc(), as it does under -XX:+DisableExplicitGC and with Epsilon.";
        report.check(
                Double.isNaN(requested)
                        ? Check.notReached(name)
                        : Check.that(
                                name,
                                happened == requested,
                                Unit.number(happened) + " of " + Unit.number(requested) + " did." + reason));
    }
}
