package gcworkbench.analysis.figures;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;

/** How many collections there were. */
public final class CollectionTotal extends Figure {
    public CollectionTotal() {
        super("collections", "Collections", Unit.COUNT, "A concurrent cycle counts once, however many pauses it has.");
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        return recording.has(Data.PAUSES) || recording.gcEvents().size() > 0
                ? recording.gcEvents().collections().count(range)
                : recording.samples().growth(Metric.COLLECTIONS, range);
    }
}
