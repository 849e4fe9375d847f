package gcworkbench.experiment;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.Problem;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.analysis.rules.Findings;
import gcworkbench.experiment.setup.Label;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.JvmSetup;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.workload.Collector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Tries remedies: runs the same workload with and without each, and says whether it helped. */
public final class AdviceTrial {
    private static final Label UNCHANGED = Label.of("As it is");

    /** A remedy, and the id of the finding that it should cure. */
    public record Advice(String findingId, Remedy remedy) {
        /** Remedies with the same flags count once. */
        static List<Advice> of(Findings findings) {
            Map<List<String>, Advice> byFlags = new LinkedHashMap<>();
            for (Problem problem : findings.problems()) {
                Finding cause = problem.cause();
                cause.remedies().forEach(remedy -> byFlags.putIfAbsent(remedy.flags(), new Advice(cause.id(), remedy)));
            }
            return List.copyOf(byFlags.values());
        }
    }

    /** All the runs, and what each remedy did. */
    public record Report(Comparison comparison, List<AdviceResult> results) {}

    private final Experiment experiment;
    private final RunSpec spec;
    private final Slot baseline;

    public AdviceTrial(Experiment experiment, RunSpec spec) {
        this.experiment = experiment;
        this.spec = spec;
        baseline = Slot.keepingFindings(ExperimentMatrix.Candidate.of(UNCHANGED, spec, spec.jvm()));
        experiment.markAsAdvice();
    }

    /** Runs once to see which findings there are, and then tries all their remedies. That run is the first repeat. */
    public Report tryAll(int repeats) throws IOException {
        experiment.announce(Label.of("it as it is, to see what advice there is"));
        Optional<Recording> first = experiment.runOnce(baseline);
        List<Advice> advice = first.map(run -> Advice.of(Findings.of(run))).orElse(List.of());
        if (advice.isEmpty() && first.isPresent()) {
            experiment.setAnswers(
                    List.of(new Answer(Label.NONE, "The run has no finding with a remedy to try.", false)));
        }
        return tryEach(advice, advice.isEmpty() ? 1 : repeats);
    }

    public Report tryEach(List<Advice> advice, int repeats) throws IOException {
        List<Label> labels = Label.distinct(
                advice.stream().map(each -> Label.of(each.remedy().title())).toList());
        List<Slot> slots = new ArrayList<>(List.of(baseline));
        for (Advice each : advice) {
            slots.add(Slot.keepingFindings(ExperimentMatrix.Candidate.of(
                    labels.get(slots.size() - 1), spec, withRemedy(spec.jvm(), each.remedy()))));
        }
        Comparison measured = experiment.compare(slots, repeats);
        List<AdviceResult> results = new ArrayList<>();
        for (int index = 0; index < advice.size(); index++) {
            String id = advice.get(index).findingId();
            results.add(AdviceResult.of(
                    advice.get(index),
                    measured,
                    measured.candidates().get(index),
                    baseline.runsWithFinding(id),
                    slots.get(index + 1).runsWithFinding(id)));
        }
        if (!results.isEmpty()) {
            experiment.setAnswers(results.stream()
                    .map(result -> new Answer(Label.NONE, result.sentence() + " Flags: " + result.flagsText(), false))
                    .toList());
            experiment.save(slots, repeats, false);
        }
        return new Report(experiment.comparison(slots), results);
    }

    /** A workload that the user had to stop is tried for as long as it ran then, unless it has a duration of its own. */
    public static RunSpec bounded(RunSpec spec, Recording run) {
        boolean wasStopped = run.ending()
                .filter(ending -> ending.outcome() == Outcome.STOPPED)
                .isPresent();
        return wasStopped && spec.limitSeconds() == 0
                ? spec.withLimit(Math.max(1, Math.ceil(run.workload().runningSeconds(run.range()))))
                : spec;
    }

    /** A remedy's flags come last, so that they win. One that selects a collector replaces the choice of collector. */
    public static JvmSetup withRemedy(JvmSetup jvm, Remedy remedy) {
        boolean switches = Collector.selectedBy(remedy.flags()).isPresent();
        List<String> selecting = Arrays.stream(Collector.values())
                .flatMap(collector -> collector.flags().stream())
                .toList();
        return new JvmSetup(
                jvm.jdk(),
                switches ? null : jvm.collector(),
                jvm.heapBytes(),
                Stream.concat(
                                jvm.flags().stream().filter(flag -> !switches || !selecting.contains(flag)),
                                remedy.flags().stream())
                        .toList());
    }
}
