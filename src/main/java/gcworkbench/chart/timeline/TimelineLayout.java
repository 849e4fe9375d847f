package gcworkbench.chart.timeline;

import gcworkbench.analysis.Narration;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.timeline.layer.ConcurrentLane;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.model.Recording;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.run.Mark;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A timeline at one size, with its scales settled. */
public final class TimelineLayout {
    private final Recording recording;
    private final ChartTheme theme;
    private final TimeRange range;
    private final Rectangle2D phases;
    private final List<PanePlot> plots;
    private final List<Mark> marks;

    TimelineLayout(Recording recording, ChartTheme theme, TimeRange range, Rectangle2D phases, List<PanePlot> plots) {
        this.recording = recording;
        this.theme = theme;
        this.range = range;
        this.phases = phases;
        this.plots = plots;
        marks = recording.marks();
    }

    /** Whether a frame of the other can be brought up to date by drawing only the data that is new. */
    public boolean continues(TimelineLayout other) {
        return theme.equals(other.theme) && plots.equals(other.plots) && marks.equals(other.marks);
    }

    public ChartTheme theme() {
        return theme;
    }

    public TimeRange range() {
        return range;
    }

    /** From the first pane's top to the last one's bottom. */
    public Rectangle2D dataArea() {
        return plots.stream()
                .map(PanePlot::area)
                .reduce(Rectangle2D::createUnion)
                .orElse(phases);
    }

    /** Whether the point lies on the Pauses chart, on a bar of this height or just above it. */
    public boolean isOnBar(double y, double millis) {
        return plots.stream()
                .filter(plot -> plot.pane().equals(Panes.PAUSES))
                .anyMatch(plot -> y <= plot.area().getMaxY() + theme.px(ConcurrentLane.DEPTH)
                        && y
                                >= plot.area().getMaxY()
                                        - plot.area().getHeight()
                                                * Math.min(
                                                        1, millis / plot.scale().top())
                                        - theme.px(8));
    }

    public Rectangle2D phaseArea() {
        return phases;
    }

    public double x(double time) {
        return phases.getX() + (time - range.from()) / range.length() * phases.getWidth();
    }

    public double time(double x) {
        return range.from() + (x - phases.getX()) / phases.getWidth() * range.length();
    }

    public void draw(ChartGraphics graphics) {
        if (graphics.shows(phases.getMinY(), phases.getMaxY())) {
            drawPhases(graphics);
        }
        drawPanes(graphics);
    }

    /** With the marks on them. */
    void drawPanes(ChartGraphics graphics) {
        plots.forEach(plot -> plot.draw(graphics));
        drawMarks(graphics);
    }

    /** A phase's label goes in its longest stretch between holds. */
    private void drawPhases(ChartGraphics graphics) {
        TimeRange recorded = recording.range().within(range);
        List<TimeRange> holds = recording.workload().holds().stream()
                .map(held -> held.range().within(recorded))
                .toList();
        for (WorkloadTimeline.PhaseSpan phase : recording.workload().phases()) {
            TimeRange shown = phase.range(recorded.to()).within(recorded);
            TimeRange free = new TimeRange(shown.from(), shown.from());
            double from = shown.from();
            for (TimeRange hold : Stream.concat(holds.stream(), Stream.of(new TimeRange(shown.to(), shown.to())))
                    .toList()) {
                TimeRange inside = hold.within(shown);
                free = inside.from() - from > free.length() ? new TimeRange(from, inside.from()) : free;
                from = inside.to();
            }
            chip(graphics, shown, phase.measured() ? ChartColor.PHASE : ChartColor.TRACK);
            // While the axis runs ahead of the data, there may be more room beyond its end.
            TimeRange ahead = new TimeRange(recorded.to(), range.to());
            boolean lasts = phase.end() == null;
            String text = lasts ? Narration.progress(recording, phase) : phase.name();
            boolean fits = graphics.width(text, theme.small()) + graphics.px(12) < x(free.to()) - x(free.from());
            label(graphics, lasts && !fits && ahead.length() > free.length() ? ahead : free, text);
        }
        for (TimeRange hold : holds) {
            chip(graphics, hold, ChartColor.HELD_LABEL);
            label(graphics, hold, "Paused");
        }
    }

    private void chip(ChartGraphics graphics, TimeRange time, ChartColor color) {
        double width = x(time.to()) - x(time.from());
        if (width > 0.5) {
            graphics.rounded(color, x(time.from()), phases.getY(), Math.max(1, width - 1), phases.getHeight(), 4);
        }
    }

    private void label(ChartGraphics graphics, TimeRange time, String text) {
        String shown = graphics.fit(text, theme.small(), x(time.to()) - x(time.from()) - graphics.px(12));
        graphics.text(
                shown,
                theme.small(),
                ChartColor.TEXT,
                x(time.from()) + graphics.px(7),
                phases.getCenterY(),
                ChartGraphics.LEFT);
    }

    /** Labels that would collide go one below the other. */
    private void drawMarks(ChartGraphics graphics) {
        Rectangle2D data = dataArea();
        double[] rowEnds = new double[4];
        double lastX = Double.NEGATIVE_INFINITY;
        for (Mark mark : marks.stream()
                .filter(each -> range.contains(each.time()))
                .sorted(Comparator.comparingDouble(Mark::time))
                .toList()) {
            double x = x(mark.time());
            if (x - lastX < 1 && mark.kind() != Mark.Kind.NOTE) {
                continue;
            }
            lastX = x;
            ChartColor color = mark.kind() == Mark.Kind.CODE_CACHE_FULL ? ChartColor.RED : ChartColor.MUTED;
            graphics.g().setColor(theme.color(color));
            graphics.g().setStroke(theme.line(1));
            plots.forEach(plot -> graphics.g()
                    .draw(new Line2D.Double(
                            x, plot.area().getMinY(), x, plot.area().getMaxY())));

            String text = graphics.fit(mark.text(), theme.small(), data.getWidth() / 2);
            double width = graphics.width(text, theme.small()) + graphics.px(12);
            double left = x + width > data.getMaxX() ? x - width : x;
            OptionalInt row = IntStream.range(0, rowEnds.length)
                    .filter(index -> rowEnds[index] <= left)
                    .findFirst();
            if (row.isPresent()) {
                rowEnds[row.getAsInt()] = left + width;
                double top = data.getY() + graphics.px(6 + 22 * row.getAsInt());
                graphics.card(color, new Rectangle2D.Double(left, top, width, graphics.px(19)), 3);
                graphics.text(
                        text,
                        theme.small(),
                        ChartColor.TEXT,
                        left + graphics.px(6),
                        top + graphics.px(9.5),
                        ChartGraphics.LEFT);
            }
        }
    }
}
