package gcworkbench.chart.compare;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.Plots;
import gcworkbench.chart.timeline.PanePlot;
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
            ChartGraphics graphics,
            Map<String, double[][]> curves,
            NumberAxis x,
            NumberAxis y,
            List<String> titles,
            Rectangle2D size) {
        XYPlot plot = Plots.plot(graphics.theme(), x, y);
        plot.setDomainGridlinesVisible(true);
        List<ChartGraphics.Swatch> legend = new ArrayList<>();
        curves.forEach((label, curve) -> {
            ChartColor color = ChartColor.series(legend.size());
            boolean dotted = curve[0].length < SMOOTH_POINTS || curve[0][curve[0].length - 1] == 0;
            int dashing = ChartColor.round(legend.size());
            XYLineAndShapeRenderer renderer = Plots.lineRenderer(graphics.theme(), color, dotted);
            renderer.setSeriesStroke(0, graphics.theme().curve(dashing));
            add(plot, legend.size(), curve[0], curve[1], renderer);
            legend.add(new ChartGraphics.Swatch(
                    graphics.fit(label, graphics.theme().small(), size.getWidth() / 2), color, dashing));
        });
        double top = graphics.px(16);
        double titleWidth = graphics.text(
                titles.get(0), graphics.theme().strong(), ChartColor.TEXT, graphics.px(16), top, ChartGraphics.LEFT);
        for (List<ChartGraphics.Swatch> row :
                graphics.legendRows(legend, size.getWidth() - titleWidth - graphics.px(48))) {
            graphics.legend(row, size.getWidth() - graphics.px(24) - graphics.legendWidth(row), top);
            top += graphics.px(18);
        }
        finish(
                graphics,
                plot,
                area(
                        graphics,
                        graphics.px(16 + PanePlot.VALUE_AXIS),
                        Math.max(top, graphics.px(34)),
                        size.getWidth(),
                        size.getHeight()),
                titles.get(1));
    }

    static Rectangle2D area(ChartGraphics graphics, double left, double top, double width, double height) {
        return new Rectangle2D.Double(
                left,
                top,
                Math.max(1, width - left - graphics.px(28)),
                Math.max(1, height - top - graphics.px(BOTTOM)));
    }

    static void add(XYPlot plot, int index, double[] xs, double[] ys, XYItemRenderer renderer) {
        DefaultXYDataset data = new DefaultXYDataset();
        data.addSeries("", new double[][] {xs, ys});
        plot.setDataset(index, data);
        plot.setRenderer(index, renderer);
    }

    static void finish(ChartGraphics graphics, XYPlot plot, Rectangle2D area, String axisTitle) {
        Plots.draw(graphics, plot, area);
        graphics.text(
                axisTitle,
                graphics.theme().small(),
                ChartColor.MUTED,
                area.getCenterX(),
                area.getMaxY() + graphics.px(BOTTOM - 12),
                ChartGraphics.CENTRE);
    }
}
