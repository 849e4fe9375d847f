package gcworkbench.read.input;

import java.nio.file.Path;
import java.util.List;

/**
 * The files to read into one recording.
 *
 * @param paths files, folders, pipes or {@link #STANDARD_INPUT}
 * @param follow whether the caller is going to follow a file that still grows
 * @param jvm which of the JVMs in the files, from 1; or {@link #ALL_JVMS}
 */
public record ReadRequest(List<Path> paths, Progress progress, boolean follow, int jvm) {
    public static final Path STANDARD_INPUT = Path.of("-");
    public static final int ALL_JVMS = 0;

    public ReadRequest(List<Path> paths, Progress progress, boolean follow) {
        this(paths, progress, follow, ALL_JVMS);
    }

    public static ReadRequest of(List<Path> paths) {
        return new ReadRequest(paths, Progress.NONE, false);
    }

    public ReadRequest withJvm(int number) {
        return new ReadRequest(paths, progress, follow, number);
    }
}
