package gcworkbench.read;

import gcworkbench.model.OutOfOrderException;
import gcworkbench.model.ReadWarnings;
import gcworkbench.model.Recording;
import gcworkbench.read.gclog.GcLogFormat;
import gcworkbench.read.input.FileFormat;
import gcworkbench.read.input.FileSniffer;
import gcworkbench.read.input.ImportedFile;
import gcworkbench.read.input.JvmSummary;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.read.jfr.JfrFormat;
import gcworkbench.read.unpack.TempFolder;
import gcworkbench.read.unpack.Unpacker;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The kinds of file that can be imported. A new one is added to the list below. */
public final class FileFormats {
    /** Those that are told by their first bytes. */
    private static final List<FileFormat> WITH_SIGNATURE = List.of(new JfrFormat());

    private static final FileFormat GC_LOG = new GcLogFormat();

    /** A file that was read from a temporary copy, under the name that the user gave. */
    private record Unpacked(Recording recording, Path location, List<JvmSummary> jvms) implements ImportedFile {}

    private FileFormats() {}

    /** Unpacks what is named, and reads the files of one format. Where there is a choice, that is the GC logs. */
    public static ImportedFile read(ReadRequest request) throws IOException {
        TempFolder temp = new TempFolder();
        try {
            ImportedFile read = read(request, temp);
            temp.keepFor(read.recording().gcEvents());
            return read;
        } catch (IOException | RuntimeException e) {
            temp.delete();
            throw e;
        }
    }

    private static ImportedFile read(ReadRequest request, TempFolder temp) throws IOException {
        Path named = request.paths().get(0);
        Unpacker unpacker = new Unpacker(temp, request.progress(), file -> formatOf(file) != GC_LOG);
        for (Path path : request.paths()) {
            unpacker.add(path);
        }
        Map<FileFormat, List<Path>> byFormat = new LinkedHashMap<>();
        for (Path file : unpacker.files()) {
            byFormat.computeIfAbsent(formatOf(file), format -> new ArrayList<>())
                    .add(file);
        }
        FileFormat format = choose(byFormat);
        List<Path> files = byFormat.getOrDefault(format, List.of());
        boolean follow = request.follow() && files.stream().anyMatch(unpacker::isOriginal);
        ImportedFile read;
        try {
            if (files.isEmpty()) {
                throw new UnreadableFileException(named, "holds no file.");
            }
            read = format.read(new ReadRequest(files, request.progress(), follow, request.jvm()));
        } catch (OutOfOrderException e) {
            throw new UnreadableFileException(named, "is damaged: " + e.getMessage() + ".");
        } catch (UnreadableFileException e) {
            throw unpacker.warnings().isEmpty()
                    ? e
                    : new UnreadableFileException(unpacker.warnings().get(0), e);
        }
        requireJvm(request, read);
        ReadWarnings warnings = read.recording().warnings();
        unpacker.warnings().forEach(sentence -> warnings.put(sentence, sentence));
        List<Path> others = new ArrayList<>(unpacker.files());
        others.removeAll(files);
        FileSniffer.notePassedOver(others, "another kind of file opens by itself", warnings);
        return follow || unpacker.isOriginal(read.location())
                ? read
                : new Unpacked(read.recording(), named, read.jvms());
    }

    private static FileFormat formatOf(Path file) throws IOException {
        for (FileFormat format : WITH_SIGNATURE) {
            if (Files.size(file) > 0 && format.recognises(file)) {
                return format;
            }
        }
        return GC_LOG;
    }

    private static FileFormat choose(Map<FileFormat, List<Path>> byFormat) throws IOException {
        FileFormat other = WITH_SIGNATURE.stream()
                .filter(byFormat::containsKey)
                .findFirst()
                .orElse(GC_LOG);
        for (Path file : byFormat.getOrDefault(GC_LOG, List.of())) {
            if (other == GC_LOG || GC_LOG.recognises(file)) {
                return GC_LOG;
            }
        }
        return other;
    }

    private static void requireJvm(ReadRequest request, ImportedFile read) throws UnreadableFileException {
        int count = Math.max(1, read.jvms().size());
        if (request.jvm() < 0 || request.jvm() > count) {
            read.stopFollowing();
            throw new UnreadableFileException(
                    request.paths().get(0),
                    "holds " + Unit.counted(count, "JVM") + ", so there is no JVM " + request.jvm() + ".");
        }
    }
}
