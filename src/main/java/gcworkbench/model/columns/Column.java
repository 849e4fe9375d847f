package gcworkbench.model.columns;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An append-only list of doubles, for one writer and any number of readers. The newest values are in a buffer, which is
 * packed into a {@link Chunk} and used again whenever it is full.
 */
public final class Column {
    private static final int CHUNK_BITS = 10;
    private static final int CHUNK = 1 << CHUNK_BITS;
    private static final ThreadLocal<int[]> SCRATCH = ThreadLocal.withInitial(() -> new int[CHUNK]);

    private volatile @Nullable Chunk[] chunks = new Chunk[4];

    // These two are guarded by fences: a volatile write would cost more than the rest of an add.
    private int size;

    /** Null until a value is not NaN. Many columns never get one. */
    private double @Nullable [] buffer;

    public void add(double value) {
        int slot = size & (CHUNK - 1);
        if (buffer != null) {
            buffer[slot] = value;
        } else if (!Double.isNaN(value)) {
            startBuffer(slot, value);
        }
        if (slot == CHUNK - 1) {
            seal();
        }
        VarHandle.releaseFence();
        size++;
    }

    private void startBuffer(int slot, double value) {
        double[] fresh = new double[CHUNK];
        Arrays.fill(fresh, Double.NaN);
        fresh[slot] = value;
        VarHandle.releaseFence();
        buffer = fresh;
    }

    private void seal() {
        int chunk = size >> CHUNK_BITS;
        if (chunk == chunks.length) {
            chunks = Arrays.copyOf(chunks, 2 * chunk);
        }
        chunks[chunk] = buffer == null ? Chunk.UNKNOWN : Chunk.of(buffer, SCRATCH.get());
    }

    /** Fills the rows before this one with NaN. A row that has been added already stays as it is. */
    public void addAt(int index, double value) {
        while (size <= index) {
            add(size == index ? value : Double.NaN);
        }
    }

    /** NaN for a row that has not been added. */
    public double getIfAdded(int index) {
        return index < size() ? get(index) : Double.NaN;
    }

    public double get(int index) {
        Chunk chunk = chunkOf(index);
        if (chunk == null) {
            double[] newest = buffer;
            double value = newest == null ? Double.NaN : newest[index & (CHUNK - 1)];
            // The writer may have sealed the chunk and begun to overwrite the buffer meanwhile.
            VarHandle.acquireFence();
            chunk = chunkOf(index);
            if (chunk == null) {
                return value;
            }
        }
        return chunk.get(index & (CHUNK - 1));
    }

    private @Nullable Chunk chunkOf(int index) {
        @Nullable Chunk[] all = chunks;
        return index >> CHUNK_BITS < all.length ? all[index >> CHUNK_BITS] : null;
    }

    public int size() {
        int count = size;
        VarHandle.acquireFence();
        return count;
    }

    /** NaN if the column is empty. */
    public double last() {
        int count = size();
        return count == 0 ? Double.NaN : get(count - 1);
    }

    /** In an ascending column: the first index in [from, to) whose value is greater, or else {@code to}. */
    public int firstAbove(double value, int from, int to) {
        int low = from;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (get(middle) <= value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
