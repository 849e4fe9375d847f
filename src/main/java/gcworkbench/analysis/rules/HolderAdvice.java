package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.model.Recording;
import gcworkbench.model.dump.HolderTable;
import java.util.Optional;

/** Once a heap dump has been analysed, a finding about a leak names the holder, in place of asking for a dump. */
final class HolderAdvice {
    private HolderAdvice() {}

    static Finding apply(Finding finding, Recording recording) {
        return recording
                .dumps()
                .latest()
                .flatMap(table -> advice(finding.id(), table))
                .map(advice -> new Finding(
                        finding.id(),
                        finding.title(),
                        finding.what(),
                        finding.why(),
                        advice,
                        finding.evidence(),
                        finding.remedies(),
                        finding.explains()))
                .orElse(finding);
    }

    private static Optional<String> advice(String id, HolderTable table) {
        return switch (id) {
            case "heap-leak" ->
                Optional.of(table.conclusion()
                        + (table.earlier().isEmpty()
                                ? " One dump cannot tell a leak from a large cache, but a second one would."
                                : "")
                        + " Give what grows a bound, or remove what is no longer needed.");
            case "metaspace-leak" ->
                table.classLoaderConclusion().map(sentence -> sentence + " Remove the old loaders' objects from it.");
            default -> Optional.empty();
        };
    }
}
