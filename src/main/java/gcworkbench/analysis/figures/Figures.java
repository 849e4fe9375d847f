package gcworkbench.analysis.figures;

import gcworkbench.protocol.Metric;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Every figure, for the headline, the summary, the JSON and comparisons alike. A new one is one line below. */
public final class Figures {
    /** Where a figure is shown besides the JSON. */
    private enum Place {
        HEADLINE,
        COMPARISON
    }

    private static final Map<Figure, Set<Place>> PLACES = new LinkedHashMap<>();

    public static final Figure WORK_RATE = add(new WorkRate(), Place.HEADLINE, Place.COMPARISON);
    public static final Figure CPU_TIME = add(new CpuTime(), Place.COMPARISON);
    public static final Figure TIME_STOPPED = add(new TimeStopped(), Place.HEADLINE, Place.COMPARISON);
    public static final Figure PAUSE_P50 = add(new PausePercentile(50), Place.COMPARISON);
    public static final Figure PAUSE_P99 = add(new PausePercentile(99), Place.COMPARISON);
    public static final Figure LONGEST_PAUSE = add(new LongestPause(), Place.COMPARISON);
    public static final Figure LONGEST_STOP = add(new LongestStop(), Place.HEADLINE);
    public static final Figure PAUSE_TOTAL = add(new PauseTotal(), Place.COMPARISON);
    public static final Figure COLLECTIONS = add(new CollectionTotal(), Place.HEADLINE, Place.COMPARISON);
    public static final Figure FULL_COLLECTIONS = add(new FullCollections(), Place.COMPARISON);
    public static final Figure STALL_TIME = add(new StallTime(), Place.COMPARISON);
    public static final Figure LONGEST_DELAY = add(new LongestDelay(), Place.COMPARISON);
    public static final Figure ALLOCATION_RATE = add(new AllocationRate(), Place.HEADLINE, Place.COMPARISON);
    public static final Figure PROMOTED = add(new Promoted());
    public static final Figure HEAP_AFTER_GC = add(new HeapAfterGc(), Place.HEADLINE);
    public static final Figure PEAK_HEAP = add(new PeakHeap(), Place.COMPARISON);
    public static final Figure PEAK_RESIDENT =
            add(new PeakSample("peakResidentBytes", "Peak resident", Metric.RESIDENT), Place.COMPARISON);
    public static final Figure PEAK_DIRECT =
            add(new PeakSample("peakDirectBytes", "Peak direct buffers", Metric.DIRECT_USED));

    public static final List<Figure> ALL = List.copyOf(PLACES.keySet());
    public static final List<Figure> HEADLINE = shownIn(Place.HEADLINE);
    public static final List<Figure> COMPARED = shownIn(Place.COMPARISON);

    private Figures() {}

    private static Figure add(Figure figure, Place... places) {
        PLACES.put(figure, Set.of(places));
        return figure;
    }

    private static List<Figure> shownIn(Place place) {
        return PLACES.entrySet().stream()
                .filter(entry -> entry.getValue().contains(place))
                .map(Map.Entry::getKey)
                .toList();
    }
}
