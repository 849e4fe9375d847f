package gcworkbench.model.columns;

import java.util.Arrays;

/** The union of time intervals that arrive roughly in order. Time that several share counts once. */
public final class IntervalSet {
    private double[] starts = new double[16];
    private double[] ends = new double[16];
    private double[] coveredBefore = new double[16];
    private int size;

    public synchronized void add(double start, double end) {
        int last = size;
        while (last > 0 && starts[last - 1] > end) {
            last--;
        }
        int first = last;
        while (first > 0 && ends[first - 1] >= start) {
            first--;
        }
        double from = first < last ? Math.min(start, starts[first]) : start;
        double to = first < last ? Math.max(end, ends[last - 1]) : end;
        if (size == starts.length) {
            starts = Arrays.copyOf(starts, size + size / 2);
            ends = Arrays.copyOf(ends, starts.length);
            coveredBefore = Arrays.copyOf(coveredBefore, starts.length);
        }
        System.arraycopy(starts, last, starts, first + 1, size - last);
        System.arraycopy(ends, last, ends, first + 1, size - last);
        size += first + 1 - last;
        starts[first] = from;
        ends[first] = to;
        for (int index = Math.max(first, 1); index < size; index++) {
            coveredBefore[index] = coveredBefore[index - 1] + ends[index - 1] - starts[index - 1];
        }
    }

    public synchronized boolean isEmpty() {
        return size == 0;
    }

    /** Seconds covered inside the range. */
    public double seconds(TimeRange range) {
        return secondsUpTo(range.to()) - secondsUpTo(range.from());
    }

    public synchronized double secondsUpTo(double time) {
        int found = Arrays.binarySearch(starts, 0, size, time);
        int last = found >= 0 ? found : -found - 2;
        return last < 0 ? 0 : coveredBefore[last] + Math.min(time, ends[last]) - starts[last];
    }
}
