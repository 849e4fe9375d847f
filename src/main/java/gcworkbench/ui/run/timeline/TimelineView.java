package gcworkbench.ui.run.timeline;

import com.formdev.flatlaf.util.UIScale;
import gcworkbench.analysis.stops.Stops;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.timeline.Readout;
import gcworkbench.chart.timeline.Timeline;
import gcworkbench.chart.timeline.TimelineLayout;
import gcworkbench.chart.timeline.layer.ConcurrentLane;
import gcworkbench.chart.timeline.layer.RateSteps;
import gcworkbench.chart.timeline.pane.Pane;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.protocol.Metric;
import gcworkbench.ui.widgets.Appearance;
import gcworkbench.ui.widgets.Widgets;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The charts on the screen, with the crosshair. While the scales stand still, a new frame draws only what is new. */
public final class TimelineView extends JPanel {
    /** Every so many frames all is drawn, so that nothing that arrived late stays out of the picture. */
    private static final int FRAMES_PER_FULL_REDRAW = 30;

    private static final double OVERLAP_SECONDS = 0.3;

    private final Recording recording;
    private final Viewport viewport;
    private final Supplier<List<Pane>> panes;
    private TimelineLayout layout;
    private Dimension laidOutFor = new Dimension();
    private double drawnUpTo;
    private double drawnConcurrent;
    private double drawnMemory;
    private int drawnEvents;
    private int frames;
    private @Nullable TimeRange selection;

    public TimelineView(Recording recording, Viewport viewport, Supplier<List<Pane>> panes) {
        this.recording = recording;
        this.viewport = viewport;
        this.panes = panes;
        layout = layOut();
        Widgets.named(this, "Charts").setFocusable(true);
        MouseAdapter mouse = new TimelineMouse(this, viewport);
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
    }

    private Timeline timeline() {
        return new Timeline(recording, panes.get(), viewport.range(), viewport.labels());
    }

    private TimelineLayout layOut() {
        return timeline().layOut(Appearance.theme(), getWidth(), getHeight());
    }

    /** The row of the tallest bar in this column of pixels or, since a lone bar is drawn wider, in one near it; or -1. */
    int barAt(int x) {
        int exact = Stops.tallestBar(recording.gcEvents(), new TimeRange(time(x - 1), time(x + 2)));
        int reach = UIScale.scale(4);
        return exact >= 0
                ? exact
                : Stops.tallestBar(recording.gcEvents(), new TimeRange(time(x - reach), time(x + reach)));
    }

    boolean isOnBar(int y, int row) {
        return row >= 0 && layout.isOnBar(y, recording.gcEvents().millis(row));
    }

    double time(int x) {
        return layout.time(x);
    }

    /** The range that is being dragged out, or null. */
    void select(@Nullable TimeRange range) {
        selection = range;
        repaint();
    }

    public void viewChanged() {
        layout = layOut();
        repaint();
    }

    public void dataChanged() {
        TimelineLayout previous = layout;
        layout = layOut();
        GcEvents gcEvents = recording.gcEvents();
        double gap = recording.samples().latest(Metric.LONGEST_GAP) / 1e3;
        double from = drawnUpTo
                - Math.max(
                        OVERLAP_SECONDS, RateSteps.WIDEST_STEP * layout.range().length())
                - (Double.isNaN(gap) ? 0 : gap);
        for (int size = gcEvents.size(); drawnEvents < size; drawnEvents++) {
            from = Math.min(from, gcEvents.event(drawnEvents).start());
        }
        double memory = recording.samples().memory().completeUpTo();
        from = memory > drawnMemory ? Math.min(from, drawnMemory) : from;
        drawnMemory = memory;
        boolean pastChanged = gcEvents.concurrent().secondsUpTo(drawnUpTo - OVERLAP_SECONDS) != drawnConcurrent;
        drawnUpTo = recording.range().to();
        drawnConcurrent = gcEvents.concurrent().secondsUpTo(drawnUpTo - OVERLAP_SECONDS);
        if (!layout.continues(previous)
                || pastChanged
                || ++frames % FRAMES_PER_FULL_REDRAW == 0
                || !Double.isNaN(viewport.crosshair())) {
            repaint();
            return;
        }
        Rectangle data = layout.dataArea().getBounds();
        int margin = UIScale.scale(6);
        int left = (int) Math.max(data.x, Math.min(layout.x(from) - margin, data.getMaxX()));
        int right = (int) Math.max(data.x, Math.min(layout.x(drawnUpTo) + margin, data.getMaxX()));
        // Two repaint() calls would be merged into one rectangle that covers nearly everything.
        paintImmediately(left, data.y, right - left, data.height + UIScale.scale((int) ConcurrentLane.DEPTH));
        paintImmediately(layout.phaseArea().getBounds());
    }

    @Override
    protected void paintComponent(Graphics g) {
        ChartTheme theme = Appearance.theme();
        if (!getSize().equals(laidOutFor) || !theme.equals(layout.theme())) {
            laidOutFor = getSize();
            layout = layOut();
        }
        Graphics2D copy = (Graphics2D) g.create();
        ChartGraphics graphics = ChartGraphics.begin(copy, theme, getWidth(), getHeight());
        layout.draw(graphics);
        Rectangle2D data = layout.dataArea();
        if (selection != null) {
            copy.setColor(theme.faded(ChartColor.OLD, 0.25f));
            copy.fill(new Rectangle2D.Double(
                            layout.x(selection.from()),
                            data.getY(),
                            layout.x(selection.to()) - layout.x(selection.from()),
                            data.getHeight())
                    .createIntersection(data));
        } else if (layout.range().contains(viewport.crosshair())) {
            drawCrosshair(graphics, data);
        }
        copy.dispose();
    }

    private void drawCrosshair(ChartGraphics graphics, Rectangle2D data) {
        double x = Math.floor(layout.x(viewport.crosshair())) + 0.5;
        graphics.g().setColor(graphics.theme().color(ChartColor.TEXT));
        graphics.g().setStroke(graphics.theme().dashed());
        graphics.g().draw(new Line2D.Double(x, data.getMinY(), x, data.getMaxY()));
        Readout readout = new Readout(timeline(), viewport.crosshair(), viewport.event());
        readout.draw(graphics, x, data);
        getAccessibleContext().setAccessibleDescription(readout.text());
    }
}
