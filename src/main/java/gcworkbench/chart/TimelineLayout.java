package gcworkbench.chart;

import gcworkbench.analysis.Narration;
import gcworkbench.model.Activity;
import gcworkbench.model.Mark;
import gcworkbench.model.Recording;
import gcworkbench.model.TimeRange;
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
    private final Look look;
    private final TimeRange range;
    private final Rectangle2D phases;
    private final List<PanePlot> plots;
    private final List<Mark> marks;

    TimelineLayout(Recording recording, Look look, TimeRange range, Rectangle2D phases, List<PanePlot> plots) {
        this.recording = recording;
        this.look = look;
        this.range = range;
        this.phases = phases;
        this.plots = plots;
        marks = recording.marks();
    }

    /** Whether a frame of the other can be brought up to date by drawing only the data that is new. */
    public boolean continues(TimelineLayout other) {
        return look.equals(other.look) && plots.equals(other.plots) && marks.equals(other.marks);
    }

    public Look look() {
        return look;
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

    public Rectangle2D phaseArea() {
        return phases;
    }

    public double x(double time) {
        return phases.getX() + (time - range.from()) / range.length() * phases.getWidth();
    }

    public double time(double x) {
        return range.from() + (x - phases.getX()) / phases.getWidth() * range.length();
    }

    public void draw(Pen pen) {
        if (pen.shows(phases.getMinY(), phases.getMaxY())) {
            drawPhases(pen);
        }
        plots.forEach(plot -> plot.draw(pen));
        drawMarks(pen);
    }

    /** A phase's label goes in its longest stretch between holds. */
    private void drawPhases(Pen pen) {
        TimeRange recorded = recording.range().within(range);
        List<TimeRange> holds = recording.activity().holds().stream()
                .map(held -> held.range().within(recorded))
                .toList();
        for (Activity.Stretch phase : recording.activity().phases()) {
            TimeRange shown = phase.range(recorded.to()).within(recorded);
            TimeRange free = new TimeRange(shown.from(), shown.from());
            double from = shown.from();
            for (TimeRange hold : Stream.concat(holds.stream(), Stream.of(new TimeRange(shown.to(), shown.to())))
                    .toList()) {
                TimeRange inside = hold.within(shown);
                free = inside.from() - from > free.length() ? new TimeRange(from, inside.from()) : free;
                from = inside.to();
            }
            chip(pen, shown, phase.measured() ? Hue.PHASE : Hue.TRACK);
            // While the axis runs ahead of the data, there may be more room beyond its end.
            TimeRange ahead = new TimeRange(recorded.to(), range.to());
            boolean lasts = phase.end() == null;
            String text = lasts ? Narration.progress(recording, phase) : phase.name();
            boolean fits = pen.width(text, look.small()) + pen.px(12) < x(free.to()) - x(free.from());
            label(pen, lasts && !fits && ahead.length() > free.length() ? ahead : free, text);
        }
        for (TimeRange hold : holds) {
            chip(pen, hold, Hue.HELD_LABEL);
            label(pen, hold, "Paused");
        }
    }

    private void chip(Pen pen, TimeRange time, Hue hue) {
        double width = x(time.to()) - x(time.from());
        if (width > 0.5) {
            pen.rounded(hue, x(time.from()), phases.getY(), Math.max(1, width - 1), phases.getHeight(), 4);
        }
    }

    private void label(Pen pen, TimeRange time, String text) {
        String shown = pen.fit(text, look.small(), x(time.to()) - x(time.from()) - pen.px(12));
        pen.text(shown, look.small(), Hue.TEXT, x(time.from()) + pen.px(7), phases.getCenterY(), Pen.LEFT);
    }

    /** Labels that would collide go one below the other. */
    private void drawMarks(Pen pen) {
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
            Hue hue = mark.kind() == Mark.Kind.CODE_CACHE_FULL ? Hue.RED : Hue.MUTED;
            pen.g().setColor(look.color(hue));
            pen.g().setStroke(look.line(1));
            plots.forEach(plot -> pen.g()
                    .draw(new Line2D.Double(
                            x, plot.area().getMinY(), x, plot.area().getMaxY())));

            String text = pen.fit(mark.text(), look.small(), data.getWidth() / 2);
            double width = pen.width(text, look.small()) + pen.px(12);
            double left = x + width > data.getMaxX() ? x - width : x;
            OptionalInt row = IntStream.range(0, rowEnds.length)
                    .filter(index -> rowEnds[index] <= left)
                    .findFirst();
            if (row.isPresent()) {
                rowEnds[row.getAsInt()] = left + width;
                double top = data.getY() + pen.px(6 + 22 * row.getAsInt());
                pen.card(hue, new Rectangle2D.Double(left, top, width, pen.px(19)), 3);
                pen.text(text, look.small(), Hue.TEXT, left + pen.px(6), top + pen.px(9.5), Pen.LEFT);
            }
        }
    }
}
