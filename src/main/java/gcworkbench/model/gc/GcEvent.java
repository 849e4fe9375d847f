package gcworkbench.model.gc;

import gcworkbench.model.columns.TimeRange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the GC log reports as done: a pause, a concurrent cycle or a stall.
 *
 * @param id the JVM's number for the collection, or -1
 * @param end the JVM's uptime in seconds
 * @param micros its length, or -1 where the log does not tell
 * @param promoted bytes that a young collection moved to old space, or NaN
 */
public record GcEvent(
        int id,
        Title title,
        double end,
        long micros,
        @Nullable HeapUse before,
        @Nullable HeapUse after,
        double promoted,
        @Nullable Ages ages) {

    /** What sort of event it is. */
    public enum Kind {
        YOUNG("Young"),
        MIXED("Mixed"),
        /** A short pause inside a concurrent cycle, such as Remark or Mark Start. */
        CYCLE_PAUSE("In a cycle"),
        DEGENERATED("Degenerated"),
        FULL("Full"),
        CONCURRENT("Concurrent"),
        STALL("Stall"),
        /** Shenandoah's delays to allocating threads, which it reports only as one sum for each cycle. */
        PACING("Pacing");

        public static final List<Kind> PAUSES = List.of(YOUNG, MIXED, CYCLE_PAUSE, DEGENERATED, FULL);

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }

        /** Whether single threads were held up, and not all. */
        public boolean isDelay() {
            return this == STALL || this == PACING;
        }

        public boolean isPause() {
            return compareTo(FULL) <= 0;
        }
    }

    /** What the log calls an event. Shared by all events that are called the same. A stall's cause is its thread. */
    public record Title(Kind kind, String name, String cause, boolean evacuationFailed) {
        /** Whether a person or a tool asked for the collection, so that it says nothing about the heap. */
        public boolean wasRequested() {
            return cause.equals("System.gc()")
                    || cause.equals("Diagnostic Command")
                    || cause.startsWith("Heap Dump")
                    || cause.startsWith("Heap Inspection");
        }
    }

    /** The survivors after a collection: bytes for each age from 1, which is empty where the collector keeps none. */
    public record Ages(int threshold, long[] bytes) {}

    public Kind kind() {
        return title.kind();
    }

    /** NaN where the log does not tell. */
    public double millis() {
        return micros < 0 ? Double.NaN : micros / 1e3;
    }

    public double start() {
        return end - Math.max(micros, 0) / 1e6;
    }

    public TimeRange range() {
        return new TimeRange(start(), end);
    }
}
