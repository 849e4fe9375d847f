package gcworkbench.analysis.rules;

import gcworkbench.analysis.allocation.SiteSentences;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.stops.CpuUse;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.workload.Unit;
import java.util.Optional;
import java.util.Set;

/** The application stood still for the collector in a large share of its time. */
public final class GcOverhead implements FindingRule {
    private static final double HIGH_SHARE = 0.25;
    private static final double SHORTEST_SECONDS = 1;
    private static final int FEWEST_COLLECTIONS = 5;

    @Override
    public String title() {
        return "Collecting takes much of the time";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.TIME_STAMPS, Data.PAUSES, Data.PACING);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        TimeRange steady = FindingRule.steady(recording, range);
        double seconds = recording.workload().runningSeconds(steady);
        GcEvents events = recording.gcEvents();
        // Requested collections and other safepoints stop the application too, but have rules of their own.
        double unasked = EventSum.of(
                                        recording,
                                        steady,
                                        title -> title.kind().isPause()
                                                && !title.cause().isRequest())
                                .millis()
                        / 1e3
                + events.stopped().stalledSeconds(steady)
                - secondsWithoutCpu(events, steady);
        double share = Math.min(Figures.TIME_STOPPED.of(recording, steady) / 100, unasked / seconds);
        if (seconds < SHORTEST_SECONDS || Double.isNaN(share)) {
            return new Undecided("The recording is too short.");
        } else if (share < HIGH_SHARE) {
            return Fine.FINE;
        } else if (events.collections().count(steady) < FEWEST_COLLECTIONS) {
            return new Undecided("There have been too few collections.");
        }
        return new Finding(
                        "gc-overhead",
                        title(),
                        "The collector stopped the application for " + Unit.PERCENT.format(100 * share)
                                + " of the measured " + Unit.SECONDS.format(seconds) + ", in pauses and stalls."
                                + SiteSentences.mostAllocation(recording, steady),
                        "That time comes straight out of its throughput.",
                        "Allocate less, or give the heap more room. A comparison of heap sizes shows what more memory would buy.",
                        steady)
                .withRemedies(HeapRemedies.moreRoom(recording, steady));
    }

    /** Time in which no thread of the JVM ran is the machine's doing, and more memory would not shorten it. */
    private static double secondsWithoutCpu(GcEvents events, TimeRange range) {
        return events.rows(range)
                        .filter(row -> events.millis(row) >= CpuUse.SHORTEST
                                && !events.title(row).cause().isRequest())
                        .mapToObj(row -> CpuUse.of(events, row))
                        .flatMap(Optional::stream)
                        .filter(CpuUse::stoodIdle)
                        .mapToDouble(use -> use.real() - use.user() - use.system())
                        .sum()
                / 1e3;
    }
}
