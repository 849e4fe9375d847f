package gcworkbench.analysis.rules;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Set;

/** Objects of half a G1 region or more keep setting off collections. */
public final class HumongousAllocation implements FindingRule {
    private static final int FEWEST_COLLECTIONS = 3;

    @Override
    public String title() {
        return "Humongous objects cause collections";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.PAUSES);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        List<GcEvent> caused = recording
                .gcEvents()
                .events(range, title -> title.cause() == GcCause.HUMONGOUS_ALLOCATION)
                .toList();
        if (caused.size() < FEWEST_COLLECTIONS) {
            return Fine.FINE;
        }
        return new Finding(
                "humongous-allocation",
                title(),
                "Humongous allocation set off " + Unit.counted(caused.size(), "pause") + " of "
                        + Unit.number(
                                (double) recording.gcEvents().pauseTotals().count()) + ", "
                        + FindingRule.totalTime(caused) + " in all.",
                "An object of over half a region skips eden, takes whole regions of old space, and wastes the rest of its last one.",
                "Use larger regions with -XX:G1HeapRegionSize, or smaller arrays.",
                FindingRule.span(caused));
    }
}
