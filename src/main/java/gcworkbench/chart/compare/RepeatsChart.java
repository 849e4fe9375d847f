package gcworkbench.chart.compare;

import gcworkbench.analysis.figures.Figure;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.canvas.Plots;
import gcworkbench.chart.canvas.Scale;
import gcworkbench.chart.timeline.PanePlot;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.MeasuredRun;
import gcworkbench.experiment.Variant;
import gcworkbench.experiment.text.ComparisonTable;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;

/** One dot for each run, in a row for each variant and a panel for each of the main figures. */
public final class RepeatsChart implements Picture {
    private static final double REACH = 8;
    private static final double GAP = 44;

    /** Where a run was drawn, and what its dot stands for. */
    public record Dot(Point2D centre, double reach, MeasuredRun run, String text) {}

    private final Comparison comparison;
    private final List<Variant> variants;
    private final List<Figure> figures;
    private volatile List<Dot> dots = List.of();

    RepeatsChart(Comparison comparison) {
        this.comparison = comparison;
        variants = ComparisonChart.drawn(comparison);
        figures = figures(comparison);
    }

    /** Those that some variant has more than once; or if none has, those that any has. */
    private static List<Figure> figures(Comparison comparison) {
        List<Figure> repeated = withRuns(comparison, 2);
        return repeated.isEmpty() ? withRuns(comparison, 1) : repeated;
    }

    static List<Figure> withRuns(Comparison comparison, int fewest) {
        return Stream.of(Figures.WORK_RATE, Figures.TIME_STOPPED, Figures.LONGEST_PAUSE)
                .filter(figure -> comparison.variants().stream()
                        .anyMatch(variant -> variant.runsWith(figure).size() >= fewest))
                .toList();
    }

    /** The nearest dot within reach of a point, as the chart was last drawn. */
    public Optional<Dot> dotAt(Point2D point) {
        return dots.stream()
                .filter(dot -> dot.centre().distance(point) <= dot.reach())
                .min(Comparator.comparingDouble(dot -> dot.centre().distance(point)));
    }

    @Override
    public void draw(ChartGraphics graphics, double width, double height) {
        double labelWidth = Math.min(
                width / 4,
                variants.stream()
                        .mapToDouble(variant ->
                                graphics.width(variant.label(), graphics.theme().small()))
                        .max()
                        .orElse(0));
        Rectangle2D all =
                Curves.area(graphics, labelWidth + graphics.px(28), graphics.px(PanePlot.HEADER + 6), width, height);
        graphics.header("One dot for each run", List.of(), graphics.px(16), width, graphics.px(16));
        double step = (all.getWidth() + graphics.px(GAP)) / Math.max(1, figures.size());
        List<Dot> drawn = new ArrayList<>();
        for (int index = 0; index < figures.size(); index++) {
            Rectangle2D area = new Rectangle2D.Double(
                    Math.round(all.getX() + index * step),
                    all.getY(),
                    Math.max(1, step - graphics.px(GAP)),
                    all.getHeight());
            drawPanel(graphics, figures.get(index), area, index == 0 ? labelWidth : 0, drawn);
        }
        dots = drawn;
    }

    private void drawPanel(
            ChartGraphics graphics, Figure figure, Rectangle2D area, double labelWidth, List<Dot> drawn) {
        ChartTheme theme = graphics.theme();
        double max = variants.stream()
                .flatMapToDouble(variant -> Arrays.stream(variant.values(figure)))
                .max()
                .orElse(0);
        NumberAxis names = Plots.axis(
                -0.6,
                variants.size() - 0.4,
                1,
                row -> labelWidth == 0
                        ? ""
                        : graphics.fit(variants.get((int) Math.round(row)).label(), theme.small(), labelWidth + 1));
        names.setInverted(true);
        Scale scale = Scale.of(max, figure.unit(), (int) Math.max(2, Math.min(8, area.getWidth() / graphics.px(70))));
        NumberAxis values = Plots.axis(scale);
        // A dot at 0 would be cut in half.
        values.setLowerBound(
                -values.getUpperBound() * graphics.px(REACH) / Math.max(area.getWidth(), graphics.px(200)));
        XYPlot plot = Plots.plot(theme, values, names);
        plot.setDomainGridlinesVisible(true);
        for (int row = 0; row < variants.size(); row++) {
            Variant variant = variants.get(row);
            List<MeasuredRun> runs = variant.runsWith(figure);
            double[] xs = variant.values(figure);
            double[] ys = new double[xs.length];
            for (int repeat = 0; repeat < xs.length; repeat++) {
                ys[repeat] = row + 0.4 * ((repeat + 0.5) / xs.length - 0.5);
                drawn.add(new Dot(
                        new Point2D.Double(
                                values.valueToJava2D(xs[repeat], area, plot.getDomainAxisEdge()),
                                names.valueToJava2D(ys[repeat], area, plot.getRangeAxisEdge())),
                        graphics.px(REACH),
                        runs.get(repeat),
                        variant.label() + ": " + figure.labelInSentence() + " "
                                + figure.unit().format(xs[repeat])));
            }
            XYLineAndShapeRenderer renderer = Plots.lineRenderer(theme, ChartColor.series(row), true);
            renderer.setDefaultLinesVisible(false);
            Curves.add(plot, row, xs, ys, renderer);
        }
        String title = scale.titled(ComparisonTable.heading(comparison, figure))
                + (figure.better() == Figure.Better.HIGHER ? ": more is better" : ": less is better");
        Curves.finish(graphics, plot, area, graphics.fit(title, theme.small(), area.getWidth() + graphics.px(GAP)));
    }
}
