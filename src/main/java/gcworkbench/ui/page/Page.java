package gcworkbench.ui.page;

import gcworkbench.model.Recording;
import gcworkbench.ui.action.ActionBindings;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JComponent;

/** What a tab holds. Used on the Swing thread only. */
public interface Page {
    JComponent component();

    String title();

    /** The name of an icon for the tab, or empty. */
    default String badge() {
        return "";
    }

    /** For the status bar. */
    default String footer() {
        return "";
    }

    /** What this page does for the actions that the window leaves to it. */
    default ActionBindings bindings() {
        return new ActionBindings();
    }

    /** Whether the form is shown beside it, unless the user has chosen otherwise. */
    default boolean goesWithForm() {
        return false;
    }

    /** Whether closing it would stop a JVM. */
    default boolean isBusy() {
        return false;
    }

    default Optional<Recording> recording() {
        return Optional.empty();
    }

    /** The folder or file that it shows. */
    default Optional<Path> location() {
        return Optional.empty();
    }

    /** Called when it has come to the front, and when the window is back from being minimised. */
    default void shown() {}

    default void setPresenting(boolean presenting) {}

    default void close() {}
}
