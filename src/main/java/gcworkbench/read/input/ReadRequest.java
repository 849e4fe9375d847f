package gcworkbench.read.input;

import java.nio.file.Path;
import java.util.List;

/**
 * The files to read into one recording.
 *
 * @param follow whether the caller is going to follow a file that still grows
 */
public record ReadRequest(List<Path> paths, Progress progress, boolean follow) {
    public static ReadRequest of(List<Path> paths) {
        return new ReadRequest(paths, Progress.NONE, false);
    }
}
