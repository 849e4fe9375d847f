package gcworkbench.chart.canvas;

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
public final class Plots {

    private Plots() {}

    public static XYPlot plot(ChartTheme theme, ValueAxis horizontal, ValueAxis vertical) {
        XYPlot plot = new XYPlot(null, style(horizontal, theme), style(vertical, theme), new XYLineAndShapeRenderer());
        plot.setInsets(RectangleInsets.ZERO_INSETS);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(theme.color(ChartColor.GRID));
        plot.setRangeGridlineStroke(theme.line(1));
        plot.setDomainGridlinePaint(theme.color(ChartColor.GRID));
        plot.setDomainGridlineStroke(theme.line(1));
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        return plot;
    }

    private static ValueAxis style(ValueAxis axis, ChartTheme theme) {
        axis.setAxisLineVisible(false);
        axis.setTickMarksVisible(false);
        axis.setTickLabelFont(theme.small());
        axis.setTickLabelPaint(theme.color(ChartColor.MUTED));
        axis.setTickLabelInsets(new RectangleInsets(theme.px(5), theme.px(6), 0, theme.px(6)));
        axis.setLabelFont(theme.small());
        axis.setLabelPaint(theme.color(ChartColor.MUTED));
        return axis;
    }

    /** Draws the plot so that its data fills exactly this area; the axes' labels lie outside it. */
    public static void draw(ChartGraphics graphics, XYPlot plot, Rectangle2D data) {
        plot.setFixedDomainAxisSpace(new AxisSpace());
        plot.setFixedRangeAxisSpace(new AxisSpace());
        plot.draw(graphics.g(), (Rectangle2D) data.clone(), null, null, null);
    }

    public static NumberAxis axis(double from, double to, double step, DoubleFunction<String> label) {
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
    public static NumberAxis axis(double from, double to, double[] ticks, DoubleFunction<String> label) {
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

    public static XYLineAndShapeRenderer lineRenderer(ChartTheme theme, ChartColor color, boolean withDots) {
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, withDots);
        renderer.setSeriesPaint(0, theme.color(color));
        renderer.setSeriesStroke(0, theme.curve(0));
        renderer.setSeriesShape(0, new Ellipse2D.Double(-theme.px(4), -theme.px(4), theme.px(8), theme.px(8)));
        renderer.setDrawOutlines(false);
        renderer.setDrawSeriesLineAsPath(true);
        return renderer;
    }

    public static NumberAxis axis(Scale scale) {

        return axis(0, scale.top() * Scale.HEADROOM, scale.step(), scale::label);
    }
}
