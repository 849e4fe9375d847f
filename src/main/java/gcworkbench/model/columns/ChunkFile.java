package gcworkbench.model.columns;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a recording that grows for days out of the heap. Once the chunks that one thread has filled take a given amount of
 * heap, further ones go to a mapped scratch file, which the operating system pages in as they are read. A recording has one
 * writing thread, so its many columns need not know of this.
 */
public final class ChunkFile implements Closeable {
    public static final long USUAL_HEAP_BYTES = 16 << 20;

    private static final System.Logger LOG = System.getLogger(ChunkFile.class.getName());
    private static final ThreadLocal<ChunkFile> CURRENT = new ThreadLocal<>();
    private static final int SEGMENT_BYTES = 16 << 20;

    /** The place of a chunk's values, each of so many bytes. */
    record Stored(ByteBuffer segment, int offset, int width) {
        double value(int index) {
            return segment.getDouble(offset + index * width);
        }

        int step(int index) {
            int at = offset + index * width;
            return width == Integer.BYTES
                    ? segment.getInt(at)
                    : width == Short.BYTES ? segment.getShort(at) : segment.get(at);
        }
    }

    private final Path path;
    private long heapLeft;
    private @Nullable FileChannel file;
    private ByteBuffer segment = ByteBuffer.allocate(0);
    private long segmentStart;
    private int used;

    private ChunkFile(Path path, long heapBytes) {
        this.path = path;
        heapLeft = heapBytes;
    }

    /** Applies until it is closed. The chunks stay readable afterwards, and the file goes when they are collected. */
    public static ChunkFile forThisThread(Path folder, long heapBytes) {
        ChunkFile chunks = new ChunkFile(folder.resolve(".columns"), heapBytes);
        CURRENT.set(chunks);
        return chunks;
    }

    /** Takes a byte[], short[], int[] or double[], and returns that or its {@link Stored} copy. */
    static Object keep(Object values, int count, int width) {
        ChunkFile chunks = CURRENT.get();
        return chunks == null ? values : chunks.store(values, count, width);
    }

    private Object store(Object values, int count, int width) {
        heapLeft -= (long) count * width;
        if (heapLeft >= 0) {
            return values;
        }
        ByteBuffer bytes = ByteBuffer.allocate(count * width);
        if (values instanceof double[] doubles) {
            bytes.asDoubleBuffer().put(doubles);
        } else if (values instanceof int[] ints) {
            bytes.asIntBuffer().put(ints);
        } else if (values instanceof short[] shorts) {
            bytes.asShortBuffer().put(shorts);
        } else {
            bytes.put(0, (byte[]) values);
        }
        try {
            int offset = append(bytes);
            return new Stored(segment, offset, width);
        } catch (IOException e) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "A long recording stays in the heap, since its scratch file failed",
                    e);
            heapLeft = Long.MAX_VALUE;
            return values;
        }
    }

    /** Written through the channel, where a full disk is an exception, and not through the mapping, where it is a crash. */
    private int append(ByteBuffer bytes) throws IOException {
        if (file == null) {
            file = FileChannel.open(
                    path,
                    StandardOpenOption.CREATE_NEW,
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        if (used + bytes.capacity() > segment.capacity()) {
            segmentStart += segment.capacity();
            segment = file.map(FileChannel.MapMode.READ_WRITE, segmentStart, SEGMENT_BYTES);
            used = 0;
        }
        while (bytes.hasRemaining()) {
            file.write(bytes, segmentStart + used + bytes.position());
        }
        used += bytes.capacity();
        return used - bytes.capacity();
    }

    @Override
    public void close() throws IOException {
        CURRENT.remove();
        if (file != null) {
            file.close();
        }
    }
}
