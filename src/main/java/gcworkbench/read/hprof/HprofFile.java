package gcworkbench.read.hprof;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import gcworkbench.read.input.Progress;
import gcworkbench.read.input.UnreadableFileException;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** The bytes of a heap dump, mapped into memory. A gzipped dump is first unpacked into a temporary file. */
public final class HprofFile {
    static final int HEADER_BYTES = 31;

    private static final String SIGNATURE = "JAVA PROFILE ";
    private static final int ID_SIZE_AT = 19;
    private static final int TIME_AT = 23;
    private static final int CHUNK_BITS = 30;
    private static final int CHUNK_MASK = (1 << CHUNK_BITS) - 1;
    private static final int BUFFER_BYTES = 1 << 16;

    private final Path path;
    private final long size;
    /** One buffer cannot span more than 2 GiB. The chunks overlap, so that no number is split between two. */
    private final ByteBuffer[] chunks;

    private final int idSize;

    private HprofFile(Path path, FileChannel channel) throws IOException {
        this.path = path;
        size = channel.size();
        if (size < HEADER_BYTES) {
            throw cutShort(path);
        }
        chunks = new ByteBuffer[(int) (size >> CHUNK_BITS) + 1];
        for (int chunk = 0; chunk < chunks.length; chunk++) {
            long start = (long) chunk << CHUNK_BITS;
            chunks[chunk] = channel.map(
                    FileChannel.MapMode.READ_ONLY, start, Math.min(size - start, CHUNK_MASK + 1L + Long.BYTES));
        }
        String version = new String(bytes(0, ID_SIZE_AT), ISO_8859_1);
        if (version.equals(SIGNATURE + "1.0.3\0")) {
            throw new UnreadableFileException(path, "is an Android heap dump. Only HotSpot's can be read.");
        }
        idSize = u4(ID_SIZE_AT);
        if (!version.matches(SIGNATURE + "1\\.0\\.[12]\0") || (idSize != Integer.BYTES && idSize != Long.BYTES)) {
            throw damaged("its header is not that of a HotSpot heap dump");
        }
    }

    /** Looks at the start of the file only. */
    public static boolean recognises(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream raw = Files.newInputStream(file);
                InputStream in = isGzipped(file) ? new GZIPInputStream(raw) : raw) {
            return SIGNATURE.equals(new String(in.readNBytes(SIGNATURE.length()), ISO_8859_1));
        } catch (ZipException | EOFException e) {
            return false;
        }
    }

    public static boolean isGzipped(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(2), new byte[] {0x1f, (byte) 0x8b});
        }
    }

    /** The progress is that of unpacking. */
    public static HprofFile open(Path file, Progress progress) throws IOException {
        if (!isGzipped(file)) {
            try (FileChannel channel = FileChannel.open(file)) {
                return new HprofFile(file, channel);
            }
        }
        // The system removes the copy even if this process is killed, and the mapping outlives the channel.
        Path copy = Files.createTempFile("heap", ".hprof");
        try (FileChannel channel = FileChannel.open(copy, READ, WRITE, DELETE_ON_CLOSE)) {
            unpack(file, channel, progress);
            return new HprofFile(file, channel);
        }
    }

    private static void unpack(Path file, FileChannel target, Progress progress) throws IOException {
        double packedSize = (double) Files.size(file);
        try (FileInputStream raw = new FileInputStream(file.toFile());
                InputStream in = new GZIPInputStream(raw, BUFFER_BYTES)) {
            byte[] block = new byte[16 * BUFFER_BYTES];
            for (int count; (count = in.readNBytes(block, 0, block.length)) > 0; ) {
                write(file, ByteBuffer.wrap(block, 0, count), target);
                progress.reached((double) raw.getChannel().position() / packedSize);
            }
        } catch (EOFException e) {
            throw cutShort(file);
        } catch (ZipException e) {
            throw new UnreadableFileException(file, "is a damaged heap dump: it cannot be unpacked.");
        }
    }

    private static void write(Path file, ByteBuffer block, FileChannel target) throws UnreadableFileException {
        try {
            while (block.hasRemaining()) {
                target.write(block);
            }
        } catch (IOException e) {
            throw new UnreadableFileException(
                    file,
                    "cannot be unpacked into " + System.getProperty("java.io.tmpdir") + ": "
                            + UnreadableFileException.explain(e) + " Unpack it elsewhere, and open that.");
        }
    }

    private static UnreadableFileException cutShort(Path file) {
        return new UnreadableFileException(
                file,
                "is a heap dump that is cut short. The JVM is still writing it, or was ended first, or the disk was full.");
    }

    UnreadableFileException cutShort() {
        return cutShort(path);
    }

    public UnreadableFileException damaged(String how) {
        return new UnreadableFileException(path, "is a damaged heap dump: " + how + ".");
    }

    public Instant taken() {
        return Instant.ofEpochMilli(u8(TIME_AT));
    }

    long size() {
        return size;
    }

    /** How many bytes the file takes for an address, which says nothing of compressed references. */
    int idSize() {
        return idSize;
    }

    int u1(long at) {
        return chunks[(int) (at >> CHUNK_BITS)].get((int) at & CHUNK_MASK) & 0xff;
    }

    int u2(long at) {
        return chunks[(int) (at >> CHUNK_BITS)].getChar((int) at & CHUNK_MASK);
    }

    int u4(long at) {
        return chunks[(int) (at >> CHUNK_BITS)].getInt((int) at & CHUNK_MASK);
    }

    long length(long at) {
        return Integer.toUnsignedLong(u4(at));
    }

    long id(long at) {
        return idSize == Long.BYTES ? u8(at) : length(at);
    }

    private long u8(long at) {
        return chunks[(int) (at >> CHUNK_BITS)].getLong((int) at & CHUNK_MASK);
    }

    byte[] bytes(long at, int count) {
        byte[] bytes = new byte[count];
        for (int index = 0; index < count; index++) {
            bytes[index] = (byte) u1(at + index);
        }
        return bytes;
    }
}
