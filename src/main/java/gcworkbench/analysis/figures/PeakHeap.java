package gcworkbench.analysis.figures;

import gcworkbench.model.HeapCurve;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;

/** The most heap that was in use. */
final class PeakHeap extends Figure {
    PeakHeap() {
        super("peakHeapBytes", "Peak heap", Unit.BYTES, "The most that was in use, garbage included.");
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        return recording.heap().track().maxUpToNext(HeapCurve.Level.TOTAL, range);
    }
}
