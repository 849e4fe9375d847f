package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.workload.Unit;
import java.util.Set;

/** G1 could not move regions in which native code held an array. */
public final class PinnedRegions implements FindingRule {

    @Override
    public String title() {
        return "Native code pinned regions";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.PAUSES);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        EventSum pinned = EventSum.of(recording, range, title -> title.has(GcEvent.Trait.PINNED));
        if (pinned.count() == 0) {
            return Fine.FINE;
        }
        return new Finding(
                "pinned-regions",
                title(),
                "In " + Unit.counted(pinned.count(), "pause") + ", G1 left regions in place because they were pinned.",
                "Native code, such as that of java.util.zip, was working on an array in them. The log calls this an evacuation failure, but memory was not short: the regions become old ones and are collected later.",
                "It is harmless now and then. If it happens in most pauses, hand native code direct buffers or smaller pieces.",
                pinned.span());
    }
}
