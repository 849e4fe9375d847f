package gcworkbench.analysis.stops;

import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.StopDetails;
import java.util.List;

/**
 * One pause, safepoint, stall or concurrent cycle, with all that can be said about it.
 *
 * @param row its row in the recording's events
 * @param medianMillis the median length of the events of its kind
 * @param cause why it began, as a sentence
 * @param explanation what made it long, as a sentence
 */
public record ExplainedStop(
        int row,
        GcEvent event,
        StopDetails details,
        List<PhaseTime> phases,
        double medianMillis,
        String cause,
        Reason reason,
        String explanation) {

    /** A phase beside the median of that phase in events of the same kind, which may be NaN. Depth 0 is outermost. */
    public record PhaseTime(String name, int depth, double millis, double medianMillis) {}

    /** What made it long. */
    public enum Reason {
        LIVE_DATA,
        ROOT_SCANNING,
        CARD_SCANNING,
        REFERENCES,
        CLASS_UNLOADING,
        UNEVEN_WORK,
        FAILED_EVACUATION,
        CPU_WAIT,
        SYSTEM_TIME,
        LATE_THREAD,
        /** A safepoint's own work, such as writing a heap dump. */
        OPERATION,
        /** A thread waited for a concurrent cycle to free memory. */
        NO_MEMORY,
        /** It was no longer than others of its kind. */
        USUAL,
        /** The data does not tell. */
        UNKNOWN
    }
}
