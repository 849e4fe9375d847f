package gcworkbench.analysis.stops;

import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How many events of each kind had a length between two neighbouring edges, which go 1, 2, 5, 10 and so on. */
public record StopHistogram(List<Bin> bins) {
    /** From its lower edge up to, but without, its upper one. */
    public record Bin(double fromMillis, double toMillis, Map<GcEvent.Kind, Integer> counts) {
        public int total() {
            return counts.values().stream().mapToInt(Integer::intValue).sum();
        }
    }

    private static final double[] EDGES = DoubleStream.concat(
                    DoubleStream.of(0),
                    IntStream.range(0, 33)
                            .mapToDouble(index ->
                                    new int[] {1, 2, 5}[index % 3] * Math.pow(10, Math.floorDiv(index, 3)) / 100))
            .toArray();

    /** The bins go from the shortest event's to the longest's. */
    public static StopHistogram of(GcEvents events, int[] rows) {
        GcEvent.Kind[] kinds = GcEvent.Kind.values();
        int[][] counts = new int[EDGES.length - 1][kinds.length];
        int first = counts.length;
        int last = -1;
        for (int row : rows) {
            if (events.millis(row) >= 0) {
                int found = Arrays.binarySearch(EDGES, events.millis(row));
                int bin = Math.min(found >= 0 ? found : -found - 2, counts.length - 1);
                counts[bin][events.title(row).kind().ordinal()]++;
                first = Math.min(first, bin);
                last = Math.max(last, bin);
            }
        }
        return new StopHistogram(IntStream.rangeClosed(first, last)
                .mapToObj(bin -> {
                    Map<GcEvent.Kind, Integer> byKind = new EnumMap<>(GcEvent.Kind.class);
                    Arrays.stream(kinds)
                            .filter(kind -> counts[bin][kind.ordinal()] > 0)
                            .forEach(kind -> byKind.put(kind, counts[bin][kind.ordinal()]));
                    return new Bin(EDGES[bin], EDGES[bin + 1], byKind);
                })
                .toList());
    }
}
