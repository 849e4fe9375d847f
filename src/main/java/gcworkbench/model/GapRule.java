package gcworkbench.model;

import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.StoppedTime;

/** Tells a JVM that was not answering, which is drawn as a gap, from one that was merely in a logged pause. */
record GapRule(StoppedTime stopped, double sampleSeconds) {
    private static final int MISSED_SAMPLES = 3;

    boolean isGap(double from, double to) {
        double longest = MISSED_SAMPLES * sampleSeconds;
        return to - from > longest && to - from - stopped.seconds(new TimeRange(from, to)) > longest;
    }
}
