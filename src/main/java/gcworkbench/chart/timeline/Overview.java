package gcworkbench.chart.timeline;

import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.dump.DumpMarks;
import gcworkbench.chart.timeline.layer.Layer;
import gcworkbench.chart.timeline.layer.Projection;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** The whole recording's heap in a low strip, with the part that is in view standing out and one moment marked. */
public record Overview(TimeLabels labels, TimeRange visible, double marked) implements Picture {
    /** In pixels at the normal zoom. */
    public static final int HEIGHT = 72;

    private static final double LEFT = 16 + PanePlot.VALUE_AXIS;
    private static final double RIGHT = 22;
    private static final double TOP = 6;

    private TimeRange whole() {
        TimeRange range = labels.recording().range();
        return new TimeRange(range.from(), Math.max(range.to(), range.from() + 1e-3));
    }

    /** The time at a point of a strip of this width. */
    public double timeAt(ChartTheme theme, double x, double width) {
        return whole().from() + (x - theme.px(LEFT)) / (width - theme.px(LEFT + RIGHT)) * whole().length();
    }

    @Override
    public void draw(ChartGraphics graphics, double width, double height) {
        Recording recording = labels.recording();
        Rectangle2D area = new Rectangle2D.Double(
                graphics.px(LEFT),
                graphics.px(TOP),
                Math.max(1, width - graphics.px(LEFT + RIGHT)),
                Math.max(1, height - graphics.px(TOP + PanePlot.TIME_AXIS)));
        List<Layer> layers = Panes.HEAP.layers(recording).stream()
                .filter(Layer.Area.class::isInstance)
                .toList();
        Projection view = Projection.of(
                graphics,
                area,
                whole(),
                Math.max(
                        1,
                        layers.stream()
                                .mapToDouble(layer -> layer.max(whole()))
                                .filter(Double::isFinite)
                                .max()
                                .orElse(1)));
        graphics.text(
                "Heap",
                graphics.theme().small(),
                ChartColor.MUTED,
                graphics.px(16),
                area.getCenterY(),
                ChartGraphics.LEFT);
        layers.forEach(layer -> layer.draw(graphics, view));
        TimeRange shown = visible.within(whole());
        if (shown.length() < whole().length()) {
            double left = view.x(shown.from());
            double right = Math.max(view.x(shown.to()), left + graphics.px(2));
            graphics.g().setColor(graphics.theme().faded(ChartColor.BACKGROUND, 0.65f));
            graphics.g().fill(new Rectangle2D.Double(area.getX(), 0, left - area.getX(), area.getMaxY() + 1));
            graphics.g().fill(new Rectangle2D.Double(right, 0, area.getMaxX() - right + 1, area.getMaxY() + 1));
            graphics.g().setColor(graphics.theme().color(ChartColor.OLD));
            graphics.g().setStroke(graphics.theme().line(1));
            graphics.g()
                    .draw(new Rectangle2D.Double(
                            left, area.getY() - graphics.px(2), right - left, area.getHeight() + graphics.px(3)));
        }
        if (whole().contains(marked)) {
            graphics.rounded(
                    ChartColor.TEXT,
                    view.x(marked) - graphics.px(1),
                    area.getY() - graphics.px(2),
                    graphics.px(2),
                    area.getHeight() + graphics.px(4),
                    0);
        }
        DumpMarks.draw(graphics, recording.dumps(), area, view::x);
        new TimeAxis(labels, whole()).draw(graphics, area);
    }
}
