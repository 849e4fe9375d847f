package gcworkbench.analysis.figures;

import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.workload.Unit;

/** The longest GC pause. */
final class LongestPause extends Figure {
    LongestPause() {
        super("pauseMaxMs", "Longest pause", Unit.MILLIS, "As the GC log gives it.");
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        return GcEvent.Kind.PAUSES.stream()
                .mapToDouble(kind -> recording.gcEvents().pauses().max(kind, range))
                .filter(Double::isFinite)
                .max()
                .orElse(Double.NaN);
    }
}
