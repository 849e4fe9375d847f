package gcworkbench.report.bug;

import gcworkbench.model.Recording;
import gcworkbench.open.OpenedRecording;
import gcworkbench.read.input.Progress;
import gcworkbench.report.privacy.CleanRun;
import gcworkbench.report.privacy.Redactor;
import gcworkbench.store.run.RunArchive;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunReader;
import gcworkbench.store.run.ZipWriter;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/**
 * A cleaned run in a temporary file, read back. A report's text and chart are made from it, so that they can hold nothing
 * that the cleaned files do not.
 */
record CleanCopy(RunArchive archive, Recording recording, List<String> omissions) implements Closeable {
    static CleanCopy of(OpenedRecording run, Redactor redactor) throws IOException {
        RunArchive archive = new RunArchive(Files.createTempFile("gc-workbench", RunArchive.EXTENSION));
        try {
            long pauses = run.recording().gcEvents().pauseTotals().count();
            List<String> omissions = new ArrayList<>();
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(archive.path()))) {
                omissions.addAll(cleaner(run, redactor).write(out));
            }
            Recording clean = RunReader.read(archive, Progress.NONE);
            if (clean.gcEvents().pauseTotals().count() < pauses) {
                omissions.add(
                        "Some hidden lines of the GC log held pauses, which this report's figures therefore lack.");
            }
            return new CleanCopy(archive, clean, omissions);
        } catch (IOException | RuntimeException e) {
            Files.delete(archive.path());
            throw e;
        }
    }

    static CleanRun cleaner(OpenedRecording run, Redactor redactor) throws IOException {
        RunFiles files = run.files()
                .orElseThrow(
                        () -> new IOException(
                                "A bug report needs a run, and this is a file that something else wrote. Export its chart, and attach that with the file."));
        return new CleanRun(run.recording(), files, redactor);
    }

    /** The GC log and the crash report go beside the run too, for readers who have no workbench. */
    void addTo(ZipWriter zip, String prefix) throws IOException {
        for (String name : archive.list().keySet()) {
            if (name.equals(RunFiles.GC_LOG) || CleanRun.isCrashReport(name)) {
                try (InputStream in = archive.open(name)) {
                    zip.add(prefix + name, in::transferTo);
                }
            }
        }
        zip.add(prefix + "run" + RunArchive.EXTENSION, out -> Files.copy(archive.path(), out));
    }

    @Override
    public void close() throws IOException {
        Files.delete(archive.path());
    }
}
