package gcworkbench.read.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;

/** Hands out the lines of a text that may still be growing, without making a string of each. */
public final class LineTailer implements Closeable {
    /** Takes one line, without its line ending. The characters are overwritten afterwards. */
    public interface LineHandler {
        void line(char[] text, int from, int to);
    }

    /** Longer lines are cut into pieces. */
    private static final int BUFFER = 1 << 16;

    private final Reader reader;
    private final LineHandler handler;
    private final char[] buffer = new char[BUFFER];
    private int filled;
    private long charactersRead;

    public LineTailer(InputStream in, LineHandler handler) {
        reader = new InputStreamReader(in, UTF_8);
        this.handler = handler;
    }

    /** Reads one more buffer's worth, and returns false if there was nothing new. A half-written line waits. */
    public boolean readSome() throws IOException {
        int count = reader.read(buffer, filled, BUFFER - filled);
        if (count <= 0) {
            return false;
        }
        charactersRead += count;
        int lineStart = 0;
        int end = filled + count;
        for (int index = filled; index < end; index++) {
            if (buffer[index] == '\n' || buffer[index] == '\r') {
                handler.line(buffer, lineStart, index);
                lineStart = index + 1;
            } else if (buffer[index] == '\u00a0') {
                // A log that was copied from a web page has no-break spaces.
                buffer[index] = ' ';
            }
        }
        filled = end - lineStart;
        System.arraycopy(buffer, lineStart, buffer, 0, filled);
        if (filled == BUFFER) {
            finishLine();
        }
        return true;
    }

    public long charactersRead() {
        return charactersRead;
    }

    /** Hands out a last line that has no line ending. */
    public void finishLine() {
        handler.line(buffer, 0, filled);
        filled = 0;
    }

    /** The line that is still waiting for its end. */
    public String unfinishedLine() {
        return new String(buffer, 0, filled);
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
