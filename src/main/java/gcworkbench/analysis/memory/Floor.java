package gcworkbench.analysis.memory;

import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import java.util.ArrayList;
import java.util.List;

/**
 * The floor under a sawtooth: the line through the values that nothing later falls below. What was freed afterwards
 * was no part of a leak, so the line never falls.
 */
public final class Floor {
    private static final int SLICES = 64;
    private static final int STEPS = 8;
    private static final int LAST_STEPS = 3;
    private static final double LEAST_SHARE_OF_MEAN_STEP = 0.3;

    private record Point(double time, double value) {}

    private final List<Point> points;

    private Floor(List<Point> points) {
        this.points = points;
    }

    /** It takes the lowest value in each of some slices of the range, and so costs the same for any number of rows. */
    public static <K extends Enum<K>> Floor of(Track<K> track, K key, TimeRange range) {
        List<Point> points = new ArrayList<>();
        int end = track.countUpTo(range.to());
        for (int slice = SLICES - 1; slice >= 0; slice--) {
            int start = track.countBefore(range.from() + range.length() * slice / SLICES);
            double low = track.series(key).min(start, end);
            if (Double.isFinite(low)
                    && (points.isEmpty() || low <= points.get(0).value())) {
                points.add(0, new Point((track.time(start) + track.time(end - 1)) / 2, low));
            }
            end = start;
        }
        return new Floor(points);
    }

    /** How many measured values it passes through. */
    public int size() {
        return points.size();
    }

    /** From its first value to its last. It must have one. */
    public TimeRange range() {
        return new TimeRange(points.get(0).time(), points.get(size() - 1).time());
    }

    /** Its height after a share of its time, from 0 to 1. */
    public double at(double share) {
        return atTime(range().from() + share * range().length());
    }

    /** It is level before its first value, and after its last. */
    public double atTime(double time) {
        if (time <= range().from()) {
            return points.get(0).value();
        }
        for (int index = 1; index < size(); index++) {
            Point before = points.get(index - 1);
            Point after = points.get(index);
            if (time < after.time()) {
                return before.value()
                        + (after.value() - before.value()) * (time - before.time()) / (after.time() - before.time());
            }
        }
        return points.get(size() - 1).value();
    }

    /** The part up to where it has done nearly all of its rise. At a limit it levels off because it must. */
    public Floor beforePlateau() {
        double level = at(0) + 0.95 * (at(1) - at(0));
        int below = (int) points.stream().filter(point -> point.value() < level).count();
        return new Floor(points.subList(0, below + 1));
    }

    /** Leaves out the first eighth of the time, in which a program starts up. */
    public double growth() {
        return at(1) - at(1.0 / STEPS);
    }

    /** Leaves out the last eighth too, so that a sudden jump at either end does not count. */
    public double gradualGrowth() {
        return at(1 - 1.0 / STEPS) - at(1.0 / STEPS);
    }

    /** A looser test than {@link #stillRises}: the last quarter rises as a whole, and no jump at the end is most of the growth. */
    public boolean risesUnevenly() {
        double meanStep = growth() / (STEPS - 1);
        return at(1) - at(1 - 2.0 / STEPS) > 2 * LEAST_SHARE_OF_MEAN_STEP * meanStep
                && gradualGrowth() > 2 * growth() / 3;
    }

    /** Whether the rise goes on to the end, where a cache that has filled would have levelled off. */
    public boolean stillRises() {
        double meanStep = growth() / (STEPS - 1);
        for (int step = STEPS - LAST_STEPS; step < STEPS; step++) {
            if (at((step + 1.0) / STEPS) - at((double) step / STEPS) <= LEAST_SHARE_OF_MEAN_STEP * meanStep) {
                return false;
            }
        }
        return true;
    }
}
