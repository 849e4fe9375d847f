package gcworkbench.model.gc;

import gcworkbench.model.columns.IntervalSet;
import gcworkbench.model.columns.TimeRange;
import java.util.regex.Pattern;

/** When the application stood still: in pauses and other safepoints, in stalls, and in Shenandoah's pacing. */
public final class StoppedTime {
    private static final double LONGEST_SEEMING_OVERLAP = 0.002;

    /** The collector's own threads, and those that answer the workbench's polls. */
    public static final Pattern NON_APPLICATION_THREADS = Pattern.compile("[XZ]Worker|RMI |JMX |GC Workbench");

    private final IntervalSet stopped = new IntervalSet();
    private final IntervalSet stalled = new IntervalSet();
    private final IntervalSet paced = new IntervalSet();
    private double lastPauseEnd;

    /** Pauses that do not nest cannot overlap, though time stamps in whole milliseconds make them seem to. */
    void addStop(GcEvent pause, boolean nests) {
        double overlap = lastPauseEnd - pause.start();
        double shift = !nests && overlap > 0 && overlap < LONGEST_SEEMING_OVERLAP ? overlap : 0;
        lastPauseEnd = pause.end() + shift;
        stopped.add(pause.start() + shift, lastPauseEnd);
    }

    /** A safepoint begins before its pause, while the threads come to a stop, and ends after it. */
    void addSafepointOfPause(double start, double end) {
        stopped.add(start, end);
    }

    void addStall(GcEvent stall) {
        if (!NON_APPLICATION_THREADS.matcher(stall.title().causeText()).lookingAt()) {
            stopped.add(stall.start(), stall.end());
            stalled.add(stall.start(), stall.end());
        }
    }

    /** Pacing is a sum over threads, so it can exceed the time since the previous sum. */
    void addPacing(GcEvent pacing, double previous) {
        paced.add(pacing.start() < previous ? previous : pacing.start(), pacing.end());
    }

    public double seconds(TimeRange range) {
        return Math.min(stopped.seconds(range) + paced.seconds(range), range.length());
    }

    /** Seconds in which some thread of the application was stalled or paced. */
    public double stalledSeconds(TimeRange range) {
        return stalled.seconds(range) + paced.seconds(range);
    }
}
