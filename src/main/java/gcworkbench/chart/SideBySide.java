package gcworkbench.chart;

import gcworkbench.model.Recording;
import gcworkbench.model.TimeRange;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** The same pane of several recordings, on shared axes. */
public record SideBySide(List<String> labels, List<Recording> recordings, List<Pane> panes) implements Picture {
    @Override
    public void draw(Pen pen, double width, double height) {
        if (recordings.isEmpty()) {
            pen.text("No run has finished yet", pen.look().body(), Hue.MUTED, width / 2, height / 2, Pen.CENTRE);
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
                : (int) Math.ceil(recordings.size() / Math.max(1, Math.floor(height / pen.px(130))));
        int lines = (recordings.size() + columns - 1) / columns;
        double cellWidth = (width - pen.px(16)) / columns;
        double cellHeight = height / lines;
        double paneHeight =
                Math.max(1, (cellHeight - pen.px(PanePlot.TIME_AXIS)) / panes.size() - pen.px(PanePlot.HEADER));
        for (int row = 0; row < panes.size(); row++) {
            Pane pane = panes.get(row);
            double max = recordings.stream()
                    .mapToDouble(run -> PanePlot.max(run, pane, run.range()))
                    .max()
                    .orElse(0);
            Scale scale = PanePlot.scale(pen.look(), pane, max, paneHeight);
            for (int index = 0; index < recordings.size(); index++) {
                Recording run = recordings.get(index);
                int line = index / columns;
                Rectangle2D area = new Rectangle2D.Double(
                        Math.round(index % columns * cellWidth + pen.px(16 + PanePlot.VALUE_AXIS)),
                        Math.round(line * cellHeight + row * paneHeight + (row + 1) * pen.px(PanePlot.HEADER)),
                        Math.max(1, Math.round(cellWidth - pen.px(20 + PanePlot.VALUE_AXIS))),
                        Math.round(paneHeight));
                TimeRange range = new TimeRange(run.range().from(), run.range().from() + length);
                String heading = labels.get(index) + ": " + pane.heading(run, scale);
                new PanePlot(run, pane, heading, pane.layers(run), range, scale, area, row + 1 == panes.size())
                        .draw(pen);
            }
        }
    }
}
