package gcworkbench.model;

import java.util.Arrays;

/** The union of time intervals that arrive in the order of their ends. Time that several share counts once. */
public final class Coverage {
    private double[] starts = new double[16];
    private double[] ends = new double[16];
    private double[] coveredBefore = new double[16];
    private int size;

    synchronized void add(double start, double end) {
        double from = start;
        double to = end;
        while (size > 0 && ends[size - 1] >= from) {
            size--;
            from = Math.min(from, starts[size]);
            to = Math.max(to, ends[size]);
        }
        if (size == starts.length) {
            starts = Arrays.copyOf(starts, size + size / 2);
            ends = Arrays.copyOf(ends, starts.length);
            coveredBefore = Arrays.copyOf(coveredBefore, starts.length);
        }
        coveredBefore[size] = size == 0 ? 0 : coveredBefore[size - 1] + ends[size - 1] - starts[size - 1];
        starts[size] = from;
        ends[size++] = to;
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
