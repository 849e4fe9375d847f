package gcworkbench.ui.page;

import gcworkbench.services.Workbench;
import gcworkbench.ui.action.Actions;
import javax.swing.JFrame;

/** The window, as its parts see it. Used on the Swing thread only. */
public interface WindowContext {
    Workbench workbench();

    JFrame frame();

    Actions actions();

    Messages messages();

    Pages pages();

    Runs runs();
}
