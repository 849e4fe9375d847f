package gcworkbench.chart.timeline.layer;

import gcworkbench.model.columns.Series;
import gcworkbench.model.columns.Track;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.function.DoubleToIntFunction;

/**
 * A series reduced to its lowest and highest value in each pixel column, so that no spike is lost and the cost of a
 * frame does not grow with the run. A column in a gap is NaN.
 */
final class Envelope {
    /** A point this close to the line between its neighbours is left out of a path. */
    private static final double TOLERANCE = 0.1;

    private static final int JAGGED = 20;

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
            int exact = track.countUpTo(time, from, size);
            double right = edge(track, key, exact, size, time);
            int to = exact == size || index + 1 == columns ? exact : Series.cheapEnd(from, exact);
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

    /** Whether its outline is many times as long as it is wide. */
    boolean isJagged() {
        double length = 0;
        for (int index = 1; index < highs.length; index++) {
            double step = Math.abs(view.y(highs[index]) - view.y(highs[index - 1]));
            length += Double.isNaN(step) ? 0 : step;
        }
        return length > JAGGED * view.area().getWidth();
    }

    /** In device pixels, where whole-numbered rectangles take Java 2D's quickest way. */
    void fillColumns(Graphics2D target, Color solid, Color pale) {
        Graphics2D g = (Graphics2D) target.create();
        AffineTransform toDevice = g.getTransform();
        g.setTransform(new AffineTransform());
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        DoubleToIntFunction y =
                value -> (int) Math.round(view.y(value) * toDevice.getScaleY() + toDevice.getTranslateY());
        int left = (int) Math.round(view.columnX(view.firstColumn()) * toDevice.getScaleX() + toDevice.getTranslateX());
        for (boolean teeth : new boolean[] {true, false}) {
            g.setColor(teeth ? pale : solid);
            for (int index = 0; index < lows.length; index++) {
                if (!Double.isNaN(lows[index])) {
                    int top = y.applyAsInt(teeth ? highs[index] : lows[index]);
                    g.fillRect(
                            left + (int) (index * view.columnWidth() * toDevice.getScaleX() + 1e-6),
                            top,
                            1,
                            y.applyAsInt(teeth ? lows[index] : 0) - top);
                }
            }
        }
        g.dispose();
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
