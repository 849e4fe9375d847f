package gcworkbench.ui.run.timeline;

import gcworkbench.model.columns.TimeRange;
import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Optional;
import javax.swing.SwingUtilities;

/** The mouse on the charts: point to read, click to pin or to open a stop, drag to zoom or with Shift to pan, and the wheel. */
final class TimelineMouse extends MouseAdapter {
    private static final double ZOOM_PER_NOTCH = 1.25;
    private static final double PAN_PER_NOTCH = 0.1;
    private static final int SHORTEST_DRAG = 6;

    private final TimelineView view;
    private final Viewport viewport;
    private int pressedX;
    private int lastX;

    TimelineMouse(TimelineView view, Viewport viewport) {
        this.view = view;
        this.viewport = viewport;
    }

    private static boolean pans(MouseEvent event) {
        return event.isShiftDown() || !SwingUtilities.isLeftMouseButton(event);
    }

    private Optional<TimeRange> dragged(MouseEvent event) {
        return Math.abs(event.getX() - pressedX) < SHORTEST_DRAG || pans(event)
                ? Optional.empty()
                : Optional.of(new TimeRange(
                        view.time(Math.min(pressedX, event.getX())), view.time(Math.max(pressedX, event.getX()))));
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        double time = view.time(event.getX());
        int bar = view.barAt(event.getX());
        viewport.hover(viewport.range().contains(time) ? time : Double.NaN, bar);
        view.setCursor(view.isOnBar(event.getY(), bar) ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
    }

    @Override
    public void mouseExited(MouseEvent event) {
        viewport.hover(Double.NaN, -1);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        view.requestFocusInWindow();
        pressedX = event.getX();
        lastX = pressedX;
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (pans(event)) {
            viewport.pan(view.time(lastX) - view.time(event.getX()));
            lastX = event.getX();
        }
        view.select(dragged(event).orElse(null));
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        view.select(null);
        dragged(event).ifPresent(range -> {
            viewport.show(range);
            viewport.hover(Double.NaN, -1);
        });
    }

    @Override
    public void mouseClicked(MouseEvent event) {
        if (event.getClickCount() > 1) {
            viewport.follow();
        } else if (SwingUtilities.isLeftMouseButton(event)) {
            int bar = view.barAt(event.getX());
            if (view.isOnBar(event.getY(), bar)) {
                viewport.openEvent(bar);
            } else {
                viewport.pin(view.time(event.getX()));
            }
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        if (event.isShiftDown()) {
            viewport.pan(event.getPreciseWheelRotation()
                    * PAN_PER_NOTCH
                    * viewport.range().length());
        } else {
            viewport.zoom(Math.pow(ZOOM_PER_NOTCH, event.getPreciseWheelRotation()), view.time(event.getX()));
        }
    }
}
