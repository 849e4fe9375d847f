package gcworkbench.model.allocation;

import gcworkbench.model.columns.TimeRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A recording's allocation samples, in the order in which they arrived, which is only roughly that of time. Only its
 * writer adds; any thread may read.
 */
public final class AllocationProfile {
    /**
     * Which samples to sum.
     *
     * @param thread the name of the only thread that counts, or null for all
     * @param smallestObject if above 0, only single objects of at least so many bytes count
     */
    public record Selection(TimeRange range, @Nullable String thread, double smallestObject) {
        public static Selection of(TimeRange range) {
            return new Selection(range, null, 0);
        }
    }

    /**
     * The sums of a selection. The arrays are indexed as the lists are.
     *
     * @param unattributedBytes at most so many more bytes were allocated, by sites that are not known
     */
    public record Sums(
            List<AllocationStack> stacks,
            double[] bytesByStack,
            List<String> threads,
            double[] bytesByThread,
            double bytes,
            long samples,
            double unattributedBytes) {}

    private static final int BLOCK = 4096;

    /** A range passes over whole blocks by their first and last times. */
    private static final class Block {
        final double[] times = new double[BLOCK];
        final float[] bytes = new float[BLOCK];
        final int[] stacks = new int[BLOCK];
        final int[] threads = new int[BLOCK];
        final byte[] kinds = new byte[BLOCK];
        int size;
        double earliest = Double.POSITIVE_INFINITY;
        double latest = Double.NEGATIVE_INFINITY;
    }

    private final List<Block> blocks = new ArrayList<>();
    private final Map<AllocationStack, Integer> stackNumbers = new HashMap<>();
    private final Map<String, Integer> threadNumbers = new HashMap<>();
    private final List<AllocationStack> stacks = new ArrayList<>();
    private final List<String> threads = new ArrayList<>();
    private List<AllocationStack> publishedStacks = List.of();
    private List<String> publishedThreads = List.of();
    private long size;

    public synchronized void add(AllocationSample sample) {
        if (size++ % BLOCK == 0) {
            blocks.add(new Block());
        }
        Block block = blocks.get(blocks.size() - 1);
        int row = block.size++;
        block.times[row] = sample.time();
        block.bytes[row] = (float) sample.bytes();
        block.stacks[row] = number(sample.stack(), stackNumbers, stacks);
        block.threads[row] = number(sample.thread(), threadNumbers, threads);
        block.kinds[row] = (byte) sample.kind().ordinal();
        block.earliest = Math.min(block.earliest, sample.time());
        block.latest = Math.max(block.latest, sample.time());
    }

    private static <T> int number(T value, Map<T, Integer> numbers, List<T> values) {
        Integer known = numbers.get(value);
        if (known != null) {
            return known;
        }
        numbers.put(value, values.size());
        values.add(value);
        return values.size() - 1;
    }

    /** How many samples there are, of any kind. */
    public synchronized long size() {
        return size;
    }

    /** A stack keeps its index in all later sums. */
    public synchronized Sums sum(Selection selection) {
        publishedStacks = publishedStacks.size() == stacks.size() ? publishedStacks : List.copyOf(stacks);
        publishedThreads = publishedThreads.size() == threads.size() ? publishedThreads : List.copyOf(threads);
        Adder adder = new Adder(selection);
        for (Block block : blocks) {
            if (block.latest >= selection.range().from()
                    && block.earliest <= selection.range().to()) {
                adder.add(block);
            }
        }
        return new Sums(
                publishedStacks,
                adder.byStack,
                publishedThreads,
                adder.byThread,
                adder.total,
                adder.samples,
                adder.unattributed);
    }

    private final class Adder {
        final double[] byStack = new double[stacks.size()];
        final double[] byThread = new double[threads.size()];
        final Selection selection;
        double total;
        long samples;
        double unattributed;

        Adder(Selection selection) {
            this.selection = selection;
        }

        void add(Block block) {
            double from = selection.range().from();
            double to = selection.range().to();
            double smallest = selection.smallestObject();
            boolean anyThread = selection.thread() == null;
            int thread = anyThread ? -1 : threadNumbers.getOrDefault(selection.thread(), -1);
            int singleObject = AllocationSample.Kind.SINGLE_OBJECT.ordinal();
            int notAttributed = AllocationSample.Kind.UNATTRIBUTED.ordinal();
            double sum = 0;
            int count = 0;
            for (int row = 0; row < block.size; row++) {
                double bytes = block.bytes[row];
                if (block.times[row] < from
                        || block.times[row] > to
                        || !(anyThread || block.threads[row] == thread)
                        || (smallest > 0 && (block.kinds[row] != singleObject || bytes < smallest))) {
                    continue;
                } else if (block.kinds[row] == notAttributed) {
                    unattributed += bytes;
                    continue;
                }
                byStack[block.stacks[row]] += bytes;
                byThread[block.threads[row]] += bytes;
                sum += bytes;
                count++;
            }
            total += sum;
            samples += count;
        }
    }
}
