package gcworkbench.ui.run;

import com.formdev.flatlaf.util.UIScale;
import gcworkbench.chart.Hue;
import gcworkbench.chart.Look;
import gcworkbench.chart.Pane;
import gcworkbench.chart.Pen;
import gcworkbench.chart.Readout;
import gcworkbench.chart.Timeline;
import gcworkbench.chart.TimelineLayout;
import gcworkbench.model.GcHistory;
import gcworkbench.model.Recording;
import gcworkbench.model.TimeRange;
import gcworkbench.protocol.Metric;
import gcworkbench.ui.kit.Appearance;
import gcworkbench.ui.kit.Widgets;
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
final class TimelineView extends JPanel {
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
    private int drawnEvents;
    private int frames;
    private @Nullable TimeRange selection;

    TimelineView(Recording recording, Viewport viewport, Supplier<List<Pane>> panes) {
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

    private TimelineLayout layOut() {
        return new Timeline(recording, panes.get(), viewport.range())
                .layOut(Appearance.look(), getWidth(), getHeight());
    }

    double time(int x) {
        return layout.time(x);
    }

    /** The range that is being dragged out, or null. */
    void select(@Nullable TimeRange range) {
        selection = range;
        repaint();
    }

    void viewChanged() {
        layout = layOut();
        repaint();
    }

    void dataChanged() {
        TimelineLayout previous = layout;
        layout = layOut();
        GcHistory history = recording.history();
        double gap = recording.samples().latest(Metric.LONGEST_GAP) / 1e3;
        double from = drawnUpTo - OVERLAP_SECONDS - (Double.isNaN(gap) ? 0 : gap);
        for (int size = history.size(); drawnEvents < size; drawnEvents++) {
            from = Math.min(from, history.event(drawnEvents).start());
        }
        boolean pastChanged = history.concurrent().secondsUpTo(drawnUpTo - OVERLAP_SECONDS) != drawnConcurrent;
        drawnUpTo = recording.range().to();
        drawnConcurrent = history.concurrent().secondsUpTo(drawnUpTo - OVERLAP_SECONDS);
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
        paintImmediately(left, data.y, right - left, data.height + 1);
        paintImmediately(layout.phaseArea().getBounds());
    }

    @Override
    protected void paintComponent(Graphics g) {
        Look look = Appearance.look();
        if (!getSize().equals(laidOutFor) || !look.equals(layout.look())) {
            laidOutFor = getSize();
            layout = layOut();
        }
        Graphics2D copy = (Graphics2D) g.create();
        Pen pen = Pen.begin(copy, look, getWidth(), getHeight());
        layout.draw(pen);
        Rectangle2D data = layout.dataArea();
        if (selection != null) {
            copy.setColor(look.faded(Hue.OLD, 0.25f));
            copy.fill(new Rectangle2D.Double(
                            layout.x(selection.from()),
                            data.getY(),
                            layout.x(selection.to()) - layout.x(selection.from()),
                            data.getHeight())
                    .createIntersection(data));
        } else if (layout.range().contains(viewport.crosshair())) {
            drawCrosshair(pen, data);
        }
        copy.dispose();
    }

    private void drawCrosshair(Pen pen, Rectangle2D data) {
        double x = Math.floor(layout.x(viewport.crosshair())) + 0.5;
        pen.g().setColor(pen.look().color(Hue.TEXT));
        pen.g().setStroke(pen.look().dashed());
        pen.g().draw(new Line2D.Double(x, data.getMinY(), x, data.getMaxY()));
        Readout readout = new Readout(recording, panes.get(), viewport.crosshair(), viewport.event());
        readout.draw(pen, x, data);
        getAccessibleContext().setAccessibleDescription(readout.text());
    }
}
