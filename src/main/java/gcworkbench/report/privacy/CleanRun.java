package gcworkbench.report.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.Recording;
import gcworkbench.model.run.RunInfo;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.protocol.Protocol;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.store.format.StoredRun;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.ZipWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import jdk.jfr.consumer.RecordingFile;

/** Writes a .gcrun that holds nothing hidden. A file of a kind that is not known here is left out. */
public final class CleanRun {
    private static final int LONGEST_LINE = 1 << 14;

    private final Recording recording;
    private final RunFiles files;
    private final Redactor redactor;
    private final RunInfo info;
    private final List<String> omissions = new ArrayList<>();

    public CleanRun(Recording recording, RunFiles files, Redactor redactor) {
        this.recording = recording;
        this.files = files;
        this.redactor = redactor;
        info = redactor.info(recording.info().asCopied());
    }

    public static boolean isCrashReport(String name) {
        return name.matches("hs_err_pid\\d+\\.log");
    }

    /** Writes the zip, and returns a sentence for each file that was cut or left out. */
    public List<String> write(OutputStream out) throws IOException {
        files.requireHolds(recording.info());
        try (ZipWriter zip = new ZipWriter(out)) {
            zip.add(RunFiles.INFO, StoredRun.bytes(info));
            for (String name : files.list().keySet()) {
                Optional<AtomicFile.Content> content = name.equals(RunFiles.INFO) ? Optional.empty() : content(name);
                if (content.isPresent()) {
                    zip.add(name, content.get());
                }
            }
        }
        return omissions.stream().distinct().toList();
    }

    private Optional<AtomicFile.Content> content(String name) throws IOException {
        if (name.equals(RunFiles.SAMPLES) || (name.equals("evacuation.jfr") && holdsOnlyEvacuations(name))) {
            return Optional.of(asItIs(name));
        } else if (name.equals(RunFiles.GC_LOG)) {
            GcLogLines log = new GcLogLines(redactor);
            return Optional.of(lines(name, line -> Optional.of(log.clean(line))));
        } else if (name.equals(Protocol.JOURNAL_FILE)) {
            return Optional.of(lines(name, line -> JournalLines.clean(line, redactor)));
        } else if (name.equals(RunFiles.OUTPUT)) {
            String tail = recording.output().text();
            boolean isWhole = recording.output().totalBytes() == 0
                    || !redactor.placeholders().hides(PrivateItem.OUTPUT, "");
            return Optional.of(
                    isWhole
                            ? asItIs(name)
                            : out -> out.write(redactor.output(tail).getBytes(UTF_8)));
        } else if (isCrashReport(name)) {
            omissions.add(
                    name + " has only its sections on the error, the stack, the heap, the collections and the system.");
            List<String> command = info.launch()
                    .map(launch -> launch.command().stream().skip(1).toList())
                    .orElse(List.of());
            return Optional.of(lines(name, new CrashReportLines(redactor, ShellWords.join(command))::clean));
        }
        // The names of a program's classes and folders may be private too.
        omissions.add(
                name.contains("/")
                        ? "The files in the run's sub-folders are left out."
                        : name + " is left out, since it cannot be cleaned.");
        return Optional.empty();
    }

    private AtomicFile.Content asItIs(String name) {
        return out -> {
            try (InputStream in = files.open(name)) {
                in.transferTo(out);
            }
        };
    }

    /** A last line that is only half written is left out, as the readers leave it out. So is the end of an endless line. */
    private AtomicFile.Content lines(String name, Function<String, Optional<String>> cleaner) {
        return out -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
            StringBuilder line = new StringBuilder();
            char[] buffer = new char[LONGEST_LINE];
            try (Reader in = new InputStreamReader(files.open(name), UTF_8)) {
                for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
                    for (int index = 0; index < count; index++) {
                        if (buffer[index] == '\n') {
                            writer.write(cleaner.apply(line.toString())
                                    .map(clean -> clean + "\n")
                                    .orElse(""));
                            line.setLength(0);
                        } else if (buffer[index] != '\r' && line.length() < LONGEST_LINE) {
                            line.append(buffer[index]);
                        }
                    }
                }
            }
            writer.flush();
        };
    }

    /** Any other event may hold text, such as an environment variable, in a binary form that cannot be edited. */
    private boolean holdsOnlyEvacuations(String name) throws IOException {
        Path copy = Files.createTempFile("gc-workbench", ".jfr");
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                asItIs(name).writeTo(out);
            }
            try (RecordingFile events = new RecordingFile(copy)) {
                while (events.hasMoreEvents()) {
                    if (!events.readEvent().getEventType().getName().startsWith("jdk.Evacuation")) {
                        return false;
                    }
                }
                return true;
            } catch (IOException | RuntimeException e) {
                return false;
            }
        } finally {
            Files.delete(copy);
        }
    }
}
