package gcworkbench.jvm.memory;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.regex.Pattern;

/** The addresses that a JVM has reserved for its heap. They never change. */
record HeapAddresses(long start, long end) {
    static final HeapAddresses UNKNOWN = new HeapAddresses(0, 0);

    private static final long ALIGNMENT = 2 << 20;

    /** A space's bounds are in brackets, unlike other addresses. */
    private static final Pattern BOUNDS = Pattern.compile("\\[0x[0-9a-fx, ]++[)\\]]");

    private static final Pattern ADDRESS = Pattern.compile("0x([0-9a-f]{1,16})");

    /** From the reply to GC.heap_info. Empty for ZGC, whose heap is recognised by its name instead. */
    static Optional<HeapAddresses> in(String heapInfo) {
        LongSummaryStatistics addresses = BOUNDS.matcher(heapInfo)
                .results()
                .flatMap(bounds -> ADDRESS.matcher(bounds.group()).results())
                .mapToLong(address -> Long.parseUnsignedLong(address.group(1), 16))
                .summaryStatistics();
        return addresses.getCount() == 0
                ? Optional.empty()
                : Optional.of(new HeapAddresses(addresses.getMin(), addresses.getMax()));
    }

    /**
     * For a JVM that takes no commands: the first span of anonymous mappings that is aligned as a heap is, and has the
     * heap's size. With compressed references the heap lies below all else that is so large.
     */
    static Optional<HeapAddresses> ofSize(long reservedBytes, List<Mapping> mappings) {
        for (int first = 0; first < mappings.size(); first++) {
            long start = mappings.get(first).start();
            long end = start;
            for (int next = first; next < mappings.size() && end - start < reservedBytes - ALIGNMENT / 2; next++) {
                Mapping mapping = mappings.get(next);
                // Objects of the class data archive are mapped into the heap.
                if (mapping.start() != end || !(mapping.name().isEmpty() || mapping.name().endsWith(".jsa"))) {
                    break;
                }
                end = mapping.end();
            }
            long size = end - start;
            if (start % ALIGNMENT == 0 && size > 0 && size / ALIGNMENT == Math.round((double) reservedBytes / ALIGNMENT) && size % ALIGNMENT == 0) {
                return Optional.of(new HeapAddresses(start, end));
            }
        }
        return Optional.empty();
    }

    /** The kernel can join the heap and its neighbour in one mapping. */
    double shareOf(long from, long to) {
        return (double) Math.max(0, Math.min(end, to) - Math.max(start, from)) / (to - from);
    }
}
