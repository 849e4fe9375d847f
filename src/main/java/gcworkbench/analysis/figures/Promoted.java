package gcworkbench.analysis.figures;

import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;

/** Bytes that young collections moved to old space. */
final class Promoted extends Figure {
    Promoted() {
        super("promotedBytes", "Promoted", Unit.BYTES, "The growth of old space in young collections.");
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        return recording.gcEvents().promoted(range);
    }
}
