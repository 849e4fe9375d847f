package gcworkbench.analysis.figures;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import java.util.LongSummaryStatistics;
import java.util.Optional;

/**
 * The part of a recording that a summary is about.
 *
 * @param chosen the range that the user asked for. Without one, counts cover the whole recording, and figures its measured phases.
 */
public record Excerpt(Recording recording, Optional<TimeRange> chosen) {
    public static Excerpt whole(Recording recording) {
        return new Excerpt(recording, Optional.empty());
    }

    /** A range that covers everything is no choice. */
    public static Excerpt of(Recording recording, TimeRange range) {
        TimeRange inside = range.within(recording.range());
        return new Excerpt(recording, Optional.of(inside).filter(part -> !part.equals(recording.range())));
    }

    public TimeRange range() {
        return chosen.orElse(recording.range());
    }

    public double value(Figure figure) {
        return chosen.isPresent() ? figure.of(recording, chosen.get()) : figure.measured(recording);
    }

    /** NaN without time stamps. */
    public double seconds() {
        return recording.has(Data.TIME_STAMPS) ? range().length() : Double.NaN;
    }

    public int jvms() {
        return recording.gcEvents().byJvm(range()).size();
    }

    public GcEvents.Totals pauses() {
        GcEvents events = recording.gcEvents();
        long count = events.pauses().count(range());
        return new GcEvents.Totals(
                count,
                Math.round(events.pauseMicros(range())),
                count == 0 ? 0 : Math.round(1e3 * Figures.LONGEST_PAUSE.of(recording, range())));
    }

    /** Of stalls, pacing or safepoints, none of which nest in their own kind. */
    public GcEvents.Totals totals(GcEvent.Kind kind) {
        GcEvents events = recording.gcEvents();
        LongSummaryStatistics micros = events.rows(range(), title -> title.kind() == kind)
                .mapToLong(row -> Math.round(1e3 * events.millis(row)))
                .summaryStatistics();
        return new GcEvents.Totals(micros.getCount(), micros.getSum(), Math.max(0, micros.getMax()));
    }
}
