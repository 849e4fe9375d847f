package gcworkbench.analysis.rules;

import gcworkbench.analysis.memory.Floor;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.workload.Unit;
import java.util.Optional;

/** A size outside the heap whose floor has risen for most of a range, and up to its end or nearly so. */
record SteadyGrowth(double from, double to, TimeRange range) {
    static final int FEWEST_READINGS = 5;

    /** A program that leaks may wait a little before it exits, but a pool that has filled stays level for longer. */
    private static final double LEAST_SHARE_OF_TIME = 0.75;

    static <K extends Enum<K>> Optional<SteadyGrowth> of(Track<K> track, K key, TimeRange range) {
        Floor whole = Floor.of(track, key, range);
        if (whole.size() < FEWEST_READINGS) {
            return Optional.empty();
        }
        Floor rising = whole.beforePlateau();
        TimeRange firstHalf = new TimeRange(range.from(), range.from() + range.length() / 2);
        // The last tooth of a sawtooth rises too, but no higher than those before it.
        boolean passesEarlierPeaks = track.max(key, range) - track.max(key, firstHalf) > whole.growth() / 4;
        boolean isSteady = passesEarlierPeaks
                && rising.stillRises()
                && rising.gradualGrowth() > rising.growth() / 2
                && rising.range().length()
                        >= LEAST_SHARE_OF_TIME * whole.range().length();
        return isSteady ? Optional.of(new SteadyGrowth(whole.at(0), whole.at(1), whole.range())) : Optional.empty();
    }

    double bytes() {
        return to - from;
    }

    /** Such as "from 10 MiB to 200 MiB in 30 s". */
    String text() {
        return "from " + Unit.BYTES.format(from) + " to " + Unit.BYTES.format(to) + " in "
                + Unit.SECONDS.format(range.length());
    }
}
