package gcworkbench.ui.page;

import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.Recording;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.plan.RunInput;
import gcworkbench.services.Workbench;
import gcworkbench.ui.action.Actions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.JFrame;

/** What the parts of the window may ask of the window as a whole. */
public interface WindowContext {
    Workbench workbench();

    Actions actions();

    JFrame frame();

    /** Those found so far. */
    List<Jdk> jdks();

    /** Adds the page in a new tab. */
    void show(Page page);

    /** Says that a page's title, badge, footer or offers have changed. */
    void changed(Page page);

    /** Starts a run in a new tab. */
    LiveJvm start(RunSpec spec);

    /** Puts a scenario in the form, with the values that it last had. */
    void choose(String scenario);

    void fill(RunInput runInput);

    /** Fills the form from an earlier run, which may be a stranger's. Nothing is run. */
    void fillFrom(RunSpec spec);

    /** The recording of the tab that shows this folder or file. */
    Optional<Recording> recordingAt(Path location);

    /** Does nothing if no tab shows this folder or file. */
    void closeTabOf(Path location);

    void open(List<Path> files);

    /** A word in the status bar on something that went well. */
    void showStatus(String message);

    /** Stays in view until it is dismissed. */
    void showError(String message);
}
