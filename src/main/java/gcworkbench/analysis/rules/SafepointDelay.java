package gcworkbench.analysis.rules;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.Series;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A thread was slow to stop for a safepoint, while the others waited. */
public final class SafepointDelay implements FindingRule {
    private static final double SLOW_MILLIS = 100;

    @Override
    public String title() {
        return "A safepoint was slow to reach";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.SAFEPOINTS);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        Track<GcEvents.Single> safepoints = recording.gcEvents().safepoints();
        Series millis = safepoints.series(GcEvents.Single.VALUE);
        int[] slow = IntStream.range(0, safepoints.size())
                .filter(index -> millis.get(index) >= SLOW_MILLIS)
                .toArray();
        if (slow.length == 0) {
            return Fine.FINE;
        }
        return new Finding(
                        "slow-safepoint",
                        title(),
                        slow.length + " of " + Unit.counted(safepoints.size(), "safepoint") + " took "
                                + Unit.MILLIS.format(SLOW_MILLIS) + " or more to reach, the slowest "
                                + Unit.MILLIS.format(millis.max(0, safepoints.size())) + ".",
                        "Every other thread stands still until the last one stops, and the GC log's pause times leave that out.",
                        "Look for a long loop over an int.",
                        new TimeRange(
                                safepoints.time(slow[0]) - millis.get(slow[0]) / 1e3,
                                safepoints.time(slow[slow.length - 1])))
                .withRemedies(List.of(new Remedy(
                        "Safepoints in loops",
                        "Compiled loops can check for a safepoint every 1,000 rounds.",
                        "-XX:+UseCountedLoopSafepoints",
                        "-XX:LoopStripMiningIter=1000")));
    }
}
