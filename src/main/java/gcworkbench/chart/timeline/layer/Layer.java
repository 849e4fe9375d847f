package gcworkbench.chart.timeline.layer;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.model.columns.Series;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** One thing that a pane draws from a recording. */
public interface Layer {
    ChartGraphics.Swatch swatch();

    boolean hasData();

    /** The highest value that it reaches in the range, or NaN. */
    double max(TimeRange range);

    void draw(ChartGraphics graphics, Projection view);

    /** For what lies outside the plot, where {@link #draw} is clipped. */
    default void drawUnderBaseline(ChartGraphics graphics, Projection view) {}

    static <K extends Enum<K>> Layer area(String label, ChartColor color, Track<K> track, K key) {
        return new Area<>(new ChartGraphics.Swatch(label, color), track, key);
    }

    static <K extends Enum<K>> Layer line(String label, ChartColor color, Track<K> track, K key) {
        return new Line<>(new ChartGraphics.Swatch(label, color), track, key);
    }

    static <K extends Enum<K>> Layer bars(String label, ChartColor color, Track<K> track, K key) {
        return new Bars<>(new ChartGraphics.Swatch(label, color), track, key);
    }

    /** Also counts the lines that lead in from outside the range. */
    private static <K extends Enum<K>> double maxOfLine(Track<K> track, K key, TimeRange range) {
        int size = track.size();
        return track.series(key)
                .max(Math.max(0, track.countBefore(range.from()) - 1), Math.min(size, track.countUpTo(range.to()) + 1));
    }

    /** Filled down to zero. Where a sawtooth is denser than the pixels, its floor is solid and its teeth are pale. */
    record Area<K extends Enum<K>>(ChartGraphics.Swatch swatch, Track<K> track, K key) implements Layer {
        /** Points for each pixel. */
        private static final int DENSE = 4;

        @Override
        public boolean hasData() {
            return track.series(key).hasValues();
        }

        @Override
        public double max(TimeRange range) {
            return maxOfLine(track, key, range);
        }

        @Override
        public void draw(ChartGraphics graphics, Projection view) {
            Envelope envelope = new Envelope(track, key, view);
            Color solid = graphics.theme().color(swatch.color());
            Color pale = graphics.theme().paled(swatch.color());
            // Filling an outline costs time for each of its teeth. Filling columns costs the same whatever they show.
            if (graphics.isRaster()
                    && (track.count(view.range()) > DENSE * view.area().getWidth() || envelope.isJagged())) {
                envelope.fillColumns(graphics.g(), solid, pale);
                return;
            }
            if (envelope.isThick()) {
                graphics.g().setColor(pale);
                graphics.g().fill(envelope.areaUnderCeiling());
            }
            graphics.g().setColor(solid);
            graphics.g().fill(envelope.areaUnderFloor());
        }
    }

    /** A line along the highest values, and a second along the lowest where the two part. */
    record Line<K extends Enum<K>>(ChartGraphics.Swatch swatch, Track<K> track, K key) implements Layer {
        @Override
        public boolean hasData() {
            return track.series(key).hasValues();
        }

        @Override
        public double max(TimeRange range) {
            return maxOfLine(track, key, range);
        }

        @Override
        public void draw(ChartGraphics graphics, Projection view) {
            Envelope envelope = new Envelope(track, key, view);
            graphics.g().setColor(graphics.theme().color(swatch.color()));
            graphics.g().setStroke(graphics.theme().line(1.5));
            graphics.g().draw(envelope.ceiling());
            if (envelope.isThick()) {
                graphics.g().draw(envelope.floor());
            }
        }
    }

    /** A bar for each row, whose value is a length in milliseconds that ends at the row's time: as tall, and as wide. */
    record Bars<K extends Enum<K>>(ChartGraphics.Swatch swatch, Track<K> track, K key) implements Layer {
        private TimeRange reach(TimeRange range) {
            // One that ends after the range can begin inside it.
            int next = track.countUpTo(range.to());
            boolean reachesIn =
                    next < track.size() && track.time(next) - track.series(key).get(next) / 1e3 < range.to();
            return reachesIn ? new TimeRange(range.from(), track.time(next)) : range;
        }

        @Override
        public boolean hasData() {
            return track.series(key).hasValues();
        }

        @Override
        public double max(TimeRange range) {
            return track.max(key, reach(range));
        }

        @Override
        public void draw(ChartGraphics graphics, Projection view) {
            double room = view.area().getWidth() / (track.count(view.range()) + 1);
            double narrowest = room > graphics.px(6)
                    ? graphics.px(3.5)
                    : room > graphics.px(2.5) ? graphics.px(2) : view.columnWidth();
            Series millis = track.series(key);
            List<Rectangle2D> bars = new ArrayList<>();
            int size = track.size();
            int from = track.countBefore(view.columnTime(view.firstColumn()));
            for (int column = view.firstColumn(); column <= view.endColumn() && from < size; column++) {
                double edge = column < view.endColumn()
                        ? view.columnTime(column + 1)
                        : reach(new TimeRange(0, view.columnTime(column))).to();
                int to = track.countUpTo(edge, from, size);
                double longest = millis.max(from, to);
                if (longest >= 0) {
                    double right = column < view.endColumn() ? view.columnX(column + 1) : view.clampedX(edge);
                    double left = Math.min(view.clampedX(edge - longest / 1e3), right - view.columnWidth());
                    double widening = Math.max(0, narrowest - (right - left)) / 2;
                    double top = Math.min(view.y(longest), view.area().getMaxY() - graphics.px(1.5));
                    bars.add(new Rectangle2D.Double(
                            left - widening,
                            top,
                            right - left + 2 * widening,
                            view.area().getMaxY() - top));
                }
                from = to;
            }
            graphics.fillCrisp(swatch.color(), bars);
        }
    }

    /** A triangle at the top of the pane for each row. */
    record Flags<K extends Enum<K>>(ChartGraphics.Swatch swatch, Track<K> track) implements Layer {
        @Override
        public boolean hasData() {
            return track.size() > 0;
        }

        @Override
        public double max(TimeRange range) {
            return Double.NaN;
        }

        @Override
        public void draw(ChartGraphics graphics, Projection view) {
            Path2D flags = new Path2D.Float();
            double top = view.area().getY();
            for (int column = view.firstColumn(); column < view.endColumn(); column++) {
                if (track.countUpTo(view.columnTime(column + 1)) > track.countUpTo(view.columnTime(column))) {
                    flags.moveTo(view.columnX(column) - graphics.px(4), top);
                    flags.lineTo(view.columnX(column) + graphics.px(4), top);
                    flags.lineTo(view.columnX(column), top + graphics.px(7));
                    flags.closePath();
                }
            }
            graphics.g().setColor(graphics.theme().color(swatch.color()));
            graphics.g().fill(flags);
        }
    }
}
