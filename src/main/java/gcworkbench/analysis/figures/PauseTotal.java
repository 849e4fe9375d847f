package gcworkbench.analysis.figures;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;

/** The sum of the GC pauses. Time that nested pauses share counts once. */
final class PauseTotal extends Figure {
    PauseTotal() {
        super("pauseTotalMs", "Total pause", Unit.MILLIS, "The sum of the GC pauses.");
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        if (!recording.has(Data.PAUSES)) {
            return recording.samples().growth(Metric.PAUSE_TIME, range);
        }
        return recording.gcEvents().pauseMicros(range) / 1e3;
    }
}
