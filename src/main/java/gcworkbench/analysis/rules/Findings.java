package gcworkbench.analysis.rules;

import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import java.util.ArrayList;
import java.util.List;

/**
 * What the rules make of a recording.
 *
 * @param undecided the titles of the rules that had too little data
 */
public record Findings(List<Finding> raised, List<String> undecided) {
    private static final List<FindingRule> RULES = List.of(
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
        for (FindingRule rule : RULES) {
            FindingRule.Answer answer = rule.examine(recording, steady);
            if (answer instanceof Finding finding) {
                raised.add(finding);
            } else if (answer == FindingRule.NoFinding.NOT_ENOUGH_DATA) {
                undecided.add(rule.title());
            }
        }
        return new Findings(raised, undecided);
    }
}
