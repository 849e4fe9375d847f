package gcworkbench.read;

import gcworkbench.model.OutOfOrderException;
import gcworkbench.read.gclog.GcLogFormat;
import gcworkbench.read.input.FileFormat;
import gcworkbench.read.input.ImportedFile;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.read.input.UnreadableFileException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The kinds of file that can be imported. A new one is added to the list below. */
public final class FileFormats {
    private static final List<FileFormat> ALL = List.of(new GcLogFormat());

    private FileFormats() {}

    /** By the first format that recognises the first file. */
    public static ImportedFile read(ReadRequest request) throws IOException {
        Path first = request.paths().get(0);
        try {
            for (FileFormat format : ALL) {
                if (format.recognises(first)) {
                    return format.read(request);
                }
            }
        } catch (OutOfOrderException e) {
            throw new UnreadableFileException(first, "is damaged: " + e.getMessage() + ".");
        }
        throw new UnreadableFileException(first, "is no kind of file that can be opened.");
    }
}
