package gcworkbench.analysis.figures;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.workload.Unit;
import java.util.stream.DoubleStream;

/** The longest time that all threads were stopped at once, by a GC pause or by any other safepoint. */
final class LongestStop extends Figure {
    LongestStop() {
        super(
                "longestStopMs",
                "Longest stop",
                Unit.MILLIS,
                "The longest GC pause or other safepoint. Click to see why it was long.");
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        return DoubleStream.of(
                        Figures.LONGEST_PAUSE.of(recording, range),
                        recording.gcEvents().safepointStops().max(GcEvents.Single.VALUE, range))
                .filter(millis -> recording.has(Data.PAUSES) && Double.isFinite(millis))
                .max()
                .orElse(Double.NaN);
    }

    @Override
    public Headline headline(Recording recording, TimeRange range) {
        double millis = of(recording, range);
        return Double.isNaN(millis) && recording.has(Data.PAUSES)
                ? new Headline(this, label(), millis, "none")
                : millis >= 1000 ? new Headline(this, label(), millis / 1000, "s") : Headline.of(this, label(), millis);
    }
}
