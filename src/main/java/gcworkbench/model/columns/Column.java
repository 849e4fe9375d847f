package gcworkbench.model.columns;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An append-only list of doubles, for one writer and any number of readers. It grows in chunks, so nothing is copied. A
 * chunk is null while it holds only NaN, a float[] while that loses nothing, and otherwise a double[].
 */
public final class Column {
    private static final int CHUNK_BITS = 10;
    private static final int CHUNK = 1 << CHUNK_BITS;

    private volatile @Nullable Object[] chunks = new Object[4];
    // Guarded by fences: a volatile write would cost more than the rest of an add.
    private int size;

    public void add(double value) {
        int chunk = size >> CHUNK_BITS;
        int slot = size & (CHUNK - 1);
        Object values = chunk < chunks.length ? chunks[chunk] : null;
        if (values instanceof double[] wide) {
            wide[slot] = value;
        } else if (values instanceof float[] narrow && fitsFloat(value)) {
            narrow[slot] = (float) value;
        } else if (!Double.isNaN(value)) {
            widen(chunk, slot, value);
        }
        VarHandle.releaseFence();
        size++;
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

    private static boolean fitsFloat(double value) {
        return (float) value == value || Double.isNaN(value);
    }

    /** Replaces the last chunk with one that can hold the value too. */
    private void widen(int chunk, int slot, double value) {
        int first = chunk << CHUNK_BITS;
        Object fresh;
        if (fitsFloat(value)) {
            float[] narrow = new float[CHUNK];
            Arrays.fill(narrow, 0, slot, Float.NaN);
            narrow[slot] = (float) value;
            fresh = narrow;
        } else {
            double[] wide = new double[CHUNK];
            for (int earlier = 0; earlier < slot; earlier++) {
                wide[earlier] = get(first + earlier);
            }
            wide[slot] = value;
            fresh = wide;
        }
        if (chunk >= chunks.length) {
            chunks = Arrays.copyOf(chunks, 2 * chunk);
        }
        // Readers of earlier rows must never see the new chunk's zeros.
        VarHandle.releaseFence();
        chunks[chunk] = fresh;
    }

    public double get(int index) {
        @Nullable Object[] all = chunks;
        int chunk = index >> CHUNK_BITS;
        Object values = chunk < all.length ? all[chunk] : null;
        if (values instanceof double[] wide) {
            return wide[index & (CHUNK - 1)];
        }
        return values == null ? Double.NaN : ((float[]) values)[index & (CHUNK - 1)];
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
