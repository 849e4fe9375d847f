package gcworkbench.read.gclog.lines;

import gcworkbench.read.gclog.syntax.LineStamp;
import gcworkbench.read.gclog.syntax.LogSyntax;
import gcworkbench.read.input.LineTailer;
import gcworkbench.read.input.Progress;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A file that holds a GC log.
 *
 * @param fileKey what identifies the file even after it has been renamed, where the system has such a thing
 * @param start when its first lines were written, by a measure that puts the rotated files of one JVM in order
 */
public record LogFile(Path path, @Nullable Object fileKey, LogText text, double start) {
    /** A file with no collector's line in so many characters is not a GC log. */
    private static final long MAX_PREAMBLE = 256L << 20;

    /** So many of the collector's lines, or so many characters from the first of them on, settle how the file is written. */
    private static final int ENOUGH_LINES = 30;

    private static final int ENOUGH_CHARACTERS = 1 << 20;

    /** Reads as much of the file as it takes to tell its syntax and its wrapping. Empty if it is no GC log. */
    public static Optional<LogFile> probe(Path path, List<Supplier<LogSyntax>> syntaxes, Progress progress)
            throws IOException {
        Probe probe = new Probe(syntaxes.stream().map(Supplier::get).toList());
        try (LineTailer lines = new LineTailer(Files.newInputStream(path), probe)) {
            while (!probe.hasSeenEnough() && lines.readSome()) {
                progress.reached(0);
            }
            lines.finishLine();
        }
        if (probe.gcLines[probe.best] == 0) {
            return Optional.empty();
        }
        return Optional.of(of(path, syntaxes.get(probe.best), probe.unwrapper, probe.start));
    }

    private static LogFile of(Path path, Supplier<LogSyntax> syntax, @Nullable Unwrapper unwrapper, double start)
            throws IOException {
        Object key = keyOf(path);
        return new LogFile(path, key, new LogText(() -> open(path, key), syntax, unwrapper), start);
    }

    /** The file that has taken this one's name since. */
    public LogFile successor() throws IOException {
        return of(path, text.syntax(), text.unwrapper(), start);
    }

    public boolean isReplaced() throws IOException {
        return Files.exists(path) && !Objects.equals(fileKey, keyOf(path));
    }

    /** A JVM rotates its log by renaming it. */
    private static InputStream open(Path path, @Nullable Object key) throws IOException {
        if (Objects.equals(key, keyOf(path))) {
            return Files.newInputStream(path);
        }
        try (DirectoryStream<Path> neighbours =
                Files.newDirectoryStream(path.toAbsolutePath().getParent())) {
            for (Path neighbour : neighbours) {
                if (key != null && key.equals(keyOf(neighbour))) {
                    return Files.newInputStream(neighbour);
                }
            }
        }
        throw new IOException(path.getFileName() + " has been deleted or replaced since it was opened.");
    }

    private static @Nullable Object keyOf(Path path) throws IOException {
        try {
            return Files.readAttributes(path, BasicFileAttributes.class).fileKey();
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    private static final class Probe implements LineTailer.LineHandler {
        private final List<LogSyntax> syntaxes;
        private final int[] gcLines;
        private final LineStamp stamp = new LineStamp();
        private int best;
        private long characters;
        private long limit = MAX_PREAMBLE;
        private double start = Double.NaN;
        private boolean startIsTime;
        private @Nullable Unwrapper unwrapper;

        Probe(List<LogSyntax> syntaxes) {
            this.syntaxes = syntaxes;
            gcLines = new int[syntaxes.size()];
        }

        boolean hasSeenEnough() {
            return gcLines[best] >= ENOUGH_LINES || characters >= limit;
        }

        @Override
        public void line(char[] text, int from, int to) {
            if (hasSeenEnough()) {
                return;
            }
            characters += to - from;
            String line = new String(text, from, to - from);
            Optional<Unwrapper> needed = Unwrapper.neededBy(line, inner -> syntaxOf(inner) >= 0);
            if (needed.isPresent() && (unwrapper == null || unwrapper.key() == null)) {
                unwrapper = needed.get();
            }
            (needed.isPresent() ? needed.get().unwrap(line).text() : line)
                    .lines()
                    .forEach(this::count);
        }

        private void count(String line) {
            int syntax = syntaxOf(line);
            if (syntax < 0) {
                return;
            }
            limit = Math.min(limit, characters + ENOUGH_CHARACTERS);
            gcLines[syntax]++;
            best = gcLines[syntax] > gcLines[best] ? syntax : best;
            if (!startIsTime && (stamp.hasTime() || Double.isNaN(start))) {
                startIsTime = stamp.hasTime();
                start = !Double.isNaN(stamp.date) ? stamp.date : startIsTime ? stamp.uptime : stamp.id;
            }
        }

        private int syntaxOf(String line) {
            char[] text = line.toCharArray();
            for (int index = 0; index < syntaxes.size() && text.length > 0; index++) {
                stamp.clear(0);
                syntaxes.get(index).stamp(text, 0, text.length, stamp);
                if (stamp.isGcLine) {
                    return index;
                }
            }
            return -1;
        }
    }
}
