package gcworkbench.analysis.figures;

import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.workload.Unit;

/** What the last collection left. A workload that has run out of memory lets go of its data, so for it this is the most that any left. */
final class HeapAfterGc extends Figure {
    HeapAfterGc() {
        super(
                "heapAfterGcBytes",
                "Heap after GC",
                Unit.BYTES,
                "After the last collection in view; the highest, if memory ran out.");
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        double last = recording.gcEvents().heapAfter(range);
        return recording.info().ranOutOfMemory() && !Double.isNaN(last)
                ? recording.gcEvents().heap().max(GcEvents.Heap.AFTER, range)
                : last;
    }

    @Override
    public Headline headline(Recording recording, TimeRange range) {
        return Headline.of(this, label() + (recording.info().ranOutOfMemory() ? ", peak" : ""), of(recording, range));
    }
}
