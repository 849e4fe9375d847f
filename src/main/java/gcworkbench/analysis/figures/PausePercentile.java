package gcworkbench.analysis.figures;

import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.workload.Unit;

/** A percentile of the GC pauses. It is the nearest rank, so that it is always a pause that happened. */
public final class PausePercentile extends Figure {
    private final int percent;

    PausePercentile(int percent) {
        super(
                "pauseP" + percent + "Ms",
                "Pause p" + percent,
                Unit.MILLIS,
                percent + "% of the GC pauses were no longer than this.");
        this.percent = percent;
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        return nearestRank(sortedPauses(recording, range), percent);
    }

    /** Milliseconds, ascending. */
    public static double[] sortedPauses(Recording recording, TimeRange range) {
        return recording.gcEvents().sortedMillis(range, GcEvent.Kind::isPause);
    }

    public static double nearestRank(double[] ascending, double percent) {
        return ascending.length == 0
                ? Double.NaN
                : ascending[Math.max(0, (int) Math.ceil(percent / 100 * ascending.length - 1e-9) - 1)];
    }
}
