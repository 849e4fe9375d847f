package gcworkbench.jvm.attach;

import gcworkbench.model.gc.CollectorKind;
import gcworkbench.protocol.Metric;
import java.util.Optional;

/** What the counter file tells about the heap, which differs by collector. */
public record HeapCounters(Counters counters) {
    private static final String EDEN = "sun.gc.generation.0.space.0.";
    private static final String SURVIVOR_0 = "sun.gc.generation.0.space.1.";
    private static final String SURVIVOR_1 = "sun.gc.generation.0.space.2.";
    private static final String OLD = "sun.gc.generation.1.space.0.";
    private static final double FULL_SHARE = 0.93;

    /** The number of the collector that stands for the pauses within concurrent cycles. */
    private static final int CYCLE_PAUSES = 2;

    public Optional<CollectorKind> collector() {
        String policy = counters.text("sun.gc.policy.name").orElse("");
        if (policy.equals("GarbageFirst")) {
            return Optional.of(CollectorKind.G1);
        } else if (policy.endsWith(":CMS")) {
            return Optional.of(CollectorKind.CMS);
        } else if (policy.endsWith(":MSC")) {
            return Optional.of(policy.startsWith("ParScav") ? CollectorKind.PARALLEL : CollectorKind.SERIAL);
        } else if (counters.text("sun.gc.collector.0.name").orElse("").startsWith("Shenandoah")) {
            return Optional.of(CollectorKind.SHENANDOAH);
        }
        return counters.text(OLD + "name").map(name -> name.equals("Heap") ? CollectorKind.EPSILON : CollectorKind.ZGC);
    }

    /** Whether the heap's counters change only at collections. JDK 25 dropped the thread that updated them. */
    public boolean areFrozenBetweenCollections() {
        return collector()
                .filter(kind -> kind == CollectorKind.ZGC
                        || ((kind == CollectorKind.SERIAL || kind == CollectorKind.PARALLEL)
                                && Double.isNaN(counters.number("sun.os.hrt.ticks"))))
                .isPresent();
    }

    /** Whether there may be no room for the few objects of the thread that attaching starts. */
    boolean isFull() {
        double old = counters.number(OLD + "used");
        double eden = counters.number(EDEN + "used");
        double limit = FULL_SHARE * counters.number(OLD + "maxCapacity");
        boolean hasFixedEden = collector()
                .filter(kind -> kind.hasSurvivorSpaces() && kind != CollectorKind.G1)
                .isPresent();
        return old >= limit && (!hasFixedEden || eden >= FULL_SHARE * counters.number(EDEN + "capacity"));
    }

    /** Running totals, for a JVM that may have no log. ZGC's counters count only pauses, and Shenandoah's only cycles. */
    void readTotals(double[] sample) {
        double collections = 0;
        double seconds = 0;
        for (int index = 0; index <= CYCLE_PAUSES; index++) {
            String collector = "sun.gc.collector." + index + ".";
            if (counters.text(collector + "name").isPresent()) {
                collections += index == CYCLE_PAUSES ? 0 : counters.number(collector + "invocations");
                seconds += counters.seconds(collector + "time");
            }
        }
        CollectorKind kind = collector().orElse(CollectorKind.EPSILON);
        Metric.COLLECTIONS.set(sample, kind == CollectorKind.ZGC ? Double.NaN : collections);
        Metric.PAUSE_TIME.set(sample, kind == CollectorKind.SHENANDOAH ? Double.NaN : Math.round(seconds * 1e6) / 1e3);
    }

    /** For a JVM that takes no commands. */
    void readHeap(double[] sample) {
        if (collector().filter(CollectorKind::hasSurvivorSpaces).isPresent()) {
            Metric.EDEN_USED.set(sample, counters.number(EDEN + "used"));
            readSurvivorAndOld(sample);
            MemoryReport.addUpSpaces(sample);
        } else if (isGenerationalZgc()) {
            Metric.HEAP_USED.set(sample, counters.number(EDEN + "used") + counters.number(OLD + "used"));
            Metric.HEAP_COMMITTED.set(sample, counters.number(EDEN + "capacity") + counters.number(OLD + "capacity"));
            divideHeap(sample);
        } else {
            Metric.HEAP_USED.set(sample, counters.number(OLD + "used"));
            Metric.HEAP_COMMITTED.set(sample, counters.number(OLD + "capacity"));
        }
    }

    /** GC.heap_info divides G1's heap only into whole regions, and ZGC's not at all. Old space's counter is exact. */
    void divideHeap(double[] sample) {
        double used = Metric.HEAP_USED.of(sample);
        if (collector().equals(Optional.of(CollectorKind.G1))) {
            readSurvivorAndOld(sample);
            double old = Math.min(used, Metric.OLD_USED.of(sample));
            double survivor = Math.min(used - old, Metric.SURVIVOR_USED.of(sample));
            Metric.OLD_USED.set(sample, old);
            Metric.SURVIVOR_USED.set(sample, survivor);
            Metric.EDEN_USED.set(sample, used - old - survivor);
        } else if (isGenerationalZgc()) {
            double old = Math.min(used, counters.number(OLD + "used"));
            Metric.OLD_USED.set(sample, old);
            Metric.EDEN_USED.set(sample, used - old);
        }
    }

    private boolean isGenerationalZgc() {
        return collector().equals(Optional.of(CollectorKind.ZGC))
                && counters.text(EDEN + "name").isPresent();
    }

    private void readSurvivorAndOld(double[] sample) {
        Metric.EDEN_COMMITTED.set(sample, counters.number(EDEN + "capacity"));
        Metric.SURVIVOR_USED.set(sample, counters.number(SURVIVOR_0 + "used") + counters.number(SURVIVOR_1 + "used"));
        Metric.SURVIVOR_COMMITTED.set(
                sample, Math.max(counters.number(SURVIVOR_0 + "capacity"), counters.number(SURVIVOR_1 + "capacity")));
        Metric.OLD_USED.set(sample, counters.number(OLD + "used"));
        Metric.OLD_COMMITTED.set(sample, counters.number(OLD + "capacity"));
    }
}
