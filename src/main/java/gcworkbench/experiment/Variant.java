package gcworkbench.experiment;

import gcworkbench.analysis.figures.Figure;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.statistics.Spread;
import gcworkbench.experiment.setup.Fact;
import gcworkbench.experiment.setup.Label;
import gcworkbench.experiment.setup.Setting;
import gcworkbench.model.Recording;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One side of a comparison, with what its runs measured. Immutable. */
public final class Variant {
    private final Label name;
    private final Failure failure;
    private final List<MeasuredRun> attempts;
    private final List<MeasuredRun> runs;

    /** {@code refusal} says why it could not be run, or is empty. */
    public Variant(Label name, String refusal, List<MeasuredRun> attempts) {
        this(
                name,
                List.copyOf(attempts),
                attempts.stream()
                        .flatMap(run -> run.failure().stream())
                        .findFirst()
                        .orElse(new Failure(refusal, "")));
    }

    private Variant(Label name, List<MeasuredRun> attempts, Failure failure) {
        this.name = name;
        this.attempts = attempts;
        this.failure = failure;
        runs = attempts.stream().filter(run -> run.failure().isEmpty()).toList();
    }

    public static Variant of(String name, Recording recording) {
        return new Variant(Label.of(name), "", List.of(MeasuredRun.of(recording)));
    }

    /** Why the run failed: by its outcome, or by a check. */
    public static Optional<String> failureOf(Recording run) {
        return Failure.of(run).map(Failure::text);
    }

    Variant shownThrough(UnaryOperator<Setting> filter, Label shownName) {
        return new Variant(shownName, attempts, failure.shownThrough(filter));
    }

    public Label name() {
        return name;
    }

    /** The name as text. */
    public String label() {
        return name.text();
    }

    /** Why it was refused, or why a run of it failed; empty if neither. */
    public String failure() {
        return failure.text();
    }

    public List<MeasuredRun> attempts() {
        return attempts;
    }

    /** The attempts that did not fail. */
    public List<MeasuredRun> runs() {
        return runs;
    }

    /** The runs that have the figure. If all failed, their figures up to the failure count, but not their work. */
    public List<MeasuredRun> runsWith(Figure figure) {
        return (runs.isEmpty() && !figure.equals(Figures.WORK_RATE) ? attempts : runs)
                .stream().filter(run -> Double.isFinite(run.value(figure))).toList();
    }

    public double[] values(Figure figure) {
        return runsWith(figure).stream().mapToDouble(run -> run.value(figure)).toArray();
    }

    public double[] values(PauseParts.Part part) {
        return runs.stream()
                .mapToDouble(run -> run.value(part))
                .filter(Double::isFinite)
                .toArray();
    }

    public Spread spread(Figure figure) {
        return Spread.of(values(figure));
    }

    public boolean isSpeedLimited() {
        return runs.stream().anyMatch(MeasuredRun::isSpeedLimited);
    }

    /** The values that its runs have for a fact. There are several where the user has chosen the group. */
    public List<Setting> settings(Fact fact) {
        return attempts.stream()
                .filter(MeasuredRun::hasStarted)
                .flatMap(run -> Stream.ofNullable(run.facts().get(fact)))
                .distinct()
                .toList();
    }

    boolean hasStarted() {
        return attempts.stream().anyMatch(MeasuredRun::hasStarted);
    }
}
