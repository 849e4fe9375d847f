package gcworkbench.ui;

import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.Actions;
import gcworkbench.ui.widgets.Appearance;
import java.awt.GraphicsConfiguration;
import java.awt.event.ActionEvent;
import java.util.function.Consumer;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JRootPane;
import javax.swing.KeyStroke;

/** The full-screen view, with large type and nothing around the charts. */
final class PresentationMode {
    /** The zoom on a screen 720 pixels high. */
    private static final float ZOOM_AT_720 = 1.4f;

    private final JFrame frame;
    private final Consumer<Boolean> onChange;
    private boolean on;
    private float zoomBefore = 1;

    PresentationMode(JFrame frame, Consumer<Boolean> onChange) {
        this.frame = frame;
        this.onChange = onChange;
    }

    /** A hidden menu bar takes its shortcuts with it, so the window itself needs them. */
    void bindShortcuts(Actions actions) {
        JRootPane root = frame.getRootPane();
        for (ActionId actionId : Menus.actionIds()) {
            actionId.shortcut()
                    .ifPresent(key -> root.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT)
                            .put(key, actionId));
            root.getActionMap().put(actionId, whilePresenting(() -> actions.perform(actionId)));
        }
        root.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(KeyStroke.getKeyStroke("ESCAPE"), this);
        root.getActionMap().put(this, whilePresenting(() -> actions.perform(ActionId.PRESENT)));
    }

    private Action whilePresenting(Runnable action) {
        return new AbstractAction() {
            @Override
            public boolean isEnabled() {
                return on;
            }

            @Override
            public void actionPerformed(ActionEvent event) {
                action.run();
            }
        };
    }

    boolean isOn() {
        return on;
    }

    /** The size of the type outside a presentation. */
    float usualZoom() {
        return on ? zoomBefore : Appearance.zoom();
    }

    void toggle() {
        GraphicsConfiguration screen = frame.getGraphicsConfiguration();
        zoomBefore = usualZoom();
        on = !on;
        frame.getJMenuBar().setVisible(!on);
        onChange.accept(on);
        Appearance.setZoom(
                on ? Math.min(4, Math.max(zoomBefore, ZOOM_AT_720 * screen.getBounds().height / 720)) : zoomBefore);
        screen.getDevice().setFullScreenWindow(on ? frame : null);
    }
}
