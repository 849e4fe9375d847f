package gcworkbench.read.gclog;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.run.Mark;
import gcworkbench.read.gclog.unified.UnifiedLogParser;
import gcworkbench.read.input.FileSniffer;
import gcworkbench.read.input.ImportedFile;
import gcworkbench.read.input.LineTailer;
import gcworkbench.read.input.Progress;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.workload.Unit;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** A GC log from anywhere: one file or the rotated files of one JVM, gzipped or not. The last one may still grow. */
public final class LogFiles implements ImportedFile, Closeable {
    private static final String FORMAT = "GC log";
    private static final long FOLLOW_MILLIS = 250;

    /** Thirty times the logs that the benchmarks use. Memory grows with the collections in a log. */
    public static final long MAX_BYTES = 2L << 30;

    /** A file with no collector's line in so many characters is not a GC log. */
    private static final long MAX_PREAMBLE = 256L << 20;

    private static final int CHARS_PER_READ = 1 << 16;

    private final List<Path> files;
    private final RecordingWriter writer;
    private final UnifiedLogParser parser;
    private final CountDownLatch unwanted = new CountDownLatch(1);
    private @Nullable LineTailer text;
    private @Nullable FileChannel channel;
    private @Nullable Object fileKey;

    /** Finds out what the files are, and their order. */
    public LogFiles(List<Path> unordered) throws IOException {
        Map<Path, Double> starts = new LinkedHashMap<>();
        long bytes = 0;
        for (Path file : unordered) {
            bytes += Files.size(file);
            if (bytes > MAX_BYTES) {
                throw tooLarge(file);
            } else if (Files.size(file) > 0 || unordered.size() == 1) {
                starts.put(file.toRealPath(), start(file));
            }
        }
        if (starts.isEmpty()) {
            throw FileSniffer.refusal(unordered.get(0), "");
        }
        files = starts.keySet().stream()
                .sorted(Comparator.comparing(starts::get))
                .toList();
        String shortestName = files.stream()
                .map(file -> String.valueOf(file.getFileName()))
                .min(Comparator.comparingInt(String::length))
                .orElseThrow();
        writer = RecordingWriter.ofFile(
                shortestName + (files.size() > 1 ? " and " + (files.size() - 1) + " more" : ""), FORMAT);
        parser = new UnifiedLogParser(writer);
    }

    @Override
    public Recording recording() {
        return writer.recording();
    }

    @Override
    public Path location() {
        return files.get(files.size() - 1);
    }

    /** Reads all that is there now. If the log is to be followed, a last line that may be half-written waits. */
    public void read(Progress progress, boolean toFollow) throws IOException {
        double total = 1;
        for (Path file : files) {
            total += (double) Files.size(file);
        }
        double done = 0;
        for (Path file : files) {
            LineTailer lines = open(file);
            while (readSome(lines, file)) {
                progress.reached((done + (double) requireNonNull(channel).position()) / total);
            }
            done += (double) Files.size(file);
            if (!toFollow
                    || !file.equals(location())
                    || lines.unfinishedLine().stripTrailing().matches(".*(\\dms|%\\)|\\ds)")) {
                lines.finishLine();
            }
        }
        parser.finish();
        writer.publish();
    }

    /** Closes the log in the end. */
    @Override
    public void follow() {
        try (LogFiles log = this) {
            while (!isGzipped(location()) && !unwanted.await(FOLLOW_MILLIS, TimeUnit.MILLISECONDS)) {
                log.readMore();
            }
        } catch (IOException | InterruptedException e) {
            writer.addMark(
                    new Mark(recording().range().to(), Mark.Kind.CHANGE, "No longer followed: " + e.getMessage()));
            writer.publish();
        }
    }

    @Override
    public void stopFollowing() {
        unwanted.countDown();
    }

    /** Reads what has been added since, and goes on in the new file when the JVM has rotated this one. */
    void readMore() throws IOException {
        if (text == null || channel == null) {
            return;
        }
        boolean replaced = Files.exists(location())
                && (!Objects.equals(fileKey, fileKey(location())) || channel.size() < channel.position());
        boolean grew = false;
        while (readSome(text, location())) {
            grew = true;
        }
        if (replaced) {
            open(location());
        }
        if (grew) {
            writer.publish();
        }
    }

    private boolean readSome(LineTailer lines, Path file) throws IOException {
        if (lines.charactersRead() > MAX_BYTES) {
            throw tooLarge(file);
        }
        try {
            return lines.readSome();
        } catch (EOFException e) {
            throw new UnreadableFileException(
                    file, "is a gzip file that is cut short. Unpack what is left with gunzip, and open that.");
        }
    }

    private LineTailer open(Path file) throws IOException {
        close();
        parser.nextFile();
        fileKey = fileKey(file);
        channel = FileChannel.open(file);
        text = new LineTailer(unpacked(file, Channels.newInputStream(channel)), parser);
        return text;
    }

    private static @Nullable Object fileKey(Path file) throws IOException {
        return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    }

    private static boolean isGzipped(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return (in.read() | in.read() << 8) == GZIPInputStream.GZIP_MAGIC;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    private static InputStream unpacked(Path file, InputStream in) throws IOException {
        return isGzipped(file) ? new GZIPInputStream(in, CHARS_PER_READ) : in;
    }

    /** When the first of the collector's lines was written. Refuses a file that has none. */
    private static double start(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new UnreadableFileException(file, "is not a file, nor the folder of a run.");
        }
        UnifiedLogParser probe = new UnifiedLogParser(RecordingWriter.ofFile("", FORMAT));
        StringBuilder head = new StringBuilder();
        double[] start = {Double.NaN};
        try (InputStream in = Files.newInputStream(file);
                LineTailer lines = new LineTailer(unpacked(file, in), (chars, from, to) -> {
                    if (Double.isNaN(start[0])) {
                        probe.line(chars, from, to);
                        start[0] = probe.sawGc() && probe.hasTold() ? probe.order() : Double.NaN;
                        head.append(chars, from, Math.max(0, Math.min(to - from, CHARS_PER_READ - head.length())));
                    }
                })) {
            boolean more = true;
            while (more && Double.isNaN(start[0]) && lines.charactersRead() < MAX_PREAMBLE) {
                more = lines.readSome();
            }
            lines.finishLine();
        } catch (EOFException | ZipException e) {
            throw new UnreadableFileException(file, "is a gzip file that is damaged or cut short.");
        }
        if (!probe.sawGc()) {
            throw FileSniffer.refusal(file, head.toString());
        }
        return start[0];
    }

    private static UnreadableFileException tooLarge(Path file) {
        return new UnreadableFileException(
                file,
                "takes the log past " + Unit.BYTES.format((double) MAX_BYTES)
                        + ", the most that is read at once. Open a part of it.");
    }

    @Override
    public void close() throws IOException {
        if (text != null) {
            text.close();
        }
    }
}
