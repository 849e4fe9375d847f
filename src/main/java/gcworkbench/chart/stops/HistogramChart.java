package gcworkbench.chart.stops;

import gcworkbench.analysis.stops.StopHistogram;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.canvas.Scale;
import gcworkbench.chart.timeline.pane.PausesPane;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.workload.Unit;
import java.awt.Font;
import java.util.List;
import java.util.Map;

/** A bar for each range of lengths, split by kind. Each has its count beside it, since the rare, long stops matter most. */
public record HistogramChart(StopHistogram histogram) implements Picture {
    /** In pixels at the normal zoom. */
    private static final double HEADER = 34;

    private static final double ROW = 22;
    private static final double LABELS = 132;
    private static final double COUNTS = 70;

    public int preferredHeight() {
        return (int) (HEADER + ROW * histogram.bins().size() + 8);
    }

    @Override
    public void draw(ChartGraphics graphics, double width, double height) {
        List<StopHistogram.Bin> bins = histogram.bins();
        List<ChartGraphics.Swatch> legend = bins.stream()
                .flatMap(bin -> bin.counts().keySet().stream())
                .distinct()
                .sorted()
                .map(kind -> new ChartGraphics.Swatch(kind.label(), PausesPane.colorOf(kind)))
                .toList();
        graphics.header("Number by duration", legend, graphics.px(4), width - graphics.px(4), graphics.px(16));
        double perEvent = (width - graphics.px(LABELS + COUNTS))
                / bins.stream().mapToInt(StopHistogram.Bin::total).max().orElse(1);
        Font font = graphics.theme().small();
        for (int index = 0; index < bins.size(); index++) {
            // The longest come first, so that a low window cuts off those that matter least.
            StopHistogram.Bin bin = bins.get(bins.size() - 1 - index);
            double y = graphics.px(HEADER + ROW * (index + 0.5));
            double x = graphics.px(LABELS);
            graphics.text(
                    Scale.tickText(bin.fromMillis()) + " to " + Scale.tickText(bin.toMillis()) + " ms",
                    font,
                    ChartColor.MUTED,
                    x - graphics.px(10),
                    y,
                    ChartGraphics.RIGHT);
            for (Map.Entry<GcEvent.Kind, Integer> part : bin.counts().entrySet()) {
                double length = Math.max(graphics.px(2), part.getValue() * perEvent);
                graphics.rounded(PausesPane.colorOf(part.getKey()), x, y - graphics.px(7), length, graphics.px(14), 0);
                x += length;
            }
            graphics.text(
                    Unit.number(bin.total()),
                    font,
                    bin.total() == 0 ? ChartColor.MUTED : ChartColor.TEXT,
                    x + graphics.px(6),
                    y,
                    ChartGraphics.LEFT);
        }
    }
}
