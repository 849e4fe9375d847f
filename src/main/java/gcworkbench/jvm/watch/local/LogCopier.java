package gcworkbench.jvm.watch.local;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Copies the lines that a JVM adds to a rotating log. Rotation renames and reuses files, so a file is known by its first
 * line, which has a time stamp. Every file that has not been seen is copied, so no line is lost while it is still on disk.
 */
final class LogCopier implements Closeable {
    private static final int LONGEST_LINE = 1 << 16;
    private static final int FIRST_LINE_BYTES = 256;

    private final RotatingLog log;
    private final Predicate<String> wanted;
    private final OutputStream out;
    private final Set<String> seen = new HashSet<>();
    private final ByteBuffer buffer = ByteBuffer.allocate(LONGEST_LINE);
    private @Nullable FileChannel current;
    private String currentFirstLine = "";
    private long position;

    /** It takes over the stream. */
    LogCopier(RotatingLog log, Predicate<String> wanted, OutputStream out) {
        this.log = log;
        this.wanted = wanted;
        this.out = out;
    }

    /** Leaves out what the log holds now. */
    void skipToEnd() throws IOException {
        for (Path file : log.files()) {
            switchTo(file, false);
        }
        if (current != null) {
            position = Math.max(0, current.size() - LONGEST_LINE);
            copyLines(current, line -> false);
        }
    }

    void copyNew() throws IOException {
        for (Path file : log.files()) {
            switchTo(file, true);
        }
        copyCurrent();
    }

    private void switchTo(Path file, boolean copy) throws IOException {
        FileChannel next;
        try {
            next = FileChannel.open(file, LinkOption.NOFOLLOW_LINKS);
        } catch (FileSystemException e) {
            return; // It was renamed just now, and is found under its new name next time.
        }
        String firstLine = firstLine(next);
        if (firstLine.isEmpty() || !seen.add(firstLine)) {
            next.close();
            return;
        }
        if (copy) {
            copyCurrent();
        }
        closeCurrent();
        current = next;
        currentFirstLine = firstLine;
        position = 0;
    }

    /** Empty until the line is whole. */
    private String firstLine(FileChannel file) throws IOException {
        int length = Math.max(0, file.read(buffer.clear().limit(FIRST_LINE_BYTES), 0));
        String start = new String(buffer.array(), 0, length, ISO_8859_1);
        return length == FIRST_LINE_BYTES && start.indexOf('\n') < 0
                ? start
                : start.substring(0, start.indexOf('\n') + 1);
    }

    private void copyCurrent() throws IOException {
        // A file that has been emptied and written anew is another file.
        if (current != null && firstLine(current).equals(currentFirstLine)) {
            copyLines(current, wanted);
        }
    }

    private void copyLines(FileChannel file, Predicate<String> filter) throws IOException {
        while (file.read(buffer.clear(), position) > 0) {
            String text = new String(buffer.array(), 0, buffer.position(), ISO_8859_1);
            int end = text.lastIndexOf('\n') + 1;
            if (end == 0 && buffer.hasRemaining()) {
                return;
            }
            StringBuilder lines = new StringBuilder();
            text.substring(0, end)
                    .lines()
                    .filter(filter)
                    .forEach(line -> lines.append(line).append('\n'));
            out.write(lines.toString().getBytes(ISO_8859_1));
            position += end == 0 ? text.length() : end;
        }
    }

    private void closeCurrent() throws IOException {
        if (current != null) {
            current.close();
        }
    }

    @Override
    public void close() throws IOException {
        try (out) {
            closeCurrent();
        }
    }
}
