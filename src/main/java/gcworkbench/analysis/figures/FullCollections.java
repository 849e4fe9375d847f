package gcworkbench.analysis.figures;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.workload.Unit;

/** How many collections stopped the application to collect the whole heap. */
final class FullCollections extends Figure {
    FullCollections() {
        super("fullCollections", "Full collections", Unit.COUNT, "Those that were asked for count too.");
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        return recording.has(Data.PAUSES)
                ? (double) recording
                        .gcEvents()
                        .events(range, title -> title.kind() == GcEvent.Kind.FULL)
                        .count()
                : Double.NaN;
    }
}
