package gcworkbench.analysis.rules;

import gcworkbench.analysis.allocation.SiteSentences;
import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.workload.Unit;
import java.util.Set;

/** Threads waited for a concurrent collector to free memory. */
public final class AllocationStall implements FindingRule {
    private static final double SMALLEST_SHARE = 0.01;

    /** A little pacing is how Shenandoah is meant to work. */
    private static final double SMALLEST_SHARE_PACED = 0.05;

    @Override
    public String title() {
        return "Allocation stalled";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.PACING);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        EventSum stalls = EventSum.of(
                recording,
                range,
                title -> title.kind() == GcEvent.Kind.PACING
                        || (title.kind() == GcEvent.Kind.STALL && title.cause() == GcCause.ALLOCATION_STALL));
        double seconds = recording.gcEvents().stopped().stalledSeconds(range);
        boolean isPaced = stalls.count() > 0 && stalls.longest().kind() == GcEvent.Kind.PACING;
        if (stalls.count() == 0
                || seconds
                        < (isPaced ? SMALLEST_SHARE_PACED : SMALLEST_SHARE)
                                * recording.workload().runningSeconds(range)) {
            return Fine.FINE;
        }
        return new Finding(
                        "allocation-stall",
                        title(),
                        (isPaced
                                        ? "Shenandoah slowed allocating threads by "
                                                + Unit.MILLIS.format(stalls.millis()) + ", summed over threads, in "
                                                + Unit.counted(stalls.count(), "cycle") + "."
                                        : "Threads waited for memory " + Unit.counted(stalls.count(), "time") + ", "
                                                + Unit.MILLIS.format(1e3 * seconds) + " in all and up to "
                                                + Unit.MILLIS.format(
                                                        stalls.longest().millis()) + " at once.")
                                + SiteSentences.mostAllocation(recording, range),
                        "The collector did not finish before the heap ran out. The application stands still, and no pause shows it.",
                        "Allocate less, or give the heap more room above the live data. With CPUs to spare, more -XX:ConcGCThreads shorten each cycle.",
                        stalls.span())
                .withRemedies(HeapRemedies.forFullHeap(recording, range))
                .explaining("full-gc", "gc-overhead");
    }
}
