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
import gcworkbench.workload.Table;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A lesson: when the collector clears weak, soft and phantom references. */
public final class References implements Scenario {
    private static final Param<String> KIND =
            Param.choice("kind", "Reference", "weak", "soft", "phantom").help("weak, soft or phantom.");
    private static final Param<Long> OBJECTS = Param.count("objects", "Objects", 6000, 1, 100_000_000)
            .help("Objects of 32 KiB, each behind one reference.");
    private static final Param<Long> IN_USE = Param.count("in-use", "In use", 40, 0, 1_000_000)
            .unit("newest")
            .live()
            .help("So many of the newest are also held strongly.");

    private static final Phase CREATE = Phase.measured("Create references");

    private static final Table CLEARED = new Table("perCollection", "References cleared per collection", "Collection")
            .with("collection", "Collection", Unit.COUNT, Table.Role.AXIS)
            .with("cleared", "Cleared", Unit.COUNT, Table.Role.BARS)
            .with("remaining", "Still set", Unit.COUNT, Table.Role.LINE);

    private static final int OBJECT_BYTES = 32 * 1024;
    private static final int GARBAGE_PER_OBJECT = 3;
    private static final long QUEUE_WAIT_MILLIS = 20;

    // A store here escapes, so that the JIT must allocate the array.
    static byte @Nullable [] garbage;

    @Override
    public Description description() {
        return new Description("references", "Weak, soft and phantom references")
                .does(
                        "Shows when the JVM clears each kind of reference, by counting those that each collection clears.")
                .lookFor(
                        "In the results: weak and phantom ones go at each collection, soft ones when the heap is full.")
                .tryNext("Keep 1,000 in use, so that they are promoted first, and outlive young collections.")
                .unitOfWork("object", "objects");
    }

    @Override
    public List<Param<?>> params() {
        return List.of(KIND, OBJECTS, IN_USE);
    }

    @Override
    public List<Preset> presets() {
        return List.of(
                watched("weak", "Watch each collection clear all that are no longer in use."),
                watched("soft", "Watch the heap fill with them, until it has to let them go.")
                        .set(KIND, "soft"),
                watched("phantom", "Queued as soon as weak ones, but their object can never be had back.")
                        .set(KIND, "phantom"),
                watched(Preset.CLASSROOM, "Soft references, paced to be watched for a minute.")
                        .set(KIND, "soft"),
                new Preset(Preset.ORIGINAL, "Weak references, on the JVM's own choice of collector and heap."));
    }

    private static Preset watched(String name, String help) {
        return new Preset(name, help).collector(Collector.SERIAL).heap("96m").watchedAt(120);
    }

    @Override
    public List<Phase> phases() {
        return List.of(CREATE);
    }

    @Override
    public long heapNeed(Values values, ObjectLayout layout) {
        return (values.get(IN_USE) + 1) * layout.byteArray(OBJECT_BYTES) + 2 * Unit.MIB;
    }

    @Override
    public void run(Context context) throws InterruptedException {
        long objects = context.values().get(OBJECTS);
        String kind = context.values().get(KIND);
        ReferenceQueue<byte[]> queue = new ReferenceQueue<>();
        Set<Reference<?>> references = new HashSet<>();
        Deque<byte[]> inUse = new ArrayDeque<>();
        long collections = context.collections();
        context.begin(CREATE, (double) objects);
        for (long made = 0; made < objects; made++) {
            byte[] object = new byte[OBJECT_BYTES];
            references.add(refer(kind, object, queue));
            inUse.add(object);
            while (inUse.size() > context.values().get(IN_USE)) {
                inUse.remove();
            }
            context.advance(1);
            for (int array = 0; array < GARBAGE_PER_OBJECT; array++) {
                garbage = new byte[OBJECT_BYTES];
                context.advance(0);
            }
            if (context.collections() > collections) {
                collections = context.collections();
                context.report()
                        .row(CLEARED, (double) collections, drain(queue, references, context), references.size());
            }
        }
        context.report().figure("cleared", "Cleared", (double) (objects - references.size()), Unit.COUNT);
        context.report().figure("remaining", "Still set", references.size(), Unit.COUNT);
    }

    private static Reference<byte[]> refer(String kind, byte[] object, ReferenceQueue<byte[]> queue) {
        if (kind.equals("phantom")) {
            return new PhantomReference<>(object, queue);
        }
        return kind.equals("soft") ? new SoftReference<>(object, queue) : new WeakReference<>(object, queue);
    }

    /** A thread of the JVM fills the queue shortly after the collection, so this waits until no more arrive. */
    private static int drain(ReferenceQueue<byte[]> queue, Set<Reference<?>> references, Gate gate)
            throws InterruptedException {
        gate.advance(0);
        int before = references.size();
        for (Reference<?> next = queue.remove(QUEUE_WAIT_MILLIS);
                next != null;
                next = queue.remove(QUEUE_WAIT_MILLIS)) {
            references.remove(next);
        }
        gate.idle(0);
        return before - references.size();
    }
}
