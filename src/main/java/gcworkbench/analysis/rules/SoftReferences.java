package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.analysis.memory.MemoryFailures;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import java.util.List;
import java.util.Set;

/** Changes the advice for a heap that soft references had filled. They fill any heap, so a larger one does not help. */
final class SoftReferences {
    private static final Set<String> OF_A_FULL_HEAP =
            Set.of("heap-full", "allocation-stall", "evacuation-failure", "full-gc");

    private SoftReferences() {}

    static Finding advise(Finding finding, Recording recording, TimeRange range) {
        if (!OF_A_FULL_HEAP.contains(finding.id()) || !MemoryFailures.wasSavedByClearing(recording, range)) {
            return finding;
        }
        return finding.withAdvice(
                        "The heap was full to the brim until one collection freed most of it, as when soft references are cleared. They fill a heap of any size: give their cache a bound.")
                .withRemedies(List.of(new Remedy(
                        "Clear soft references sooner",
                        "Each collection can clear those that were not used since the one before, which costs cache hits.",
                        "-XX:SoftRefLRUPolicyMSPerMB=0")));
    }
}
