package gcworkbench.chart.stops;

import gcworkbench.analysis.stops.ExplainedStop;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.timeline.pane.PausesPane;
import gcworkbench.workload.Unit;
import java.awt.Font;
import java.util.List;
import java.util.stream.DoubleStream;

/** A bar for each phase of one stop or cycle, with a tick at that phase's median over the events of its kind. */
public record PhaseChart(ExplainedStop stop) implements Picture {
    /** In pixels at the normal zoom. */
    private static final double ROW = 22;

    private static final double NUMBER_COLUMN = 68;
    private static final double INDENT = 12;

    public int preferredHeight() {
        return (int) (ROW * (stop.phases().size() + 1));
    }

    @Override
    public void draw(ChartGraphics graphics, double width, double height) {
        Font font = graphics.theme().body();
        Font small = graphics.theme().small();
        List<ExplainedStop.PhaseTime> phases = stop.phases();
        double own = width - graphics.px(NUMBER_COLUMN);
        double barsEnd = own - graphics.px(NUMBER_COLUMN);
        double barsStart = graphics.px(10)
                + Math.min(
                        0.68 * barsEnd,
                        phases.stream()
                                .mapToDouble(phase ->
                                        graphics.px(INDENT * phase.depth()) + graphics.width(phase.name(), font))
                                .max()
                                .orElse(0));
        double longest = phases.stream()
                .flatMapToDouble(phase -> DoubleStream.of(phase.millis(), phase.medianMillis()))
                .filter(millis -> millis > 0)
                .max()
                .orElse(1);
        double perMilli = (barsEnd - barsStart) / longest;

        double y = graphics.px(ROW / 2);
        graphics.text("Phases", graphics.theme().strong(), ChartColor.TEXT, 0, y, ChartGraphics.LEFT);
        graphics.text("This one", small, ChartColor.MUTED, own, y, ChartGraphics.RIGHT);
        graphics.text("Median", small, ChartColor.MUTED, width, y, ChartGraphics.RIGHT);
        for (ExplainedStop.PhaseTime phase : phases) {
            y += graphics.px(ROW);
            double indent = graphics.px(INDENT * phase.depth());
            graphics.text(
                    graphics.fit(phase.name(), font, barsStart - indent - graphics.px(6)),
                    font,
                    phase.depth() == 0 ? ChartColor.TEXT : ChartColor.MUTED,
                    indent,
                    y,
                    ChartGraphics.LEFT);
            graphics.rounded(
                    PausesPane.colorOf(stop.event().kind()),
                    barsStart,
                    y - graphics.px(6),
                    Math.max(1, phase.millis() * perMilli),
                    graphics.px(12),
                    2);
            graphics.text(Unit.MILLIS.format(phase.millis()), font, ChartColor.TEXT, own, y, ChartGraphics.RIGHT);
            if (!Double.isNaN(phase.medianMillis())) {
                graphics.rounded(
                        ChartColor.TEXT,
                        barsStart + phase.medianMillis() * perMilli - graphics.px(1),
                        y - graphics.px(8),
                        graphics.px(2),
                        graphics.px(16),
                        0);
                graphics.text(
                        Unit.MILLIS.format(phase.medianMillis()),
                        font,
                        ChartColor.MUTED,
                        width,
                        y,
                        ChartGraphics.RIGHT);
            }
        }
    }
}
