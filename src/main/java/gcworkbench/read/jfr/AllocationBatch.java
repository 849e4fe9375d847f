package gcworkbench.read.jfr;

import java.util.Arrays;

/** The numbers of the allocation events of one chunk or flush, in arrays that are used again for the next. */
final class AllocationBatch {
    /** Takes one event. Its origin is the index of its type, thread and stack in a list that the caller keeps. */
    interface Visitor {
        void event(int origin, double time, double bytes, double bufferBytes);
    }

    private int[] origins = new int[0];
    private double[] times = new double[0];
    private float[] bytes = new float[0];
    private float[] bufferBytes = new float[0];
    private long[] order = new long[0];
    private int size;

    void add(int origin, double time, long objectBytes, long buffer) {
        if (size == origins.length) {
            int capacity = Math.max(1024, 2 * size);
            origins = Arrays.copyOf(origins, capacity);
            times = Arrays.copyOf(times, capacity);
            bytes = Arrays.copyOf(bytes, capacity);
            bufferBytes = Arrays.copyOf(bufferBytes, capacity);
            order = new long[capacity];
        }
        origins[size] = origin;
        times[size] = time;
        bytes[size] = (float) objectBytes;
        bufferBytes[size++] = (float) buffer;
    }

    /** In the order of time. Each is sorted as one number: its time in the high bits, and its row in the low ones. */
    void forEach(Visitor visitor) {
        double first = Arrays.stream(times, 0, size).min().orElse(0);
        double span = Arrays.stream(times, 0, size).max().orElse(0) - first;
        int rowBits = Integer.SIZE - Integer.numberOfLeadingZeros(size);
        double scale = span == 0 ? 0 : Math.scalb(1.0, Long.SIZE - 2 - rowBits) / span;
        for (int row = 0; row < size; row++) {
            order[row] = (long) ((times[row] - first) * scale) << rowBits | row;
        }
        Arrays.sort(order, 0, size);
        for (int rank = 0; rank < size; rank++) {
            int row = (int) (order[rank] & ((1L << rowBits) - 1));
            visitor.event(origins[row], times[row], bytes[row], bufferBytes[row]);
        }
    }

    void clear() {
        size = 0;
    }
}
