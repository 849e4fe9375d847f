package gcworkbench.experiment;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.rules.Findings;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Ending;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.store.format.ExperimentIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A variant while an experiment is measuring it. */
final class Slot {
    private final ExperimentMatrix.Candidate candidate;
    private final List<MeasuredRun> runs = new ArrayList<>();
    private final List<String> findingIds = new ArrayList<>();
    private boolean keepsFindings;
    private String refusal;

    Slot(ExperimentMatrix.Candidate candidate) {
        this.candidate = candidate;
        refusal = candidate.refusal();
    }

    /** Asks the rules about each run, which takes time that other experiments need not spend. */
    static Slot keepingFindings(ExperimentMatrix.Candidate candidate) {
        Slot slot = new Slot(candidate);
        slot.keepsFindings = true;
        return slot;
    }

    /** Empty if the variant was refused. */
    Optional<RunSpec> spec() {
        return Optional.ofNullable(candidate.validated().spec());
    }

    void add(Recording recording, MeasuredRun run) {
        runs.add(run);
        if (keepsFindings) {
            Findings.of(recording).raised().stream().map(Finding::id).distinct().forEach(findingIds::add);
        }
        if (run.location().isEmpty()) {
            // No folder could be made for the run, so only the index can keep the reason.
            refusal = recording.ending().map(Ending::sentence).orElse("");
        }
    }

    Variant variant() {
        return new Variant(candidate.name(), refusal, runs);
    }

    long runsWithFinding(String id) {
        return findingIds.stream().filter(id::equals).count();
    }

    int count() {
        return runs.size();
    }

    int runsLeft(int repeats) {
        return refusal.isEmpty() && runs.stream().allMatch(run -> run.failure().isEmpty()) ? repeats - runs.size() : 0;
    }

    double meanSeconds() {
        return runs.stream().mapToDouble(MeasuredRun::seconds).average().orElse(Double.NaN);
    }

    ExperimentIndex.Variant stored() {
        return new ExperimentIndex.Variant(
                candidate.label(),
                refusal,
                runs.stream()
                        .flatMap(run -> run.location().stream())
                        .map(folder -> String.valueOf(folder.getFileName()))
                        .toList(),
                candidate.name().stored());
    }
}
