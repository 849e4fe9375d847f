package gcworkbench.analysis.rules;

import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import java.util.stream.IntStream;

/** The lowest value of a series in each of several equal slices of a time range: the floor under a sawtooth. */
record Floors(double[] lows) {
    private static final int SLICES = 8;
    private static final int FEWEST_SLICES = 5;
    private static final int LAST_STEPS = 3;

    static <K extends Enum<K>> Floors of(Track<K> track, K key, TimeRange range) {
        double slice = range.length() / SLICES;
        return new Floors(IntStream.range(0, SLICES)
                .mapToDouble(index -> track.series(key)
                        .min(
                                track.countUpTo(range.from() + index * slice),
                                track.countUpTo(range.from() + (index + 1) * slice)))
                .filter(Double::isFinite)
                .toArray());
    }

    boolean areEnough() {
        return lows.length >= FEWEST_SLICES;
    }

    double first() {
        return lows[0];
    }

    double last() {
        return lows[lows.length - 1];
    }

    double growth() {
        return last() - first();
    }

    private double step(int index) {
        return lows[index] - lows[index - 1];
    }

    boolean neverFall() {
        return IntStream.range(1, lows.length).allMatch(index -> step(index) > -0.1 * growth());
    }

    /** Whether the rise goes on to the end, where building a live set would have levelled off. */
    boolean stillRise() {
        double meanStep = growth() / (lows.length - 1);
        return IntStream.range(lows.length - LAST_STEPS, lows.length).allMatch(index -> step(index) > 0.3 * meanStep);
    }
}
