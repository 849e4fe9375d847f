package gcworkbench.analysis.rules;

import gcworkbench.analysis.figures.Figures;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.workload.Unit;
import java.util.Set;

/** The application lost a large share of its time to the collector. */
public final class GcOverhead implements FindingRule {
    private static final double HIGH_SHARE = 0.25;
    private static final double SHORTEST_SECONDS = 1;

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
        double requested = recording
                        .gcEvents()
                        .events(
                                steady,
                                title -> title.kind().isPause() && title.cause().isRequest())
                        .mapToDouble(GcEvent::millis)
                        .sum()
                / 1e3;
        double share = Figures.TIME_STOPPED.of(recording, steady) / 100 - requested / seconds;
        if (seconds < SHORTEST_SECONDS || Double.isNaN(share)) {
            return new Undecided("The recording is too short.");
        } else if (share < HIGH_SHARE) {
            return Fine.FINE;
        }
        return new Finding(
                "gc-overhead",
                title(),
                "The application stood still for " + Unit.PERCENT.format(100 * share) + " of the measured "
                        + Unit.SECONDS.format(seconds) + ", in pauses, the waits for them, and stalls.",
                "That time comes straight out of its throughput.",
                "Enlarge the heap, or allocate less. A comparison of heap sizes shows what more memory would buy.",
                steady);
    }
}
