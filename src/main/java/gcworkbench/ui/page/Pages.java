package gcworkbench.ui.page;

import gcworkbench.model.Recording;
import gcworkbench.read.input.ReadRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The window's tabs. */
public interface Pages {
    /** Adds the page in a new tab. */
    void show(Page page);

    /** Says that a page's title, badge, footer or actions have changed. */
    void changed(Page page);

    /** Reads each file, or each set of rotated logs, into a tab. */
    void open(List<Path> files);

    /** Reads the text of a GC log into a tab. */
    void openText(String text);

    /** Reads files into the tab of a page, in place of that page. */
    void reopen(Page page, ReadRequest request);

    /** The recording of the tab that shows this folder or file. */
    Optional<Recording> recordingAt(Path location);

    /** Does nothing if no tab shows this folder or file. */
    void closeTabOf(Path location);

    /** Whether a tab is running an experiment, which any other JVM would disturb. */
    boolean isMeasuring();
}
