package gcworkbench.experiment;

import static java.util.Objects.requireNonNull;

import gcworkbench.analysis.figures.Figure;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.model.Recording;
import gcworkbench.workload.Unit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.statistics.descriptive.Median;

/** One set-up in a comparison, with what its runs measured. Immutable. */
public final class Variant {
    /** The middle, lowest and highest of a measure over the repeats; NaN if no run could tell it. */
    public record Spread(double median, double low, double high) {
        public String text(Unit unit) {
            if (Double.isNaN(median) || low == high) {
                return unit.format(median);
            }
            double scale = unit.scale(median);
            return unit.format(median) + " (" + Unit.number(low / scale) + "–" + Unit.number(high / scale) + ")";
        }
    }

    private final String label;
    private final String failure;
    private final List<Recording> attempts;
    private final List<Recording> runs;
    private final Map<Figure, double[]> values = new HashMap<>();

    /** {@code refusal} says why it could not be run, or is empty. */
    public Variant(String label, String refusal, List<Recording> attempts) {
        this.label = label;
        this.attempts = List.copyOf(attempts);
        failure = attempts.stream()
                .flatMap(run -> failureOf(run).stream())
                .findFirst()
                .orElse(refusal);
        runs = attempts.stream().filter(run -> failureOf(run).isEmpty()).toList();
        for (Figure figure : Figures.COMPARED) {
            // The way to a failure is worth seeing, but it has no rate of work to speak of.
            List<Recording> measured = runs.isEmpty() && figure != Figures.WORK_RATE ? attempts : runs;
            values.put(
                    figure,
                    measured.stream()
                            .mapToDouble(figure::measured)
                            .filter(Double::isFinite)
                            .toArray());
        }
    }

    public static Optional<String> failureOf(Recording run) {
        return run.ending()
                .filter(ending -> ending.outcome().isFailure())
                .map(ending -> (ending.sentence() + " "
                                + ending.errorOutput().lines().findFirst().orElse(""))
                        .strip())
                .or(() -> run.results().failedChecks().stream()
                        .findFirst()
                        .map(check -> "A check failed: " + check.name() + ". " + check.detail()));
    }

    public String label() {
        return label;
    }

    /** Why it was refused, or why a run of it failed; empty if neither. */
    public String failure() {
        return failure;
    }

    public List<Recording> attempts() {
        return attempts;
    }

    /** The attempts that did not fail. */
    public List<Recording> runs() {
        return runs;
    }

    public double[] values(Figure figure) {
        return requireNonNull(values.get(figure)).clone();
    }

    public Spread spread(Figure figure) {
        double[] all = values(figure);
        return new Spread(
                Median.withDefaults().evaluate(all),
                Arrays.stream(all).min().orElse(Double.NaN),
                Arrays.stream(all).max().orElse(Double.NaN));
    }
}
