package gcworkbench.analysis.stops;

import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.TypicalPhases;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;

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
        int[] alike = IntStream.range(0, events.size())
                .filter(other -> events.title(other).isLike(title))
                .toArray();
        int count = Math.min(SAMPLE, alike.length);
        double[] millis = new double[count];
        Arrays.setAll(millis, index -> events.millis(alike[(int) ((long) index * alike.length / count)]));
        Arrays.sort(millis);
        return new Baseline(
                title, alike.length, (millis[(count - 1) / 2] + millis[count / 2]) / 2, TypicalPhases.of(events, row));
    }

    /** Whether there are enough of the kind to call anything usual. */
    boolean isKnown() {
        return count >= FEWEST;
    }
}
