package gcworkbench.read.gclog;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.run.Mark;
import gcworkbench.read.gclog.feed.LogFeed;
import gcworkbench.read.gclog.lines.LogFile;
import gcworkbench.read.gclog.lines.StampedLines;
import gcworkbench.read.gclog.order.LoggedJvm;
import gcworkbench.read.gclog.order.Piece;
import gcworkbench.read.gclog.order.Survey;
import gcworkbench.read.input.ImportedFile;
import gcworkbench.read.input.JvmSummary;
import gcworkbench.read.input.LineTailer;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.workload.Unit;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The GC log in one file or several, of one JVM or several. The file that was written last may still grow. */
public final class LogFiles implements ImportedFile, Closeable {
    /** Thirty times the logs that the benchmarks use. Memory grows with the collections in a log. */
    public static final long MAX_BYTES = 2L << 30;

    private static final long FOLLOW_MILLIS = 250;

    private final RecordingWriter writer;
    private final LogFeed feed;
    private final List<JvmSummary> jvms;
    private final CountDownLatch unwanted = new CountDownLatch(1);
    private Piece piece;
    private @Nullable LineTailer lines;

    private LogFiles(String name, LogFeed.Trust trust, Piece first, List<JvmSummary> jvms) {
        writer = RecordingWriter.ofFile(name, "GC log");
        feed = new LogFeed(writer, trust);
        piece = first;
        this.jvms = jvms;
    }

    /** Most logs are one JVM's and in order, and take one pass. The others are surveyed first. */
    static LogFiles read(List<LogFile> files, ReadRequest request) throws IOException {
        List<Piece> whole = files.stream()
                .sorted(Comparator.comparingDouble(LogFile::start))
                .map(file -> new Piece(file, 0, StampedLines.ANY_PID))
                .toList();
        if (files.stream().map(file -> file.text().syntax()).distinct().count() == 1) {
            LogFiles log = new LogFiles(name(files), LogFeed.Trust.STOP_AT_DOUBT, whole.get(0), List.of());
            if (log.readAll(List.of(new LoggedJvm(whole)), request, 0)) {
                return log;
            }
        }
        List<LoggedJvm> all = survey(files, request);
        List<JvmSummary> jvms = IntStream.range(0, all.size() > 1 ? all.size() : 0)
                .mapToObj(index -> all.get(index).summary(index + 1))
                .toList();
        boolean picks = request.jvm() >= 1 && request.jvm() <= jvms.size();
        String name = name(files) + (picks ? ", JVM " + request.jvm() + " of " + all.size() : "");
        LogFiles log = new LogFiles(name, LogFeed.Trust.ONE_JVM, whole.get(0), jvms);
        log.readAll(picks ? List.of(all.get(request.jvm() - 1)) : all, request, 0.5);
        return log;
    }

    private static String name(List<LogFile> files) {
        return files.stream()
                        .map(file -> String.valueOf(file.path().getFileName()))
                        .min(Comparator.comparingInt(String::length))
                        .orElseThrow()
                + (files.size() > 1 ? " and " + (files.size() - 1) + " more" : "");
    }

    private static List<LoggedJvm> survey(List<LogFile> files, ReadRequest request) throws IOException {
        List<Piece> pieces = new ArrayList<>();
        for (int index = 0; index < files.size(); index++) {
            int done = index;
            double size = 1.0 + (double) Files.size(files.get(index).path());
            pieces.addAll(Survey.of(
                    files.get(index),
                    bytes -> request.progress()
                            .reached((done + Math.min(1, (double) bytes / size)) / files.size() / 2)));
        }
        return LoggedJvm.assemble(pieces);
    }

    /** Returns false if the feed stopped at a doubt. */
    private boolean readAll(List<LoggedJvm> chosen, ReadRequest request, double progressSoFar) throws IOException {
        Piece last = chosen.get(chosen.size() - 1).last();
        boolean follows = request.follow() && last.to() == Long.MAX_VALUE;
        double total = 1.0
                + chosen.stream()
                        .flatMap(jvm -> jvm.pieces().stream())
                        .mapToDouble(LogFiles::bytes)
                        .sum();
        double done = 0;
        boolean keepOpen = false;
        try {
            for (LoggedJvm jvm : chosen) {
                feed.endJvm();
                for (Piece next : jvm.pieces()) {
                    LineTailer text = open(next);
                    while (!feed.isStopped() && readSome()) {
                        double share = Math.min(1, (done + (double) text.bytesRead()) / total);
                        request.progress().reached(progressSoFar + (1 - progressSoFar) * share);
                    }
                    done += bytes(next);
                    // A last line that may be half-written waits for its end.
                    if (!follows
                            || next != last
                            || text.unfinishedLine().stripTrailing().matches(".*(\\dms|%\\)|\\ds|secs])")) {
                        text.finishLine();
                    }
                }
            }
            if (feed.isStopped()) {
                return false;
            }
            feed.finish();
            requireUnderstood();
            writer.publish();
            keepOpen = follows;
            return true;
        } finally {
            if (!keepOpen) {
                close();
            }
        }
    }

    private static double bytes(Piece piece) {
        return (double) (Math.min(piece.to(), piece.file().path().toFile().length()) - piece.from());
    }

    private void requireUnderstood() throws UnreadableFileException {
        Recording recording = recording();
        if (recording.warnings().unreadPauses() > 0
                && recording.gcEvents().pauses().size() == 0) {
            throw new UnreadableFileException(
                    location(),
                    "has no pause line that could be understood: they are cut short, or broken across two lines."
                            + " Open the log as the JVM wrote it.");
        } else if (recording.gcEvents().size() == 0 && !recording.has(Data.PAUSES) && !recording.has(Data.HEAP)) {
            throw new UnreadableFileException(
                    location(),
                    "has lines of a GC log, but no collection that could be understood. Record one with -Xlog:gc*.");
        }
    }

    @Override
    public Recording recording() {
        return writer.recording();
    }

    @Override
    public Path location() {
        return piece.file().path();
    }

    @Override
    public List<JvmSummary> jvms() {
        return jvms;
    }

    /** Closes the log in the end. */
    @Override
    public void follow() {
        feed.setTrust(LogFeed.Trust.MAY_RESTART);
        try (LogFiles log = this) {
            while (lines != null && !unwanted.await(FOLLOW_MILLIS, TimeUnit.MILLISECONDS)) {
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
    private void readMore() throws IOException {
        long position = piece.from() + requireNonNull(lines).bytesRead();
        boolean replaced = piece.file().isReplaced()
                || (Files.exists(location()) && location().toFile().length() < position);
        boolean grew = false;
        while (readSome()) {
            grew = true;
        }
        if (replaced) {
            open(new Piece(piece.file().successor(), 0, piece.pids()));
        }
        if (grew) {
            feed.finish();
            writer.publish();
        }
    }

    private boolean readSome() throws IOException {
        long read = requireNonNull(lines).bytesRead();
        requireWithinLimit(location(), read);
        return piece.from() + read < piece.to() && lines.readSome();
    }

    private LineTailer open(Piece next) throws IOException {
        close();
        piece = next;
        InputStream in = next.file().text().source().open();
        lines = new LineTailer(in, feed.add(next));
        in.skipNBytes(next.from());
        return lines;
    }

    static void requireWithinLimit(Path file, long bytes) throws UnreadableFileException {
        if (bytes > MAX_BYTES) {
            throw new UnreadableFileException(
                    file,
                    "takes the log past " + Unit.BYTES.format((double) MAX_BYTES)
                            + ", the most that is read at once. Open a part of it.");
        }
    }

    @Override
    public void close() throws IOException {
        if (lines != null) {
            lines.close();
            lines = null;
        }
    }
}
