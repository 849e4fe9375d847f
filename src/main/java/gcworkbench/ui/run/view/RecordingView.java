package gcworkbench.ui.run.view;

import gcworkbench.chart.canvas.Picture;
import java.util.Optional;
import javax.swing.JComponent;

/** One way of looking at a tab's recording, such as its timeline. Used on the Swing thread only. */
public interface RecordingView {
    JComponent component();

    /** Called when it comes to the front, and twice a second while it is there and the recording grows. */
    void refresh();

    /** Called for every new sample while it is in front, for what must move smoothly. */
    default void dataChanged() {}

    /** Called while it is in front, when the time range, the crosshair or the chosen stop has changed. */
    default void viewportChanged() {}

    /** What Copy chart and Export image take while it is in front, in place of the timeline. */
    default Optional<Picture> picture() {
        return Optional.empty();
    }

    default void focus() {
        component().requestFocusInWindow();
    }
}
