package gcworkbench.read.input;

import gcworkbench.model.Recording;
import java.nio.file.Path;
import java.util.List;

/** A file that has been read, and that may still grow. */
public interface ImportedFile {
    Recording recording();

    /** The file, or the newest of several. */
    Path location();

    /** All the JVMs in the files if there are several, even when only one of them was read; otherwise none. */
    default List<JvmSummary> jvms() {
        return List.of();
    }

    /** Reads what is added, and blocks until {@link #stopFollowing}. A file that cannot grow returns at once. */
    default void follow() {}

    default void stopFollowing() {}
}
