package gcworkbench.ui.run.view;

import gcworkbench.model.Recording;
import gcworkbench.open.OpenedRecording;
import gcworkbench.ui.action.ActionBindings;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.run.timeline.Viewport;

/**
 * What the views of one tab share.
 *
 * @param bindings the tab's actions, to which a view can add its own
 */
public record ViewContext(WindowContext window, OpenedRecording opened, Viewport viewport, ActionBindings bindings) {
    public Recording recording() {
        return opened.recording();
    }
}
