package gcworkbench.analysis.figures;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;

/** How long threads of the application waited for a concurrent collector. */
final class StallTime extends Figure {
    StallTime() {
        super(
                "stallMs",
                "Stall time",
                Unit.MILLIS,
                "The time in which some thread of the application was stalled or paced.");
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        return recording.has(Data.PACING) ? 1e3 * recording.gcEvents().stopped().stalledSeconds(range) : Double.NaN;
    }
}
