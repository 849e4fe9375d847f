package gcworkbench.model;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An append-only list of doubles, for one writer and any number of readers. It grows in chunks, so nothing is copied,
 * and a chunk that holds only NaN takes no memory.
 */
public final class Column {
    private static final int CHUNK_BITS = 10;
    private static final int CHUNK = 1 << CHUNK_BITS;

    private volatile double[] @Nullable [] chunks = new double[4][];
    private volatile int size;

    public void add(double value) {
        int index = size;
        int chunk = index >> CHUNK_BITS;
        if (chunk == chunks.length) {
            chunks = Arrays.copyOf(chunks, 2 * chunk);
        }
        if (chunks[chunk] == null && !Double.isNaN(value)) {
            double[] fresh = new double[CHUNK];
            Arrays.fill(fresh, Double.NaN);
            double[][] directory = chunks;
            // Readers of earlier rows must never see the chunk's zeros.
            VarHandle.storeStoreFence();
            directory[chunk] = fresh;
        }
        double[] values = chunks[chunk];
        if (values != null) {
            values[index & (CHUNK - 1)] = value;
        }
        size = index + 1;
    }

    public double get(int index) {
        double[] values = chunks[index >> CHUNK_BITS];
        return values == null ? Double.NaN : values[index & (CHUNK - 1)];
    }

    public int size() {
        return size;
    }

    /** NaN if the column is empty. */
    public double last() {
        int count = size;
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
