package gcworkbench.read.input;

import java.io.IOException;
import java.nio.file.Path;

/** A kind of file that becomes a recording. */
public interface FileFormat {
    /** Looks at no more of the file than it must. Packed files are offered too, and then what they hold. */
    boolean recognises(Path file) throws IOException;

    ImportedFile read(ReadRequest request) throws IOException;
}
