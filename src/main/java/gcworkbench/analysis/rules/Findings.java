package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.findings.Problem;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the rules make of a recording. A new rule is added to the list below, where causes come before their
 * symptoms.
 *
 * @param undecided for each rule that could not tell, its title and the reason
 */
public record Findings(List<Problem> problems, Map<String, String> undecided) {
    private static final List<FindingRule> RULES = List.of(
            new HeapLeak(),
            new MetaspaceLeak(),
            new DirectMemoryGrowth(),
            new NativeMemoryGrowth(),
            new OutOfMemory(),
            new HeapFull(),
            new CodeCacheFull(),
            new HumongousAllocation(),
            new PrematurePromotion(),
            new AllocationStall(),
            new EvacuationFailure(),
            new FullGc(),
            new ExplicitGc(),
            new LongSafepoint(),
            new SafepointDelay(),
            new CpuStarved(),
            new SystemTime(),
            new GcOverhead(),
            new PinnedRegions());

    public static Findings of(Recording recording) {
        return of(recording, TimeRange.ALL);
    }

    /** Takes time in proportion to the number of collections in the range. */
    public static Findings of(Recording recording, TimeRange range) {
        List<Finding> raised = new ArrayList<>();
        Map<String, String> undecided = new LinkedHashMap<>();
        for (FindingRule rule : RULES) {
            FindingRule.Answer answer = rule.needs().stream()
                    .sorted()
                    .flatMap(data -> recording.whyMissing(data).stream())
                    .findFirst()
                    .<FindingRule.Answer>map(FindingRule.Undecided::new)
                    .orElseGet(() -> rule.examine(recording, range.within(recording.range())));
            if (answer instanceof Finding finding) {
                raised.add(HolderAdvice.apply(SoftReferences.advise(finding, recording, range), recording));
            } else if (answer instanceof FindingRule.Undecided open) {
                undecided.put(rule.title(), open.reason());
            }
        }
        return new Findings(Problem.group(raised), undecided);
    }

    /** Every finding, each cause followed by its symptoms. */
    public List<Finding> raised() {
        return problems.stream().flatMap(Problem::findings).toList();
    }

    /** The remedies of all causes. Those with the same flags count once. */
    public List<Remedy> remedies() {
        Map<List<String>, Remedy> byFlags = new LinkedHashMap<>();
        problems.forEach(
                problem -> problem.cause().remedies().forEach(remedy -> byFlags.putIfAbsent(remedy.flags(), remedy)));
        return List.copyOf(byFlags.values());
    }
}
