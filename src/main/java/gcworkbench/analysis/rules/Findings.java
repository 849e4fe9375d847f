package gcworkbench.analysis.rules;

import gcworkbench.model.Recording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the rules make of a recording. A new rule is added to the list below.
 *
 * @param undecided for each rule that could not tell, its title and the reason
 */
public record Findings(List<Finding> raised, Map<String, String> undecided) {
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
        Map<String, String> undecided = new LinkedHashMap<>();
        for (FindingRule rule : RULES) {
            FindingRule.Answer answer = rule.needs().stream()
                    .sorted()
                    .flatMap(data -> recording.whyMissing(data).stream())
                    .findFirst()
                    .<FindingRule.Answer>map(FindingRule.Undecided::new)
                    .orElseGet(() -> rule.examine(recording, recording.measuredRange()));
            if (answer instanceof Finding finding) {
                raised.add(finding);
            } else if (answer instanceof FindingRule.Undecided open) {
                undecided.put(rule.title(), open.reason());
            }
        }
        return new Findings(raised, undecided);
    }
}
