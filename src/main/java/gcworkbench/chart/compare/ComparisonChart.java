package gcworkbench.chart.compare;

import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.statistics.Histogram;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.canvas.Plots;
import gcworkbench.chart.canvas.Scale;
import gcworkbench.chart.timeline.SideBySide;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.ExperimentMatrix;
import gcworkbench.experiment.MeasuredRun;
import gcworkbench.experiment.Variant;
import gcworkbench.experiment.setup.Label;
import gcworkbench.experiment.setup.Setting;
import gcworkbench.model.Recording;
import gcworkbench.workload.Unit;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The pictures of a comparison. */
public enum ComparisonChart {
    REPEATS("repeats", "Repeats"),
    HEAP("heap", "Heap"),
    PAUSES("pauses", "Pause percentiles"),
    TRADE_OFF("trade-off", "Time against space");

    private static final double[] PERCENTILE_TICKS = DoubleStream.of(1, 2, 4, 10, 20, 50, 100, 1e3, 1e4, 1e5, 1e6)
            .map(Math::log10)
            .toArray();

    private final String id;
    private final String title;

    ComparisonChart(String id, String title) {
        this.id = id;
        this.title = title;
    }

    /** Those that say something about this comparison, the most telling first. */
    public static List<ComparisonChart> availableFor(Comparison comparison) {
        List<ComparisonChart> charts = new ArrayList<>();
        if (bySetUp(comparison).values().stream()
                .anyMatch(line ->
                        line.stream().map(ComparisonChart::heapBytes).distinct().count() > 2)) {
            charts.add(TRADE_OFF);
        }
        if (!RepeatsChart.withRuns(comparison, 2).isEmpty()) {
            charts.add(REPEATS);
        }
        Collections.addAll(charts, HEAP, PAUSES);
        return charts;
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    /** May read runs again, and so is not for the Swing thread. */
    public Picture of(Comparison comparison) {
        return switch (this) {
            case REPEATS -> new RepeatsChart(comparison);
            case HEAP -> timelines(comparison);
            case PAUSES -> percentiles(comparison);
            case TRADE_OFF -> tradeOff(comparison);
        };
    }

    /** The first run of each variant. A pair also gets the pane that its scenario is about, or else the pauses. */
    private static Picture timelines(Comparison comparison) {
        List<Variant> shown = drawn(comparison).stream()
                .filter(variant -> !variant.attempts().isEmpty())
                .toList();
        List<Recording> runs = new ArrayList<>();
        try {
            for (Variant variant : shown) {
                runs.add(variant.attempts().get(0).recording());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new SideBySide(
                shown.stream().map(Variant::label).toList(),
                runs,
                runs.size() == 2 ? List.of(Panes.HEAP, Panes.besideHeap(runs.get(0))) : List.of(Panes.HEAP));
    }

    /** No chart has room for more variants than an experiment can have. */
    static List<Variant> drawn(Comparison comparison) {
        return comparison.variants().stream()
                .limit(ExperimentMatrix.MAX_VARIANTS)
                .toList();
    }

    /** 90%, 99% and 99.9% are equally far apart, which gives the rare, long pauses room. */
    private static Picture percentiles(Comparison comparison) {
        Map<String, double[][]> curves = new LinkedHashMap<>();
        for (Variant variant : drawn(comparison)) {
            Histogram pauses = Histogram.sum(
                    variant.attempts().stream().map(MeasuredRun::pauses).toList());
            double count = (double) pauses.count();
            double[] xs = IntStream.rangeClosed(0, count == 0 ? -1 : Curves.SMOOTH_POINTS)
                    .mapToDouble(step -> Math.log10(count) * step / Curves.SMOOTH_POINTS)
                    .toArray();
            double[] ys = Arrays.stream(xs)
                    .map(x -> Math.log10(pauses.valueAt((long) (count * (1 - Math.pow(10, -x)) + 1e-6))))
                    .toArray();
            curves.put(variant.label(), new double[][] {xs, ys});
        }
        DoubleSummaryStatistics ys = Curves.extent(curves, 1);
        double[] inEachDecade = ys.getMax() - ys.getMin() < 2 ? new double[] {1, 2, 5} : new double[] {1};
        double[] pauseTicks = IntStream.range(-3, 7)
                .boxed()
                .flatMapToDouble(power -> Arrays.stream(inEachDecade).map(factor -> power + Math.log10(factor)))
                .toArray();
        return (graphics, width, height) -> Curves.draw(
                graphics,
                curves,
                Plots.axis(
                        0,
                        Math.max(1, Curves.extent(curves, 0).getMax()),
                        PERCENTILE_TICKS,
                        x -> Scale.tickText(100 - 100 * Math.pow(10, -x)) + "%"),
                Plots.axis(
                        Math.floor(ys.getMin()),
                        Math.floor(ys.getMax()) + 1,
                        pauseTicks,
                        y -> Scale.tickText(Math.pow(10, y))),
                List.of("Pause (ms, log scale)", "Percentile of all pauses in measured phases. Stalls are not pauses."),
                new Rectangle2D.Double(0, 0, width, height));
    }

    /** Time per unit of work, as a multiple of the best, against the heap's size. */
    private static Picture tradeOff(Comparison comparison) {
        ToDoubleFunction<Variant> rate =
                variant -> variant.spread(Figures.WORK_RATE).median();
        Map<String, List<Variant>> lines = bySetUp(comparison);
        double best = lines.values().stream()
                .flatMap(List::stream)
                .mapToDouble(rate)
                .max()
                .orElse(1);
        Map<String, double[][]> curves = new LinkedHashMap<>();
        lines.forEach((label, line) -> curves.put(label, new double[][] {
            line.stream().mapToDouble(ComparisonChart::heapBytes).toArray(),
            line.stream()
                    .mapToDouble(variant -> best / rate.applyAsDouble(variant))
                    .toArray()
        }));
        Scale heap = Scale.of(Curves.extent(curves, 0).getMax(), Unit.BYTES, 10);
        return (graphics, width, height) -> Curves.draw(
                graphics,
                curves,
                Plots.axis(heap),
                Plots.axis(Scale.of(Curves.extent(curves, 1).getMax(), Unit.COUNT, 6)),
                List.of("Time, as a multiple of the best", heap.titled("Heap")),
                new Rectangle2D.Double(0, 0, width, height));
    }

    /** The variants that differ only in their heap, named by their other settings, from the smallest heap up. */
    private static Map<String, List<Variant>> bySetUp(Comparison comparison) {
        Map<String, List<Variant>> lines = new LinkedHashMap<>();
        for (Variant variant : comparison.variants()) {
            if (variant.failure().isEmpty() && variant.values(Figures.WORK_RATE).length > 0 && heapBytes(variant) > 0) {
                Label rest = variant.name().without(Setting.Kind.HEAP);
                lines.computeIfAbsent(
                                (rest.equals(Label.NONE)
                                                ? variant.runs()
                                                        .get(0)
                                                        .name(false)
                                                        .map(comparison.filter())
                                                : rest)
                                        .text(),
                                label -> new ArrayList<>())
                        .add(variant);
            }
        }
        lines.values().forEach(line -> line.sort(Comparator.comparingDouble(ComparisonChart::heapBytes)));
        return lines;
    }

    private static double heapBytes(Variant variant) {
        return variant.runs()
                .get(0)
                .spec()
                .map(spec -> (double) spec.jvm().maxHeapBytes())
                .orElse(0.0);
    }
}
