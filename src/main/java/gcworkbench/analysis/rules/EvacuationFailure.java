package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.workload.Unit;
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
        EventSum failed = EventSum.of(recording, range, title -> title.has(GcEvent.Trait.EVACUATION_FAILED));
        if (failed.count() == 0) {
            return Fine.FINE;
        }
        return new Finding(
                        "evacuation-failure",
                        title(),
                        "G1 had no room to copy every live object in " + Unit.counted(failed.count(), "pause")
                                + ", which took " + failed.times() + ".",
                        "Their regions stay in place as old ones, the pause frees less, and a full collection often follows.",
                        "G1 needs more free room. If -Xmn or -XX:NewRatio fixes the young generation's size, leave that to G1.",
                        failed.span())
                .withRemedies(HeapRemedies.forFullHeap(recording, range))
                .explaining("full-gc", "gc-overhead");
    }
}
