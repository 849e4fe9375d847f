package gcworkbench.read.gclog;

import gcworkbench.model.Recording;
import gcworkbench.read.FileFormats;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.read.unpack.TempFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** Reads logs the way the product does. */
final class Logs {
    private Logs() {}

    /** As if it had been pasted. */
    static Recording read(String text) {
        try {
            return read(TempFolder.save(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Recording read(Path... paths) throws IOException {
        return FileFormats.read(ReadRequest.of(List.of(paths))).recording();
    }
}
