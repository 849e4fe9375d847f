package gcworkbench.model.columns;

import java.util.ArrayList;
import java.util.List;

/** The union of time intervals that arrive roughly in order. Time that several share counts once. */
public final class IntervalSet {
    private static final int BLOCK_BITS = 10;
    private static final int BLOCK = 1 << BLOCK_BITS;

    /**
     * For each of the disjoint intervals, its start and the time covered up to its end. They are kept in blocks, so that
     * growing copies nothing.
     */
    private final List<double[]> blocks = new ArrayList<>();

    private int size;
    private double lastEnd = Double.NEGATIVE_INFINITY;

    public synchronized void add(double start, double end) {
        if (start > lastEnd) {
            append(start, end);
            return;
        }
        int kept = size;
        while (kept > 0 && end(kept - 1) >= start) {
            kept--;
        }
        double from = start;
        double to = end;
        int next = kept;
        for (; next < size && start(next) <= end; next++) {
            from = Math.min(from, start(next));
            to = Math.max(to, end(next));
        }
        List<TimeRange> later = next == size ? List.of() : new ArrayList<>();
        for (; next < size; next++) {
            later.add(new TimeRange(start(next), end(next)));
        }
        size = kept;
        append(from, to);
        for (int index = 0; index < later.size(); index++) {
            append(later.get(index).from(), later.get(index).to());
        }
    }

    private void append(double start, double end) {
        if (size >> BLOCK_BITS == blocks.size()) {
            blocks.add(new double[2 * BLOCK]);
        }
        double[] block = blocks.get(size >> BLOCK_BITS);
        block[2 * (size & (BLOCK - 1))] = start;
        block[2 * (size & (BLOCK - 1)) + 1] = covered(size - 1) + (end - start);
        lastEnd = end;
        size++;
    }

    private double start(int index) {
        return blocks.get(index >> BLOCK_BITS)[2 * (index & (BLOCK - 1))];
    }

    private double end(int index) {
        return index == size - 1 ? lastEnd : start(index) + (covered(index) - covered(index - 1));
    }

    private double covered(int index) {
        return index < 0 ? 0 : blocks.get(index >> BLOCK_BITS)[2 * (index & (BLOCK - 1)) + 1];
    }

    public synchronized boolean isEmpty() {
        return size == 0;
    }

    /** Seconds covered inside the range, to the nanosecond: further digits are only the rounding of the sums. */
    public double seconds(TimeRange range) {
        return Math.rint((secondsUpTo(range.to()) - secondsUpTo(range.from())) * 1e9) / 1e9;
    }

    public synchronized double secondsUpTo(double time) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (start(middle) <= time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low == 0 ? 0 : Math.min(covered(low - 1), covered(low - 2) + (time - start(low - 1)));
    }
}
