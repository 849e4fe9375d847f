package gcworkbench.analysis.rules;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Set;

/** G1 found no free region to copy live objects into. */
public final class EvacuationFailure implements FindingRule {
    @Override
    public String title() {
        return "Evacuation failed";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.PAUSES);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        List<GcEvent> failed = recording
                .gcEvents()
                .events(range, title -> title.has(GcEvent.Trait.EVACUATION_FAILED))
                .toList();
        if (failed.isEmpty()) {
            return Fine.FINE;
        }
        return new Finding(
                "evacuation-failure",
                title(),
                "In " + Unit.counted(failed.size(), "pause") + ", " + FindingRule.totalTime(failed)
                        + " in all, G1 could not move every live object.",
                "Their regions stay in place as old ones, the pause frees less, and a full collection often follows.",
                "Enlarge the heap, raise -XX:G1ReservePercent, or leave the young generation's size to G1.",
                FindingRule.span(failed));
    }
}
