package gcworkbench.ui.run.timeline;

import gcworkbench.chart.timeline.Overview;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.ui.widgets.Appearance;
import gcworkbench.ui.widgets.PictureView;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.JComponent;

/**
 * Shows and changes the time range in a view that has no timeline. A drag selects a range, a click moves it, the wheel
 * zooms, and a double click shows all.
 */
public final class RangeStrip {
    private static final int SHORTEST_DRAG = 6;
    private static final double ZOOM_PER_NOTCH = 1.25;

    private final Viewport viewport;
    private final PictureView view = new PictureView("Time range");

    public RangeStrip(Viewport viewport) {
        this.viewport = viewport;
        view.setToolTipText("Drag to choose a time range. Double-click to show all.");
        MouseAdapter mouse = new Mouse();
        view.addMouseListener(mouse);
        view.addMouseMotionListener(mouse);
        view.addMouseWheelListener(mouse);
        refresh();
    }

    public JComponent component() {
        return view;
    }

    public void refresh() {
        view.show(overview(), Overview.HEIGHT);
    }

    private Overview overview() {
        return new Overview(viewport.labels(), viewport.range(), viewport.crosshair());
    }

    private double time(int x) {
        return overview().timeAt(Appearance.theme(), x, view.getWidth());
    }

    private final class Mouse extends MouseAdapter {
        private int pressedX;

        @Override
        public void mousePressed(MouseEvent event) {
            pressedX = event.getX();
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (Math.abs(event.getX() - pressedX) >= SHORTEST_DRAG) {
                viewport.show(
                        new TimeRange(time(Math.min(pressedX, event.getX())), time(Math.max(pressedX, event.getX()))));
            }
        }

        @Override
        public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() > 1) {
                viewport.follow();
            } else {
                viewport.pan(time(event.getX())
                        - viewport.range().from()
                        - viewport.range().length() / 2);
            }
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            viewport.zoom(Math.pow(ZOOM_PER_NOTCH, event.getPreciseWheelRotation()));
        }
    }
}
