package gcworkbench.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.analysis.figures.Figures;
import gcworkbench.model.run.Outcome;
import gcworkbench.plan.RunInput;
import gcworkbench.read.input.Progress;
import gcworkbench.report.text.Tables;
import gcworkbench.testing.Rig;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class ExperimentIT {
    private static ExperimentMatrix matrix(String options, ExperimentMatrix.Axis... axes) {
        return ExperimentMatrix.of(Rig.input(options), List.of(axes), Rig.WORKBENCH.jdks()::resolve);
    }

    @Test
    void repeatsAreInterleavedAFailureIsReportedAndAllCanBeReopened() throws IOException {
        List<String> order = new ArrayList<>();
        Experiment experiment =
                new Experiment(Rig.WORKBENCH, 0, step -> order.add(step.name().text()));
        Comparison comparison = experiment.compare(
                matrix(
                        "gc-old 1 1 20 10 20",
                        new ExperimentMatrix.Axis(RunInput.FLAGS, List.of("", "-XX:+Bad", "-Dsame"))),
                3);

        assertThat(order).containsExactly("no flags", "-XX:+Bad", "-Dsame", "-Dsame", "no flags", "-Dsame", "no flags");
        assertThat(comparison.variants()).extracting(comparison::verdict).startsWith(Verdict.BASELINE, Verdict.FAILED);
        double[] base = comparison.baseline().values(Figures.WORK_RATE);
        double[] same = comparison.variants().get(2).values(Figures.WORK_RATE);
        assertThat(comparison.ratio(comparison.variants().get(2)).value())
                .isCloseTo(Math.cbrt(same[0] * same[1] * same[2] / (base[0] * base[1] * base[2])), within(1e-9));
        assertThat(comparison.failures()).singleElement().asString().contains("Bad");
        assertThat(comparison.differences()).containsOnlyKeys("Flags");
        assertThat(Tables.text(Experiment.reopen(experiment.folder().orElseThrow(), Progress.NONE)))
                .isEqualTo(Tables.text(comparison));
    }

    @Test
    void cancelKeepsWhatHadFinished() throws IOException {
        AtomicReference<Experiment> experiment = new AtomicReference<>();
        experiment.set(new Experiment(Rig.WORKBENCH, 0, step -> {
            if (step.done() == 1) {
                CompletableFuture.runAsync(experiment.get()::cancel);
            }
        }));
        experiment.get().compare(matrix("gc-old --size 1", ExperimentMatrix.Axis.of("steps", "1,2000000000")), 5);
        Comparison kept = Experiment.reopen(experiment.get().folder().orElseThrow(), Progress.NONE);
        assertThat(kept.variants())
                .extracting(variant -> variant.attempts().size())
                .containsExactly(1, 0);
    }

    @Test
    void minHeapFindsASizeThatWorksJustAboveOneThatDoesNot() throws IOException {
        ExperimentMatrix matrix = matrix("gc-old 10 0 20 10 5 --gc serial --heap 32m");
        Experiment experiment = new Experiment(Rig.WORKBENCH, 0, step -> {});
        List<MinHeap.Attempt> heard = new ArrayList<>();
        List<MinHeap.Result> results = new MinHeap(experiment, heard::add).search(matrix);
        long found = results.get(0).heapBytes();

        assertThat(found).isBetween(12 * Unit.MIB, 24 * Unit.MIB);
        assertThat(results.get(0).attempts())
                .isEqualTo(heard)
                .anyMatch(attempt -> attempt.heapBytes() == found && attempt.outcome() == Outcome.FINISHED)
                .anyMatch(attempt -> attempt.heapBytes() == found - Unit.MIB && attempt.outcome() != Outcome.FINISHED);
        assertThat(MinHeap.sweepOf(matrix, results).candidates())
                .extracting(candidate -> candidate.validated().require().jvm().maxHeapBytes())
                .hasSize(MinHeap.SWEEP.size())
                .startsWith(found)
                .endsWith(6 * found);
        assertThat(Tables.text(Experiment.reopen(experiment.folder().orElseThrow(), Progress.NONE)))
                .contains("the smallest heap is " + Unit.BYTES.format((double) found));
    }
}
