package gcworkbench.chart.timeline;

import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.canvas.Scale;
import gcworkbench.chart.timeline.pane.Pane;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The same pane of several recordings, on shared axes. */
public record SideBySide(List<String> labels, List<Recording> recordings, List<Pane> panes) implements Picture {
    @Override
    public void draw(ChartGraphics graphics, double width, double height) {
        if (recordings.isEmpty()) {
            graphics.text(
                    "No run has finished yet",
                    graphics.theme().body(),
                    ChartColor.MUTED,
                    width / 2,
                    height / 2,
                    ChartGraphics.CENTRE);
            return;
        }
        double length = Math.max(
                1e-3,
                recordings.stream()
                        .mapToDouble(run -> run.range().length())
                        .max()
                        .orElse(0));
        int columns = panes.size() > 1
                ? recordings.size()
                : (int) Math.ceil(recordings.size() / Math.max(1, Math.floor(height / graphics.px(130))));
        int lines = (recordings.size() + columns - 1) / columns;
        double cellWidth = (width - graphics.px(16)) / columns;
        double cellHeight = height / lines;
        double paneHeight = Math.max(
                1, (cellHeight - graphics.px(PanePlot.TIME_AXIS)) / panes.size() - graphics.px(PanePlot.HEADER));
        List<List<PanePlot>> plots = recordings.stream()
                .<List<PanePlot>>map(run -> new ArrayList<>())
                .toList();
        for (int row = 0; row < panes.size(); row++) {
            Pane pane = panes.get(row);
            double max = recordings.stream()
                    .mapToDouble(run -> PanePlot.max(run, pane, run.range()))
                    .max()
                    .orElse(0);
            Scale scale = PanePlot.scale(graphics.theme(), pane, max, paneHeight);
            for (int index = 0; index < recordings.size(); index++) {
                Recording run = recordings.get(index);
                int line = index / columns;
                Rectangle2D area = new Rectangle2D.Double(
                        Math.round(index % columns * cellWidth + graphics.px(16 + PanePlot.VALUE_AXIS)),
                        Math.round(line * cellHeight + row * paneHeight + (row + 1) * graphics.px(PanePlot.HEADER)),
                        Math.max(1, Math.round(cellWidth - graphics.px(20 + PanePlot.VALUE_AXIS))),
                        Math.round(paneHeight));
                TimeRange range = new TimeRange(run.range().from(), run.range().from() + length);
                String heading = labels.get(index) + ": " + pane.heading(run, scale);
                plots.get(index)
                        .add(new PanePlot(
                                run,
                                pane,
                                heading,
                                pane.layers(run),
                                range,
                                scale,
                                area,
                                row + 1 == panes.size()
                                        ? Optional.of(new TimeAxis(new TimeLabels(run, false), range))
                                        : Optional.empty()));
            }
        }
        for (int index = 0; index < recordings.size(); index++) {
            PanePlot first = plots.get(index).get(0);
            new TimelineLayout(recordings.get(index), graphics.theme(), first.range(), first.area(), plots.get(index))
                    .drawPanes(graphics);
        }
    }
}
