package gcworkbench.chart;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.DefaultXYDataset;

/** Draws named series of points, each an array of x and one of y, over axes that are not time. */
final class Curves {
    /** A series with fewer points than this has a dot at each. */
    static final int SMOOTH_POINTS = 400;

    private static final double BOTTOM = 44;

    private Curves() {}

    static DoubleSummaryStatistics extent(Map<String, double[][]> curves, int dimension) {
        DoubleSummaryStatistics extent = curves.values().stream()
                .flatMapToDouble(curve -> Arrays.stream(curve[dimension]))
                .summaryStatistics();
        return extent.getCount() > 0 ? extent : DoubleStream.of(0).summaryStatistics();
    }

    /** {@code titles} are those of the vertical and the horizontal axis. */
    static void draw(
            Pen pen,
            Map<String, double[][]> curves,
            NumberAxis x,
            NumberAxis y,
            List<String> titles,
            Rectangle2D size) {
        XYPlot plot = Plots.plot(pen.look(), x, y);
        plot.setDomainGridlinesVisible(true);
        List<Pen.Swatch> legend = new ArrayList<>();
        curves.forEach((label, curve) -> {
            Hue hue = Hue.series(legend.size());
            boolean dotted = curve[0].length < SMOOTH_POINTS || curve[0][curve[0].length - 1] == 0;
            int dashing = Hue.round(legend.size());
            XYLineAndShapeRenderer renderer = Plots.lineRenderer(pen.look(), hue, dotted);
            renderer.setSeriesStroke(0, pen.look().curve(dashing));
            add(plot, legend.size(), curve[0], curve[1], renderer);
            legend.add(new Pen.Swatch(pen.fit(label, pen.look().small(), size.getWidth() / 2), hue, dashing));
        });
        double top = pen.px(16);
        double titleWidth = pen.text(titles.get(0), pen.look().strong(), Hue.TEXT, pen.px(16), top, Pen.LEFT);
        for (List<Pen.Swatch> row : pen.legendRows(legend, size.getWidth() - titleWidth - pen.px(48))) {
            pen.legend(row, size.getWidth() - pen.px(24) - pen.legendWidth(row), top);
            top += pen.px(18);
        }
        finish(
                pen,
                plot,
                area(
                        pen,
                        pen.px(16 + PanePlot.VALUE_AXIS),
                        Math.max(top, pen.px(34)),
                        size.getWidth(),
                        size.getHeight()),
                titles.get(1));
    }

    static Rectangle2D area(Pen pen, double left, double top, double width, double height) {
        return new Rectangle2D.Double(
                left, top, Math.max(1, width - left - pen.px(28)), Math.max(1, height - top - pen.px(BOTTOM)));
    }

    static void add(XYPlot plot, int index, double[] xs, double[] ys, XYItemRenderer renderer) {
        DefaultXYDataset data = new DefaultXYDataset();
        data.addSeries("", new double[][] {xs, ys});
        plot.setDataset(index, data);
        plot.setRenderer(index, renderer);
    }

    static void finish(Pen pen, XYPlot plot, Rectangle2D area, String axisTitle) {
        Plots.draw(pen, plot, area);
        pen.text(
                axisTitle,
                pen.look().small(),
                Hue.MUTED,
                area.getCenterX(),
                area.getMaxY() + pen.px(BOTTOM - 12),
                Pen.CENTRE);
    }
}
