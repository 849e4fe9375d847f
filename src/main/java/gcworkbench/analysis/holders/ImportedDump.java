package gcworkbench.analysis.holders;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.dump.HeapDump;
import gcworkbench.model.dump.HeapDumps;
import gcworkbench.model.dump.HeapSummary;
import gcworkbench.read.hprof.HprofFile;
import gcworkbench.read.input.ImportedFile;
import gcworkbench.read.input.Progress;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.read.input.UnreadableFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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

    /** Adds another file to an imported dump, to compare it with. They are numbered in the order in which they were taken. */
    public static void add(HeapDumps dumps, Path file, Progress progress) throws IOException {
        HeapSummary summary = RunDumps.summarise(dumps, requireDump(file), progress);
        List<HeapDump> all = new ArrayList<>(dumps.analysed());
        all.add(new HeapDump(0, 0, Optional.of(file), Optional.of(summary), ""));
        all.sort(Comparator.comparing(dump -> dump.summary().orElseThrow().taken()));
        for (int index = 0; index < all.size(); index++) {
            dumps.put(new HeapDump(
                    index + 1, 0, all.get(index).file(), all.get(index).summary(), ""));
        }
    }

    public static Path requireDump(Path file) throws IOException {
        if (Files.size(file) == 0 || !HprofFile.recognises(file)) {
            throw new UnreadableFileException(file, "is not a heap dump. A heap dump is compared with another.");
        }
        return file;
    }
}
