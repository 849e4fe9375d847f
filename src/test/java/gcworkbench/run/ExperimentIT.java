package gcworkbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.Comparison;
import gcworkbench.analysis.Inference;
import gcworkbench.model.Outcome;
import gcworkbench.model.Progress;
import gcworkbench.testing.Rig;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class ExperimentIT {
    private static Design design(String options, Design.Axis... axes) {
        return Design.of(Rig.draft(options), List.of(axes), Rig.WORKBENCH.jdks()::resolve);
    }

    @Test
    void repeatsAreInterleavedAFailureIsReportedAndAllCanBeReopened() throws IOException {
        List<String> order = new ArrayList<>();
        Experiment experiment = new Experiment(Rig.WORKBENCH, step -> order.add(step.label()));
        Comparison comparison = experiment.compare(
                design("gc-old 1 1 20 10 20", new Design.Axis(Draft.FLAGS, List.of("", "-XX:+Bad", "-Dsame"))), 3);

        assertThat(order).containsExactly("no flags", "-XX:+Bad", "-Dsame", "-Dsame", "no flags", "-Dsame", "no flags");
        assertThat(comparison.variants())
                .extracting(comparison::verdict)
                .startsWith(Comparison.Verdict.BASELINE, Comparison.Verdict.FAILED);
        Inference.Ratio ratio = comparison.ratio(comparison.variants().get(2));
        assertThat(ratio.value()).isStrictlyBetween(ratio.low(), ratio.high());
        assertThat(comparison.failures()).singleElement().asString().contains("Bad");
        assertThat(comparison.differences()).containsOnlyKeys("Flags");
        assertThat(Experiment.reopen(experiment.folder().orElseThrow(), Progress.NONE)
                        .text())
                .isEqualTo(comparison.text());
    }

    @Test
    void cancelKeepsWhatHadFinished() throws IOException {
        AtomicReference<Experiment> experiment = new AtomicReference<>();
        experiment.set(new Experiment(Rig.WORKBENCH, step -> {
            if (step.done() == 1) {
                CompletableFuture.runAsync(experiment.get()::cancel);
            }
        }));
        experiment.get().compare(design("gc-old --size 1", Design.Axis.of("steps", "1,2000000000")), 5);
        Comparison kept = Experiment.reopen(experiment.get().folder().orElseThrow(), Progress.NONE);
        assertThat(kept.variants())
                .extracting(variant -> variant.attempts().size())
                .containsExactly(1, 0);
    }

    @Test
    void minHeapFindsASizeThatWorksJustAboveOneThatDoesNot() throws IOException {
        Design design = design("gc-old 10 0 20 10 5 --gc serial --heap 32m");
        Experiment experiment = new Experiment(Rig.WORKBENCH, step -> {});
        List<MinHeap.Result> results = new MinHeap(experiment).search(design);
        long found = results.get(0).heapBytes();

        assertThat(found).isBetween(12 * Unit.MIB, 24 * Unit.MIB);
        assertThat(results.get(0).attempts())
                .anyMatch(attempt -> attempt.heapBytes() == found && attempt.outcome() == Outcome.FINISHED)
                .anyMatch(attempt -> attempt.heapBytes() == found - Unit.MIB && attempt.outcome() != Outcome.FINISHED);
        assertThat(MinHeap.sweep(design, results).candidates())
                .extracting(candidate -> candidate.plan().require().jvm().maxHeapBytes())
                .hasSize(MinHeap.SWEEP.size())
                .startsWith(found)
                .endsWith(6 * found);
        assertThat(Experiment.reopen(experiment.folder().orElseThrow(), Progress.NONE)
                        .text())
                .contains("the smallest heap is " + Unit.BYTES.format((double) found));
    }
}
