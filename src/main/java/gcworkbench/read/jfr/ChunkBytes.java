package gcworkbench.read.jfr;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Reads the numbers and strings of a chunk at any position, through a small buffer. */
final class ChunkBytes {
    private static final int UTF_8_STRING = 3;
    private static final int CHAR_ARRAY_STRING = 4;

    private final FileChannel file;
    private final byte[] buffer = new byte[1 << 16];
    private long bufferStart;
    private int buffered;
    private long position;

    ChunkBytes(FileChannel file) {
        this.file = file;
    }

    long position() {
        return position;
    }

    void moveTo(long offset) {
        position = offset;
    }

    int nextByte() throws IOException {
        if (position < bufferStart || position >= bufferStart + buffered) {
            bufferStart = position;
            buffered = file.read(ByteBuffer.wrap(buffer), position);
            if (buffered <= 0) {
                throw new EOFException();
            }
        }
        return buffer[(int) (position++ - bufferStart)] & 0xFF;
    }

    /** Seven bits to a byte, the lowest first; a ninth byte has eight. */
    long nextNumber() throws IOException {
        long value = 0;
        for (int shift = 0; shift < 56; shift += 7) {
            int part = nextByte();
            value |= (part & 0x7FL) << shift;
            if (part < 0x80) {
                return value;
            }
        }
        return value | (long) nextByte() << 56;
    }

    byte[] nextBytes(int count) throws IOException {
        byte[] bytes = new byte[count];
        for (int index = 0; index < count; index++) {
            bytes[index] = (byte) nextByte();
        }
        return bytes;
    }

    /** Right only for ASCII, which is all that is looked for. */
    String nextString() throws IOException {
        int encoding = nextByte();
        StringBuilder text = new StringBuilder();
        for (long left = encoding < UTF_8_STRING ? 0 : nextNumber(); left > 0; left--) {
            text.append((char) (encoding == CHAR_ARRAY_STRING ? nextNumber() : nextByte()));
        }
        return text.toString();
    }
}
