package gcworkbench.chart.timeline.layer;

import static java.util.Objects.requireNonNullElse;

import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.Scale;
import gcworkbench.model.columns.TimeRange;
import java.awt.geom.Rectangle2D;

/** Maps times and values onto a pane, and divides its width into columns of one device pixel. */
public record Projection(
        Rectangle2D area, TimeRange range, double top, double columnWidth, int firstColumn, int endColumn) {

    /** Only the columns that are to be repainted, and enough around them for the widest mark. */
    public static Projection of(ChartGraphics graphics, Rectangle2D area, TimeRange range, double top) {
        double columnWidth =
                1 / Math.max(1, Math.abs(graphics.g().getTransform().getScaleX()));
        Rectangle2D clip = requireNonNullElse(graphics.g().getClipBounds(), area);
        double margin = graphics.px(6);
        return new Projection(
                area,
                range,
                top,
                columnWidth,
                (int) (Math.max(0, clip.getMinX() - margin - area.getX()) / columnWidth),
                (int) Math.ceil(Math.min(area.getWidth(), clip.getMaxX() + margin - area.getX()) / columnWidth));
    }

    public double x(double time) {
        return area.getX() + (time - range.from()) / range.length() * area.getWidth();
    }

    /** Kept near the pane, since a shape that reaches far outside it is slow to fill. */
    double clampedX(double time) {
        return Math.max(area.getMinX() - 2, Math.min(x(time), area.getMaxX() + 2));
    }

    public double y(double value) {
        return area.getMaxY() - Math.min(value / (top * Scale.HEADROOM), 2) * area.getHeight();
    }

    /** Of the column's left edge. */
    double columnX(int column) {
        return area.getX() + column * columnWidth;
    }

    double columnTime(int column) {
        return range.from() + column * columnWidth / area.getWidth() * range.length();
    }
}
