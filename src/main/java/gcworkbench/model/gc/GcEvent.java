package gcworkbench.model.gc;

import gcworkbench.model.columns.TimeRange;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the GC log reports as done: a pause, a concurrent cycle, a stall or another safepoint.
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
        PACING("Pacing"),
        /** All threads were stopped for something other than a collection. It is named by its operation. */
        SAFEPOINT("Safepoint");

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

        /** Whether all threads were stopped, for a GC pause or for another safepoint. */
        public boolean isStop() {
            return isPause() || this == SAFEPOINT;
        }
    }

    /** Something that a source says about an event besides its kind and its cause. */
    public enum Trait {
        /** G1 had no room to copy to. */
        EVACUATION_FAILED,
        /** G1 left regions in place because native code had pinned them. This says nothing about the heap's size. */
        PINNED,
        /** Old space had no room for what a young collection had to promote. */
        PROMOTION_FAILED,
        /** Old space filled up before CMS had finished its cycle. */
        CONCURRENT_MODE_FAILURE,
        /** A full collection that also cleared soft references: the JVM's last try before an OutOfMemoryError. */
        LAST_RESORT,
        /** A concurrent cycle that left old space alone. */
        YOUNG_ONLY
    }

    /**
     * What sort of event it is. One title is shared by all events that are called the same.
     *
     * @param name as the source calls the event, for showing only
     * @param causeText as the source calls the cause, for showing only; for a stall, its thread
     */
    public record Title(Kind kind, String name, GcCause cause, String causeText, Set<Trait> traits) {
        public Title(Kind kind, String name, String causeText, Trait... traits) {
            this(kind, name, GcCause.named(causeText), causeText, Set.of(traits));
        }

        public boolean has(Trait trait) {
            return traits.contains(trait);
        }

        /** Whether events of the two do the same work, so that their phases can be compared. */
        public boolean isLike(Title other) {
            return kind == other.kind && (kind == Kind.YOUNG || kind == Kind.FULL || name.equals(other.name));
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

    /** Bytes that a young or mixed collection copied, as far as the sizes of the spaces tell; or NaN. */
    public double copied() {
        return after == null ? Double.NaN : after.survivor() + promoted;
    }

    /** Bytes of G1's humongous regions that it freed, or NaN. They are part of the drop in old space. */
    public double humongousFreed() {
        return before == null || after == null ? Double.NaN : Math.max(0, before.humongous() - after.humongous());
    }

    /** In whole nanoseconds, like the time stamps, so that it takes as little room in a column. */
    public double start() {
        return micros <= 0 ? end : Math.rint(end * 1e9 - (double) micros * 1e3) / 1e9;
    }

    public TimeRange range() {
        return new TimeRange(start(), end);
    }
}
