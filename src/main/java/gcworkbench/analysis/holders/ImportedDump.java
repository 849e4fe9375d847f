package gcworkbench.analysis.holders;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.dump.HeapDump;
import gcworkbench.model.dump.HeapSummary;
import gcworkbench.read.input.ImportedFile;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.read.input.UnreadableFileException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** A heap dump that something else took, as a recording that holds nothing but that dump. */
public record ImportedDump(Recording recording, Path location) implements ImportedFile {
    public static ImportedDump read(ReadRequest request) throws IOException {
        Path file = request.paths().get(0);
        if (request.paths().size() > 1) {
            throw new UnreadableFileException(
                    file, "cannot be read together with a heap dump or as one of several. Use compare for two dumps.");
        }
        HeapSummary summary = DumpAnalyzer.forThisMachine().analyse(file, request.progress());
        RecordingWriter writer = RecordingWriter.ofFile(String.valueOf(file.getFileName()), "heap dump");
        for (Data data : Data.values()) {
            writer.lacks(data, "A heap dump shows one moment, and nothing of the collector's work.");
        }
        writer.recording().dumps().put(new HeapDump(1, 0, Optional.of(file), Optional.of(summary), ""));
        return new ImportedDump(writer.recording(), file);
    }
}
