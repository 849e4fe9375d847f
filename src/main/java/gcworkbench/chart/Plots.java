package gcworkbench.chart;

import gcworkbench.model.TimeRange;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;

/** JFreeChart's plots and axes, in our look. */
final class Plots {
    private static final double[] CLOCK_STEPS = {
        15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200, 86_400
    };

    private Plots() {}

    static XYPlot plot(Look look, ValueAxis horizontal, ValueAxis vertical) {
        XYPlot plot = new XYPlot(null, style(horizontal, look), style(vertical, look), new XYLineAndShapeRenderer());
        plot.setInsets(RectangleInsets.ZERO_INSETS);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(look.color(Hue.GRID));
        plot.setRangeGridlineStroke(look.line(1));
        plot.setDomainGridlinePaint(look.color(Hue.GRID));
        plot.setDomainGridlineStroke(look.line(1));
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        return plot;
    }

    private static ValueAxis style(ValueAxis axis, Look look) {
        axis.setAxisLineVisible(false);
        axis.setTickMarksVisible(false);
        axis.setTickLabelFont(look.small());
        axis.setTickLabelPaint(look.color(Hue.MUTED));
        axis.setTickLabelInsets(new RectangleInsets(look.px(5), look.px(6), 0, look.px(6)));
        axis.setLabelFont(look.small());
        axis.setLabelPaint(look.color(Hue.MUTED));
        return axis;
    }

    /** Draws the plot so that its data fills exactly this area; the axes' labels lie outside it. */
    static void draw(Pen pen, XYPlot plot, Rectangle2D data) {
        plot.setFixedDomainAxisSpace(new AxisSpace());
        plot.setFixedRangeAxisSpace(new AxisSpace());
        plot.draw(pen.g(), (Rectangle2D) data.clone(), null, null, null);
    }

    static NumberAxis axis(double from, double to, double step, DoubleFunction<String> label) {
        NumberAxis axis = new NumberAxis();
        axis.setRange(from, Math.max(to, Math.nextUp(from)));
        axis.setTickUnit(new NumberTickUnit(step) {
            @Override
            public String valueToString(double value) {
                return label.apply(value);
            }
        });
        return axis;
    }

    /** With ticks at just these values, where they are in its range. */
    static NumberAxis axis(double from, double to, double[] ticks, DoubleFunction<String> label) {
        NumberAxis axis = new NumberAxis() {
            @Override
            public List<NumberTick> refreshTicks(Graphics2D g, AxisState state, Rectangle2D area, RectangleEdge edge) {
                TextAnchor anchor = edge.equals(RectangleEdge.LEFT) ? TextAnchor.CENTER_RIGHT : TextAnchor.TOP_CENTER;
                return Arrays.stream(ticks)
                        .filter(getRange()::contains)
                        .mapToObj(tick -> new NumberTick(tick, label.apply(tick), anchor, anchor, 0))
                        .toList();
            }
        };
        axis.setRange(from, to);
        return axis;
    }

    static XYLineAndShapeRenderer lineRenderer(Look look, Hue hue, boolean withDots) {
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, withDots);
        renderer.setSeriesPaint(0, look.color(hue));
        renderer.setSeriesStroke(0, look.curve(0));
        renderer.setSeriesShape(0, new Ellipse2D.Double(-look.px(4), -look.px(4), look.px(8), look.px(8)));
        renderer.setDrawOutlines(false);
        renderer.setDrawSeriesLineAsPath(true);
        return renderer;
    }

    static NumberAxis axis(Scale scale) {
        // A line at the very top would lose half its width.
        return axis(0, scale.top() * Projection.HEADROOM, scale.step(), scale::label);
    }

    static NumberAxis timeAxis(TimeRange range, double widthInPixels) {
        double atLeast = range.length() * Math.min(1 / 3.0, 80 / widthInPixels);
        double step = atLeast <= 10
                ? Scale.roundStep(atLeast)
                : Arrays.stream(CLOCK_STEPS)
                        .filter(round -> round >= atLeast)
                        .findFirst()
                        .orElse(86_400 * Scale.roundStep(atLeast / 86_400));
        return axis(range.from(), range.to(), step, time -> timeLabel(time, step));
    }

    private static String timeLabel(double time, double step) {
        if (step >= 3600) {
            return Scale.tickText(time / 3600) + " h";
        }
        return step >= 60 ? Scale.tickText(time / 60) + " min" : Scale.tickText(time) + " s";
    }
}
