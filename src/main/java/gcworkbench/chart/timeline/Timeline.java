package gcworkbench.chart.timeline;

import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.canvas.Scale;
import gcworkbench.chart.timeline.layer.Layer;
import gcworkbench.chart.timeline.pane.Pane;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A recording's phases and panes on one time axis. The window and the exports both draw this. */
public record Timeline(Recording recording, List<Pane> panes, TimeRange range, TimeLabels labels) implements Picture {
    private static final double MARGIN = 16;
    private static final double PHASES = 26;
    private static final double LEAST_MEAN_PANE = 55;
    private static final double SUBJECT_WEIGHT = 3.3;
    private static final double EMPTY_WEIGHT = 0.4;
    private static final double SHORTEST_SECONDS = 1e-4;

    public Timeline {
        range = new TimeRange(range.from(), Math.max(range.to(), range.from() + SHORTEST_SECONDS));
    }

    /** On the clock, if the recording has one. */
    public Timeline(Recording recording, List<Pane> panes, TimeRange range) {
        this(recording, panes, range, TimeLabels.of(recording));
    }

    @Override
    public void draw(ChartGraphics graphics, double width, double height) {
        layOut(graphics.theme(), width, height).draw(graphics);
    }

    @Override
    public double leastHeight() {
        return PHASES + PanePlot.TIME_AXIS + panes.size() * (PanePlot.HEADER + LEAST_MEAN_PANE);
    }

    public TimelineLayout layOut(ChartTheme theme, double width, double height) {
        double left = Math.round(theme.px(MARGIN + PanePlot.VALUE_AXIS));
        double plotWidth = Math.max(1, Math.round(width - left - theme.px(MARGIN + 6)));
        double y = theme.px(recording.has(Data.PHASES) ? 6 + PHASES : 2);
        double room =
                Math.max(panes.size(), height - y - theme.px(PanePlot.TIME_AXIS + 2 + panes.size() * PanePlot.HEADER));
        double weights = panes.stream().mapToDouble(this::weight).sum();
        List<PanePlot> plots = new ArrayList<>();
        for (Pane pane : panes) {
            y += theme.px(PanePlot.HEADER);
            double paneHeight = room * weight(pane) / weights;
            Rectangle2D area = new Rectangle2D.Double(left, Math.round(y), plotWidth, Math.round(paneHeight));
            Scale scale = PanePlot.scale(theme, pane, PanePlot.max(recording, pane, range), paneHeight);
            List<Layer> layers = pane.layers(recording);
            String heading = layers.isEmpty() ? pane.title() : pane.heading(recording, scale);
            plots.add(new PanePlot(
                    recording,
                    pane,
                    heading,
                    layers,
                    range,
                    scale,
                    area,
                    Optional.of(new TimeAxis(labels, range)).filter(any -> plots.size() + 1 == panes.size())));
            y += paneHeight;
        }
        Rectangle2D phases = new Rectangle2D.Double(left, theme.px(10), plotWidth, theme.px(19));
        return new TimelineLayout(recording, theme, range, phases, plots);
    }

    private double weight(Pane pane) {
        return !pane.appliesTo(recording)
                ? EMPTY_WEIGHT
                : pane.equals(Panes.subjectOf(recording)) ? SUBJECT_WEIGHT : pane.weight();
    }
}
