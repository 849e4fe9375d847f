package gcworkbench.read.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Hands out the lines of a UTF-8 text that may still be growing, without making a string of each. */
public final class LineTailer implements Closeable {
    /** Takes one line that is not empty, without its line ending. The characters are overwritten afterwards. */
    public interface LineHandler {
        void line(char[] text, int from, int to);

        /** For a handler that needs to know how many bytes came before the line. */
        default void line(char[] text, int from, int to, long position) {
            line(text, from, to);
        }
    }

    /** Longer lines are cut into pieces. */
    private static final int LARGEST_BUFFER = 1 << 16;

    private static final int SMALL_BUFFER = 1 << 11;

    private final InputStream in;
    private final LineHandler handler;
    private byte[] bytes;
    private char[] chars;
    private int filled;
    private long bytesRead;
    private boolean isAscii = true;

    public LineTailer(InputStream in, LineHandler handler) {
        this(in, handler, LARGEST_BUFFER);
    }

    private LineTailer(InputStream in, LineHandler handler, int firstBuffer) {
        this.in = in;
        this.handler = handler;
        bytes = new byte[firstBuffer];
        chars = new char[firstBuffer];
    }

    /** It reads little at first, and more each time. */
    public static LineTailer forFewLines(InputStream in, LineHandler handler) {
        return new LineTailer(in, handler, SMALL_BUFFER);
    }

    /** Reads one more buffer's worth, and returns false if there was nothing new. A half-written line waits. */
    public boolean readSome() throws IOException {
        int count = in.read(bytes, filled, bytes.length - filled);
        if (count <= 0) {
            return false;
        }
        bytesRead += count;
        int lineStart = 0;
        int from = filled;
        filled += count;
        for (int index = widen(from); index < filled; index = widen(index + 1)) {
            byte special = bytes[index];
            // A log that was truncated while its JVM went on writing begins with zeros.
            if (special == '\n' || special == '\r' || special == 0) {
                handOut(lineStart, index);
                lineStart = index + 1;
            } else if (special < 0) {
                isAscii = false;
            }
        }
        boolean wasFull = filled == bytes.length;
        filled -= lineStart;
        System.arraycopy(bytes, lineStart, bytes, 0, filled);
        System.arraycopy(chars, lineStart, chars, 0, filled);
        if (wasFull && bytes.length < LARGEST_BUFFER) {
            bytes = Arrays.copyOf(bytes, 2 * bytes.length);
            chars = Arrays.copyOf(chars, bytes.length);
        } else if (filled == bytes.length) {
            finishLine();
        }
        return true;
    }

    /** Copies bytes to characters up to the next one that is not printable ASCII, and returns its index. */
    private int widen(int from) {
        byte[] source = bytes;
        char[] target = chars;
        int end = filled;
        for (int index = from; index < end; index++) {
            byte value = source[index];
            target[index] = (char) value;
            if (value < ' ') {
                return index;
            }
        }
        return end;
    }

    private void handOut(int from, int to) {
        long position = bytesRead - filled + from;
        if (!isAscii) {
            isAscii = true;
            // Text that was copied from a web page has no-break spaces, and a file may begin with a byte order mark.
            char[] decoded = new String(bytes, from, to - from, UTF_8)
                    .replace('\u00a0', ' ')
                    .replace("\uFEFF", "")
                    .toCharArray();
            handler.line(decoded, 0, decoded.length, position);
        } else if (to > from) {
            handler.line(chars, from, to, position);
        }
    }

    public long bytesRead() {
        return bytesRead;
    }

    /** Hands out a last line that has no line ending. */
    public void finishLine() {
        handOut(0, filled);
        filled = 0;
    }

    /** The line that is still waiting for its end. */
    public String unfinishedLine() {
        return new String(bytes, 0, filled, UTF_8);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
