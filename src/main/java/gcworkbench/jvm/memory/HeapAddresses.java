package gcworkbench.jvm.memory;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.regex.Pattern;

/** The addresses that a JVM has reserved for its heap. They never change. */
record HeapAddresses(long start, long end) {
    static final HeapAddresses UNKNOWN = new HeapAddresses(0, 0);

    private static final long ALIGNMENT = 2 << 20;

    /** A small heap ends at 4 GiB. A larger one ends at 32 GiB, or below a class space of 1 GiB. */
    private static final List<Long> USUAL_ENDS = List.of(4L << 30, 31L << 30, 32L << 30);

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

    /** For a JVM that takes no commands. Empty unless its heap lies where HotSpot puts one with compressed references. */
    static Optional<HeapAddresses> ofSize(long reservedBytes, List<Mapping> mappings) {
        long size = Math.round((double) reservedBytes / ALIGNMENT) * ALIGNMENT;
        return USUAL_ENDS.stream()
                .map(end -> new HeapAddresses(end - size, end))
                .filter(heap -> mappings.stream().anyMatch(mapping -> mapping.start() == heap.start()))
                .filter(heap -> size > 0
                        && mappings.stream()
                                .anyMatch(mapping -> mapping.start() < heap.end() && mapping.end() >= heap.end()))
                .findFirst();
    }

    /** The kernel can join the heap and its neighbour in one mapping. */
    double shareOf(long from, long to) {
        return (double) Math.max(0, Math.min(end, to) - Math.max(start, from)) / (to - from);
    }
}
