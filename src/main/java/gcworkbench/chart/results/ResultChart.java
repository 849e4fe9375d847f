package gcworkbench.chart.results;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.canvas.Plots;
import gcworkbench.chart.canvas.Scale;
import gcworkbench.chart.timeline.PanePlot;
import gcworkbench.model.Recording;
import gcworkbench.workload.Results;
import gcworkbench.workload.Table;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.XYBarDataset;

/** The picture of any scenario's result table: a plot for each unit among its drawn columns, over one row axis. */
public record ResultChart(Table table, List<double[]> rows) implements Picture {
    private static final List<ChartColor> COLORS =
            List.of(ChartColor.EDEN, ChartColor.OLD, ChartColor.GREEN, ChartColor.SURVIVOR, ChartColor.VIOLET);
    private static final double ROW_AXIS = 42;

    /** Those of the recording's tables that have a picture. */
    public static List<ResultChart> of(Recording recording) {
        Results results = recording.results();
        return results.tables().stream()
                .filter(Table::isCharted)
                .map(table -> new ResultChart(table, results.rows(table)))
                .toList();
    }

    /** The drawn columns, by unit. */
    private Collection<List<Integer>> plots() {
        return IntStream.range(0, table.fields().size())
                .filter(column ->
                        field(column).role() == Table.Role.BARS || field(column).role() == Table.Role.LINE)
                .boxed()
                .collect(Collectors.groupingBy(column -> field(column).unit(), LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** In pixels at the normal zoom. */
    public int preferredHeight() {
        return (int) ROW_AXIS + 135 * plots().size();
    }

    private Table.Field field(int column) {
        return table.fields().get(column);
    }

    private double x(int row) {
        int axis = table.indexOf(Table.Role.AXIS);
        return axis < 0 || !Double.isFinite(rows.get(row)[axis]) ? row + 1 : rows.get(row)[axis];
    }

    @Override
    public void draw(ChartGraphics graphics, double width, double height) {
        Collection<List<Integer>> plots = plots();
        double left = graphics.px(14);
        double each = (height - graphics.px(ROW_AXIS)) / plots.size();
        int index = 0;
        for (List<Integer> columns : plots) {
            double top = index * each + graphics.px(PanePlot.HEADER);
            Rectangle2D area = new Rectangle2D.Double();
            area.setFrameFromDiagonal(
                    left + graphics.px(PanePlot.VALUE_AXIS), top, width - left, Math.max(top + 1, (index + 1) * each));
            drawPlot(graphics, columns, area, ++index == plots.size());
        }
        int axis = table.indexOf(Table.Role.AXIS);
        String label = axis < 0 ? table.rowName() : field(axis).label();
        graphics.text(
                label,
                graphics.theme().small(),
                ChartColor.MUTED,
                (width + graphics.px(PanePlot.VALUE_AXIS)) / 2,
                height - graphics.px(12),
                ChartGraphics.CENTRE);
    }

    private void drawPlot(ChartGraphics graphics, List<Integer> columns, Rectangle2D area, boolean hasRowAxis) {
        ChartTheme theme = graphics.theme();
        double max = rows.stream()
                .flatMapToDouble(row -> columns.stream().mapToDouble(column -> row[column]))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
        Scale scale = Scale.of(max, field(columns.get(0)).unit(), (int)
                Math.max(1, Math.min(6, area.getHeight() / graphics.px(30))));
        DoubleSummaryStatistics xs =
                IntStream.range(0, rows.size()).mapToDouble(this::x).summaryStatistics();
        double span = xs.getMax() - xs.getMin() + 1.4;
        NumberAxis across = Plots.axis(
                xs.getMin() - 0.7,
                xs.getMax() + 0.7,
                Math.max(1, Scale.roundStep(span * graphics.px(40) / area.getWidth())),
                Scale::tickText);
        across.setTickLabelsVisible(hasRowAxis);
        XYPlot plot = Plots.plot(theme, across, Plots.axis(scale));

        List<ChartGraphics.Swatch> legend = new ArrayList<>();
        // Lines go in front of bars.
        for (int column : columns.stream()
                .sorted(Comparator.comparing(each -> field(each).role()))
                .toList()) {
            boolean bars = field(column).role() == Table.Role.BARS;
            ChartColor color = bars
                    ? COLORS.get(legend.size() % COLORS.size())
                    : columns.size() == 1 ? ChartColor.VIOLET : ChartColor.TEXT;
            DefaultXYDataset data = new DefaultXYDataset();
            int[] known = IntStream.range(0, rows.size())
                    .filter(row -> Double.isFinite(rows.get(row)[column]))
                    .toArray();
            data.addSeries("", new double[][] {
                Arrays.stream(known).mapToDouble(this::x).toArray(),
                Arrays.stream(known).mapToDouble(row -> rows.get(row)[column]).toArray()
            });
            plot.setDataset(legend.size(), bars ? new XYBarDataset(data, 0.72) : data);
            plot.setRenderer(
                    legend.size(),
                    bars ? barRenderer(theme.color(color)) : Plots.lineRenderer(theme, color, rows.size() == 1));
            legend.add(new ChartGraphics.Swatch(field(column).label(), color));
        }
        String title = columns.size() == 1 ? legend.remove(0).label() : "";
        addMarks(theme, plot, legend);
        graphics.header(
                !title.isEmpty() ? scale.titled(title) : scale.symbol().isEmpty() ? "Count" : scale.symbol(),
                legend,
                area.getX() - graphics.px(PanePlot.VALUE_AXIS),
                area.getMaxX(),
                area.getY() - graphics.px(15));
        Plots.draw(graphics, plot, area);
    }

    private void addMarks(ChartTheme theme, XYPlot plot, List<ChartGraphics.Swatch> legend) {
        int column = table.indexOf(Table.Role.MARK);
        int[] marked = IntStream.range(0, rows.size())
                .filter(row -> column >= 0 && rows.get(row)[column] != 0)
                .toArray();
        for (int row : marked) {
            IntervalMarker marker = new IntervalMarker(x(row) - 0.5, x(row) + 0.5, theme.faded(ChartColor.RED, 0.45f));
            marker.setOutlinePaint(null);
            plot.addDomainMarker(marker, org.jfree.chart.ui.Layer.BACKGROUND);
        }
        if (marked.length > 0) {
            legend.add(0, new ChartGraphics.Swatch(field(column).label(), ChartColor.RED));
        }
    }

    private static XYBarRenderer barRenderer(Color color) {
        XYBarRenderer renderer = new XYBarRenderer();
        renderer.setBarPainter(new StandardXYBarPainter());
        renderer.setShadowVisible(false);
        renderer.setSeriesPaint(0, color);
        return renderer;
    }
}
