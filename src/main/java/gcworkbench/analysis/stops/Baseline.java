package gcworkbench.analysis.stops;

import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.TypicalPhases;
import java.io.IOException;
import java.util.Arrays;

/**
 * What is usual for the events of one kind, over the whole recording.
 *
 * @param millis the median length
 */
record Baseline(GcEvent.Title title, int count, double millis, TypicalPhases phases) {
    private static final int SAMPLE = 10_000;
    private static final int FEWEST = 3;

    static Baseline of(GcEvents events, int row) throws IOException {
        GcEvent.Title title = events.title(row);
        double[] millis = Arrays.stream(TypicalPhases.evenSample(events, title, SAMPLE))
                .mapToDouble(events::millis)
                .sorted()
                .toArray();
        int count = (int) events.rows(TimeRange.ALL, title::isLike).count();
        double median = (millis[(millis.length - 1) / 2] + millis[millis.length / 2]) / 2;
        return new Baseline(title, count, median, TypicalPhases.of(events, row));
    }

    /** Whether there are enough of the kind to call anything usual. */
    boolean isKnown() {
        return count >= FEWEST;
    }
}
