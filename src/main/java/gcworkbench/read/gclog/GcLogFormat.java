package gcworkbench.read.gclog;

import gcworkbench.read.gclog.jdk8.Jdk8Syntax;
import gcworkbench.read.gclog.lines.LogFile;
import gcworkbench.read.gclog.syntax.LogSyntax;
import gcworkbench.read.gclog.unified.UnifiedSyntax;
import gcworkbench.read.input.FileFormat;
import gcworkbench.read.input.FileSniffer;
import gcworkbench.read.input.ImportedFile;
import gcworkbench.read.input.Progress;
import gcworkbench.read.input.ReadRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** GC logs. They have no signature, so a file is searched for a collector's line. */
public final class GcLogFormat implements FileFormat {
    static final List<Supplier<LogSyntax>> SYNTAXES = List.of(UnifiedSyntax::new, Jdk8Syntax::new);

    @Override
    public boolean recognises(Path file) throws IOException {
        return LogFile.probe(file, SYNTAXES, Progress.NONE).isPresent();
    }

    /** Files that are no log are passed over, and named in a warning. */
    @Override
    public ImportedFile read(ReadRequest request) throws IOException {
        List<LogFile> logs = new ArrayList<>();
        List<Path> others = new ArrayList<>();
        long bytes = 0;
        for (Path path : request.paths()) {
            LogFile log = LogFile.probe(path, SYNTAXES, request.progress()).orElse(null);
            if (log != null) {
                logs.add(log);
                bytes += Files.size(path);
                LogFiles.requireWithinLimit(path, bytes);
            } else if (Files.size(path) > 0) {
                others.add(path);
            }
        }
        if (logs.isEmpty()) {
            throw FileSniffer.refusal(others.isEmpty() ? request.paths().get(0) : others.get(0));
        }
        ImportedFile read = LogFiles.read(logs, request);
        FileSniffer.notePassedOver(others, "not a GC log", read.recording().warnings());
        return read;
    }
}
