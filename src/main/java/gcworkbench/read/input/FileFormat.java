package gcworkbench.read.input;

import java.io.IOException;
import java.nio.file.Path;

/** A kind of file that becomes a recording. */
public interface FileFormat {
    /** Looks at no more than the start of the file. */
    boolean recognises(Path file) throws IOException;

    ImportedFile read(ReadRequest request) throws IOException;
}
