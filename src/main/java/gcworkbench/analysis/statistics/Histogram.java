package gcworkbench.analysis.statistics;

import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Counts of durations in buckets that are 2% wide, so that a million pauses take a few KiB. Immutable. */
public final class Histogram {
    private static final double BUCKETS_PER_E = 50;
    private static final double SMALLEST = 1e-3;

    private final short[] buckets;

    /** How many values are in each bucket or below it. */
    private final long[] counts;

    private Histogram(SortedMap<Short, Long> byBucket) {
        buckets = new short[byBucket.size()];
        counts = new long[byBucket.size()];
        int index = 0;
        for (var bucket : byBucket.entrySet()) {
            buckets[index] = bucket.getKey();
            counts[index] = bucket.getValue() + (index == 0 ? 0 : counts[index - 1]);
            index++;
        }
    }

    public static Histogram of(double[] values) {
        SortedMap<Short, Long> byBucket = new TreeMap<>();
        Arrays.stream(values)
                .filter(Double::isFinite)
                .forEach(value -> byBucket.merge(
                        (short) Math.round(BUCKETS_PER_E * Math.log(Math.max(value, SMALLEST))), 1L, Long::sum));
        return new Histogram(byBucket);
    }

    public static Histogram sum(List<Histogram> parts) {
        SortedMap<Short, Long> byBucket = new TreeMap<>();
        for (Histogram part : parts) {
            for (int index = 0; index < part.buckets.length; index++) {
                byBucket.merge(
                        part.buckets[index], part.counts[index] - (index == 0 ? 0 : part.counts[index - 1]), Long::sum);
            }
        }
        return new Histogram(byBucket);
    }

    public long count() {
        return counts.length == 0 ? 0 : counts[counts.length - 1];
    }

    /** The value that this many others come before, to within 1%. */
    public double valueAt(long rank) {
        int found = Arrays.binarySearch(counts, Math.min(rank + 1, count()));
        return Math.exp(buckets[found >= 0 ? found : -found - 1] / BUCKETS_PER_E);
    }
}
