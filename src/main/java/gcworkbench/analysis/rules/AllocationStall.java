package gcworkbench.analysis.rules;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.workload.Unit;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;

/** Threads waited for a concurrent collector to free memory. */
public final class AllocationStall implements FindingRule {
    private static final double SMALLEST_SHARE = 0.01;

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
        List<GcEvent> stalls = recording
                .gcEvents()
                .events(
                        range,
                        title -> title.kind() == GcEvent.Kind.PACING
                                || (title.kind() == GcEvent.Kind.STALL && title.cause() == GcCause.ALLOCATION_STALL))
                .toList();
        DoubleSummaryStatistics millis =
                stalls.stream().mapToDouble(GcEvent::millis).summaryStatistics();
        double seconds = recording.gcEvents().stopped().stalledSeconds(recording.range());
        if (stalls.isEmpty() || seconds < SMALLEST_SHARE * recording.workload().runningSeconds(recording.range())) {
            return Fine.FINE;
        }
        return new Finding(
                "allocation-stall",
                title(),
                stalls.get(0).kind() == GcEvent.Kind.PACING
                        ? "Shenandoah slowed allocating threads by " + Unit.MILLIS.format(millis.getSum())
                                + ", summed over threads, in " + Unit.counted(stalls.size(), "cycle") + "."
                        : "Threads waited for memory " + Unit.counted(stalls.size(), "time") + ", "
                                + Unit.MILLIS.format(1e3 * seconds) + " in all and up to "
                                + Unit.MILLIS.format(millis.getMax())
                                + " at once.",
                "The collector did not finish before the heap ran out. The application stands still, and no pause shows it.",
                "Give the heap more room above the live data, or the collector more threads with -XX:ConcGCThreads.",
                FindingRule.span(stalls));
    }
}
