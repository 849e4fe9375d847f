package gcworkbench.model;

import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvents;

/** Tells a JVM that was not answering, which is drawn as a gap, from one that was merely in a logged pause. */
record GapRule(GcEvents gcEvents) {
    private static final double SILENT_SECONDS = 0.75;

    boolean isGap(double from, double to) {
        return to - from > SILENT_SECONDS
                && to - from - gcEvents.stoppedSeconds(new TimeRange(from, to)) > SILENT_SECONDS;
    }
}
