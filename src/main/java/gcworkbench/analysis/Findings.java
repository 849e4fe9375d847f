package gcworkbench.analysis;

import gcworkbench.analysis.rules.AllocationStall;
import gcworkbench.analysis.rules.CodeCacheFull;
import gcworkbench.analysis.rules.EvacuationFailure;
import gcworkbench.analysis.rules.Finding;
import gcworkbench.analysis.rules.FullGc;
import gcworkbench.analysis.rules.GcOverhead;
import gcworkbench.analysis.rules.HeapLeak;
import gcworkbench.analysis.rules.HumongousAllocation;
import gcworkbench.analysis.rules.MetaspaceLeak;
import gcworkbench.analysis.rules.PrematurePromotion;
import gcworkbench.analysis.rules.Rule;
import gcworkbench.analysis.rules.SafepointDelay;
import gcworkbench.model.Recording;
import gcworkbench.model.TimeRange;
import java.util.ArrayList;
import java.util.List;

/**
 * What the rules make of a recording.
 *
 * @param undecided the titles of the rules that had too little data
 */
public record Findings(List<Finding> raised, List<String> undecided) {
    private static final List<Rule> RULES = List.of(
            new HeapLeak(),
            new MetaspaceLeak(),
            new AllocationStall(),
            new SafepointDelay(),
            new PrematurePromotion(),
            new HumongousAllocation(),
            new EvacuationFailure(),
            new CodeCacheFull(),
            new FullGc(),
            new GcOverhead());

    /** Takes time in proportion to the number of collections. */
    public static Findings of(Recording recording) {
        List<Finding> raised = new ArrayList<>();
        List<String> undecided = new ArrayList<>();
        TimeRange steady = recording.measuredRange();
        for (Rule rule : RULES) {
            Rule.Answer answer = rule.examine(recording, steady);
            if (answer instanceof Finding finding) {
                raised.add(finding);
            } else if (answer == Rule.Silence.NOT_ENOUGH_DATA) {
                undecided.add(rule.title());
            }
        }
        return new Findings(raised, undecided);
    }
}
