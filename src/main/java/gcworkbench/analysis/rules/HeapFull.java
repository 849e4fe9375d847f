package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.memory.HeapLimit;
import gcworkbench.analysis.memory.OldCollections;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Set;

/** The live data leaves the collector too little room, so that it collects old space again and again. */
public final class HeapFull implements FindingRule {
    static final List<String> SYMPTOMS = List.of(
            "full-gc",
            "evacuation-failure",
            "allocation-stall",
            "humongous-allocation",
            "premature-promotion",
            "gc-overhead");

    private static final double FULL_SHARE = 0.7;

    /** Below this, the heap is too small only if the application feels it. */
    private static final double VERY_FULL_SHARE = 0.85;

    private static final double SMALLEST_SHARE_STOPPED = 0.02;
    private static final int FEWEST_COLLECTIONS = 5;

    /** A shorter stretch is a peak that the program got over. */
    private static final double SMALLEST_SHARE_OF_TIME = 0.3;

    private static final double LONG_SECONDS = 60;

    @Override
    public String title() {
        return "The heap is too small for its live data";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.HEAP);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        boolean collected = false;
        for (TimeRange life : recording.gcEvents().byJvm(range)) {
            double capacity = HeapLimit.of(recording, life).capacity();
            List<OldCollections.Collection> old = OldCollections.of(recording, life);
            collected |= !old.isEmpty() && !Double.isNaN(capacity);
            int start = 0;
            for (int end = 0; end <= old.size(); end++) {
                if (end == old.size() || !(old.get(end).left() >= FULL_SHARE * capacity)) {
                    List<OldCollections.Collection> series = old.subList(start, end);
                    if (lasts(recording, series, life) && hurts(recording, series, capacity)) {
                        return finding(recording, series, capacity, life);
                    }
                    start = end + 1;
                }
            }
        }
        return collected ? Fine.FINE : new Undecided("No collection of old space tells how much of the heap is alive.");
    }

    private static boolean lasts(Recording recording, List<OldCollections.Collection> series, TimeRange life) {
        return series.stream()
                                .filter(collection -> !recording
                                        .gcEvents()
                                        .title(collection.row())
                                        .cause()
                                        .isRequest())
                                .count()
                        >= FEWEST_COLLECTIONS
                && span(series).length() >= Math.min(LONG_SECONDS, SMALLEST_SHARE_OF_TIME * life.length());
    }

    private static boolean hurts(Recording recording, List<OldCollections.Collection> series, double capacity) {
        return series.get(series.size() - 1).left() >= VERY_FULL_SHARE * capacity
                || recording.gcEvents().stopped().seconds(span(series))
                        >= SMALLEST_SHARE_STOPPED * span(series).length();
    }

    private static double least(List<OldCollections.Collection> series) {
        return series.stream()
                .mapToDouble(OldCollections.Collection::left)
                .min()
                .orElseThrow();
    }

    private static TimeRange span(List<OldCollections.Collection> series) {
        return new TimeRange(series.get(0).time(), series.get(series.size() - 1).time());
    }

    private Finding finding(
            Recording recording, List<OldCollections.Collection> series, double capacity, TimeRange life) {

        return new Finding(
                        "heap-full",
                        title(),
                        Unit.counted(series.size(), "collection") + " of old space in a row left at least "
                                + Unit.BYTES.format(least(series)) + " in a heap of " + Unit.BYTES.format(capacity)
                                + ".",
                        "Each has all of that to go through, and frees so little that the next soon follows.",
                        "Keep less data, or give it more room. A heap of two to four times the live data is usual.",
                        span(series))
                .withRemedies(HeapRemedies.forFullHeap(recording, life))
                .explaining(SYMPTOMS);
    }
}
