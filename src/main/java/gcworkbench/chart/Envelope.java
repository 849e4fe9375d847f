package gcworkbench.chart;

import gcworkbench.model.Series;
import gcworkbench.model.Track;
import java.awt.geom.Path2D;

/**
 * A series reduced to its lowest and highest value in each pixel column, so that no spike is lost and the cost of a
 * frame does not grow with the run. A column in a gap is NaN.
 */
final class Envelope {
    /** A point this close to the line between its neighbours is left out of a path. */
    private static final double TOLERANCE = 0.1;

    private final Projection view;
    private final double[] lows;
    private final double[] highs;

    <K extends Enum<K>> Envelope(Track<K> track, K key, Projection view) {
        this.view = view;
        int columns = Math.max(0, view.endColumn() - view.firstColumn());
        lows = new double[columns];
        highs = new double[columns];
        Series series = track.series(key);
        int size = track.size();
        int from = track.countUpTo(view.columnTime(view.firstColumn()), 0, size);
        double left = edge(track, key, from, size, view.columnTime(view.firstColumn()));
        for (int index = 0; index < columns; index++) {
            double time = view.columnTime(view.firstColumn() + index + 1);
            int to = track.countUpTo(time, from, size);
            double right = edge(track, key, to, size, time);
            lows[index] = -higher(higher(-left, -right), -series.min(from, to));
            highs[index] = higher(higher(left, right), series.max(from, to));
            from = to;
            left = right;
        }
    }

    private static <K extends Enum<K>> double edge(Track<K> track, K key, int next, int size, double time) {
        return next == 0 || next == size ? Double.NaN : track.between(key, next, time);
    }

    private static double higher(double first, double second) {
        return first > second || Double.isNaN(second) ? first : second;
    }

    /** Whether the series moves so much within some column that its floor and its ceiling are worth drawing apart. */
    boolean isThick() {
        for (int index = 0; index < lows.length; index++) {
            if (view.y(lows[index]) - view.y(highs[index]) > 1.5) {
                return true;
            }
        }
        return false;
    }

    Path2D areaUnderFloor() {
        return path(lows, true);
    }

    Path2D areaUnderCeiling() {
        return path(highs, true);
    }

    Path2D floor() {
        return path(lows, false);
    }

    Path2D ceiling() {
        return path(highs, false);
    }

    private Path2D path(double[] values, boolean closed) {
        Path2D path = new Path2D.Float();
        double base = view.area().getMaxY();
        for (int from = 0, to; from < values.length; from = to + 1) {
            to = from;
            while (to < values.length && !Double.isNaN(values[to])) {
                to++;
            }
            if (to > from) {
                double left = view.columnX(view.firstColumn() + from);
                double right = view.columnX(view.firstColumn() + to);
                path.moveTo(left, closed ? base : view.y(values[from]));
                path.lineTo(left, view.y(values[from]));
                trace(path, values, from, to);
                path.lineTo(right, view.y(values[to - 1]));
                if (closed) {
                    path.lineTo(right, base);
                    path.closePath();
                }
            }
        }
        return path;
    }

    /** Keeps the range of slopes that would pass every skipped point, and sets a corner when a point falls outside it. */
    private void trace(Path2D path, double[] values, int from, int to) {
        int corner = from;
        double least = Double.NEGATIVE_INFINITY;
        double most = Double.POSITIVE_INFINITY;
        addPoint(path, values, from);
        for (int index = from + 1; index < to; index++) {
            double slope = (view.y(values[index]) - view.y(values[corner])) / (index - corner);
            if (slope < least || slope > most) {
                corner = index - 1;
                addPoint(path, values, corner);
                slope = view.y(values[index]) - view.y(values[corner]);
                least = Double.NEGATIVE_INFINITY;
                most = Double.POSITIVE_INFINITY;
            }
            least = Math.max(least, slope - TOLERANCE / (index - corner));
            most = Math.min(most, slope + TOLERANCE / (index - corner));
        }
        addPoint(path, values, to - 1);
    }

    /** A peak gets its column's whole width: a pointed one would fade away below its true height. */
    private void addPoint(Path2D path, double[] values, int index) {
        double left = view.columnX(view.firstColumn() + index);
        double y = view.y(values[index]);
        if (index > 0
                && index + 1 < values.length
                && values[index] > values[index - 1]
                && values[index] >= values[index + 1]) {
            path.lineTo(left, y);
            path.lineTo(left + view.columnWidth(), y);
        } else {
            path.lineTo(left + view.columnWidth() / 2, y);
        }
    }
}
