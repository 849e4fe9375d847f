package gcworkbench.read.input;

import gcworkbench.model.Recording;
import java.nio.file.Path;

/** A file that has been read, and that may still grow. */
public interface ImportedFile {
    Recording recording();

    /** The file, or the newest of several. */
    Path location();

    /** Reads what is added, and blocks until {@link #stopFollowing}. A file that cannot grow returns at once. */
    default void follow() {}

    default void stopFollowing() {}
}
