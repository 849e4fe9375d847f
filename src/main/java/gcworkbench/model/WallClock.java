package gcworkbench.model;

import static java.util.Objects.requireNonNullElse;

import gcworkbench.model.columns.TimeRange;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Ties a recording's time axis to the clock on the wall. The tie can change: the clock is set, summer time begins, or
 * another JVM starts. One thread writes; any may read.
 */
public final class WallClock {
    /** A smaller disagreement is the rounding of time stamps, or drift. */
    private static final double TOLERANCE_SECONDS = 0.05;

    /** From its place on the axis on, the clock reads {@code epochSecondsAtZero} plus the time. */
    private record Tie(double epochSecondsAtZero, ZoneOffset zone) {}

    private final NavigableMap<Double, Tie> ties = new TreeMap<>();

    synchronized void set(double time, double epochSeconds, ZoneOffset zone) {
        Map.Entry<Double, Tie> last = ties.lastEntry();
        if (last == null
                || !last.getValue().zone().equals(zone)
                || Math.abs(last.getValue().epochSecondsAtZero() + time - epochSeconds) > TOLERANCE_SECONDS) {
            ties.put(last == null ? Double.NEGATIVE_INFINITY : time, new Tie(epochSeconds - time, zone));
        }
    }

    public synchronized boolean isKnown() {
        return !ties.isEmpty();
    }

    /** To the millisecond, in the source's own zone. Empty if the source has no clock. */
    public synchronized Optional<OffsetDateTime> at(double time) {
        return Optional.ofNullable(ties.floorEntry(time))
                .map(Map.Entry::getValue)
                .map(tie -> Instant.ofEpochMilli(Math.round((tie.epochSecondsAtZero() + time) * 1e3))
                        .atOffset(tie.zone()));
    }

    /** The parts of the range within each of which the clock ran evenly, in one zone. Empty if the source has no clock. */
    public synchronized List<TimeRange> evenSpans(TimeRange range) {
        List<TimeRange> spans = new ArrayList<>();
        ties.subMap(requireNonNullElse(ties.floorKey(range.from()), range.from()), true, range.to(), true)
                .keySet()
                .forEach(from -> {
                    Double next = ties.higherKey(from);
                    double to = next == null ? Double.POSITIVE_INFINITY : Math.nextDown(next);
                    spans.add(new TimeRange(from, to).within(range));
                });
        return spans;
    }
}
