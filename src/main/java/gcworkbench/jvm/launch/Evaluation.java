package gcworkbench.jvm.launch;

import gcworkbench.model.Recording;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.protocol.Journal;
import gcworkbench.store.run.RunFolder;
import gcworkbench.workload.Check;
import gcworkbench.workload.Evidence;
import gcworkbench.workload.Phase;
import gcworkbench.workload.Report;
import gcworkbench.workload.Results;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.TDistribution;

/** The second half of a scenario, which the host runs afterwards. What it reports is added to the run's journal. */
final class Evaluation implements Evidence {
    private final Recording recording;
    private final RunFolder folder;
    private final Values values;

    private Evaluation(Recording recording, RunFolder folder, Values values) {
        this.recording = recording;
        this.folder = folder;
        this.values = values;
    }

    static void run(Recording recording, RunFolder folder, Ending ending, Journal journal) {
        RunSpec spec = recording.spec().orElseThrow();
        Optional<Scenario> scenario = Catalogue.find(spec.scenario());
        if (scenario.isPresent()) {
            Evaluation evidence =
                    new Evaluation(recording, folder, Values.read(scenario.get().params(), spec.values()));
            evaluate(report -> scenario.get().evaluate(evidence, report), journal);
        } else if (ending.exitCode() != null && ending.outcome() != Outcome.STOPPED) {
            journal.figure("exitCode", "Exit code", ending.exitCode(), Unit.COUNT);
            journal.check(Check.that(
                    "The program should exit with 0",
                    ending.exitCode() == 0,
                    "Its exit code was " + ending.exitCode() + "."));
        }
    }

    interface Evaluator {
        void reportTo(Report report) throws IOException;
    }

    /** A bug in a scenario's evaluation fails a check, and leaves the run and its outcome as they are. */
    static void evaluate(Evaluator evaluator, Report report) {
        try {
            evaluator.reportTo(report);
        } catch (IOException | RuntimeException | AssertionError | LinkageError e) {
            System.getLogger(Evaluation.class.getName()).log(Level.ERROR, "Evaluating a run failed", e);
            report.check(Check.that(
                    "The scenario evaluates its results",
                    false,
                    "It threw " + e.getClass().getSimpleName() + ". The workbench's error log has the stack trace."));
        }
    }

    @Override
    public Values values() {
        return values;
    }

    @Override
    public Results reported() {
        return recording.results();
    }

    @Override
    public Path file(String name) {
        return folder.path().resolve(name);
    }

    @Override
    public double promotedBytes(Phase phase) {

        return recording.workload().phases().stream()
                .filter(stretch -> stretch.name().equals(phase.name()))
                .mapToDouble(stretch -> recording
                        .gcEvents()
                        .promoted(stretch.range(recording.range().to())))
                .findFirst()
                .orElse(Double.NaN);
    }

    @Override
    public double marginOfMean(double[] measured, double confidence) {
        return studentsMargin(measured, confidence);
    }

    static double studentsMargin(double[] measured, double confidence) {
        return measured.length < 2
                ? Double.NaN
                : TDistribution.of(measured.length - 1).inverseSurvivalProbability((1 - confidence) / 2)
                        * Math.sqrt(Variance.of(measured).getAsDouble() / measured.length);
    }
}
