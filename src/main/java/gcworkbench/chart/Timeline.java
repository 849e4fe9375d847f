package gcworkbench.chart;

import gcworkbench.model.Recording;
import gcworkbench.model.TimeRange;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** A recording's phases and panes on one time axis. The window and the exports both draw this. */
public record Timeline(Recording recording, List<Pane> panes, TimeRange range) implements Picture {
    private static final double MARGIN = 16;
    private static final double PHASES = 26;
    private static final double LEAST_MEAN_PANE = 55;
    private static final double SHORTEST_SECONDS = 1e-4;

    public Timeline {
        range = new TimeRange(range.from(), Math.max(range.to(), range.from() + SHORTEST_SECONDS));
    }

    @Override
    public void draw(Pen pen, double width, double height) {
        layOut(pen.look(), width, height).draw(pen);
    }

    @Override
    public double leastHeight() {
        return PHASES + PanePlot.TIME_AXIS + panes.size() * (PanePlot.HEADER + LEAST_MEAN_PANE);
    }

    public TimelineLayout layOut(Look look, double width, double height) {
        double left = Math.round(look.px(MARGIN + PanePlot.VALUE_AXIS));
        double plotWidth = Math.max(1, Math.round(width - left - look.px(MARGIN + 6)));
        double y = look.px(recording.run().isPresent() ? 6 + PHASES : 2);
        double room =
                Math.max(panes.size(), height - y - look.px(PanePlot.TIME_AXIS + 2 + panes.size() * PanePlot.HEADER));
        double weights =
                panes.stream().mapToDouble(pane -> pane.weight(recording)).sum();
        List<PanePlot> plots = new ArrayList<>();
        for (Pane pane : panes) {
            y += look.px(PanePlot.HEADER);
            double paneHeight = room * pane.weight(recording) / weights;
            Rectangle2D area = new Rectangle2D.Double(left, Math.round(y), plotWidth, Math.round(paneHeight));
            Scale scale = PanePlot.scale(look, pane, PanePlot.max(recording, pane, range), paneHeight);
            List<Layer> layers = pane.layers(recording);
            String heading = layers.isEmpty() ? pane.title() : pane.heading(recording, scale);
            plots.add(new PanePlot(
                    recording, pane, heading, layers, range, scale, area, plots.size() + 1 == panes.size()));
            y += paneHeight;
        }
        Rectangle2D phases = new Rectangle2D.Double(left, look.px(10), plotWidth, look.px(19));
        return new TimelineLayout(recording, look, range, phases, plots);
    }
}
