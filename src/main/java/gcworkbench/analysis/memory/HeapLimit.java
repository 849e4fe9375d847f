package gcworkbench.analysis.memory;

import gcworkbench.model.HeapCurve;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;

/**
 * How much a heap can hold, in bytes. What is not known is NaN.
 *
 * @param committed the most that the JVM had committed
 * @param max its -Xmx
 */
public record HeapLimit(double committed, double max) {
    /** Serial and Parallel do not count their spare survivor space as committed. */
    private static final double SHARE_WHEN_GROWN = 0.8;

    public static HeapLimit of(Recording recording, TimeRange range) {
        double committed = recording.heap().track().max(HeapCurve.Level.COMMITTED, range);
        double max = recording.jvm().number("MaxHeapSize");
        // Another JVM of the same file may have had a larger heap.
        return new HeapLimit(committed, committed > max ? Double.NaN : max);
    }

    /** Whether the heap is known to have had room to grow. */
    public boolean couldGrow() {
        return committed < SHARE_WHEN_GROWN * max;
    }

    /** What objects can fill. Where the maximum is not known, this is the largest size that the heap reached. */
    public double capacity() {
        return couldGrow() || Double.isNaN(committed) ? max : committed;
    }
}
