package gcworkbench.read.gclog;

import gcworkbench.read.input.FileFormat;
import gcworkbench.read.input.ImportedFile;
import gcworkbench.read.input.ReadRequest;
import java.io.IOException;
import java.nio.file.Path;

/** GC logs. They have no signature, so this takes any file, and its refusal says what the file is instead. */
public final class GcLogFormat implements FileFormat {
    @Override
    public boolean recognises(Path file) {
        return true;
    }

    @Override
    public ImportedFile read(ReadRequest request) throws IOException {
        LogFiles log = new LogFiles(request.paths());
        try {
            log.read(request.progress(), request.follow());
        } catch (IOException | RuntimeException e) {
            log.close();
            throw e;
        }
        if (!request.follow()) {
            log.close();
        }
        return log;
    }
}
