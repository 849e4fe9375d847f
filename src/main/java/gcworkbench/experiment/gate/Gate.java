package gcworkbench.experiment.gate;

import gcworkbench.analysis.figures.Figure;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.statistics.Inference;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.Judgement;
import gcworkbench.experiment.Variant;
import gcworkbench.experiment.text.ComparisonTable;
import gcworkbench.model.Recording;
import gcworkbench.units.BadValueException;
import gcworkbench.workload.Check;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Conditions that must not hold. Each becomes a check, which fails if its condition holds or cannot be judged. */
public record Gate(List<Condition> conditions) {
    private static final Set<Figure> PAUSE_LENGTHS =
            Set.of(Figures.PAUSE_P50, Figures.PAUSE_P99, Figures.LONGEST_PAUSE);

    /** Throws {@link BadValueException}. */
    public static Gate parse(List<String> texts) {
        return new Gate(texts.stream().map(Condition::parse).toList());
    }

    /** Throws {@link BadValueException} if a condition needs a baseline. */
    public Gate forOneRun() {
        conditions.stream().filter(Condition::isRelative).findFirst().ifPresent(relative -> {
            throw new BadValueException(
                    relative.text() + " is relative to a baseline, which only a comparison has. Give a plain limit.");
        });
        return this;
    }

    /** Over the measured phases. */
    public List<Check> check(Recording recording) {
        return check(figure -> figure.measured(recording));
    }

    /** Of one run, whose figures the function gives. */
    public List<Check> check(ToDoubleFunction<Figure> figures) {
        return forOneRun().conditions.stream()
                .map(condition -> ofValue(
                        name(condition),
                        condition,
                        figures.applyAsDouble(condition.figure()),
                        figures.applyAsDouble(Figures.PAUSE_TOTAL) == 0,
                        condition.figure().label()))
                .toList();
    }

    /** A check for each condition and candidate. Where there is only one variant, it is the candidate. */
    public List<Check> check(Comparison comparison) {
        List<Variant> tested = comparison.variants().size() > 1 ? comparison.candidates() : comparison.variants();
        int tests = tested.size()
                * (int) conditions.stream().filter(Condition::isRelative).count();
        List<Check> checks = new ArrayList<>();
        for (Condition condition : conditions) {
            for (Variant variant : tested) {
                String name = name(condition) + (tested.size() > 1 ? " in " + variant.label() : "");
                if (!variant.failure().isEmpty()) {
                    checks.add(unjudged(name, "A run failed."));
                } else if (condition.isRelative()) {
                    checks.add(ofRatio(name, condition, comparison.judge(variant, condition.figure(), tests)));
                } else {
                    double[] totals = variant.values(Figures.PAUSE_TOTAL);
                    checks.add(ofValue(
                            name,
                            condition,
                            variant.spread(condition.figure()).median(),
                            totals.length > 0 && Arrays.stream(totals).sum() == 0,
                            condition.figure().label() + ", as the median of the runs,"));
                }
            }
        }
        return checks;
    }

    private static String name(Condition condition) {
        return "Fail if " + condition.text();
    }

    private static Check ofValue(String name, Condition condition, double value, boolean hadNoPause, String subject) {
        Figure figure = condition.figure();
        if (!Double.isNaN(value)) {
            return Check.that(
                    name,
                    !condition.holds(value),
                    subject + " is " + figure.unit().format(value) + ".");
        } else if (hadNoPause && PAUSE_LENGTHS.contains(figure)) {
            // The figure has no value, yet it is known that no pause was too long.
            return Check.that(name, !condition.holds(0), "There was no pause.");
        }
        return unjudged(name, figure.label() + " was not measured.");
    }

    private static Check ofRatio(String name, Condition condition, Judgement judgement) {
        Inference.Ratio ratio = judgement.ratio();
        if (!ratio.hasInterval()) {
            return unjudged(name, judgement.reason().isEmpty() ? "There is only one variant." : judgement.reason());
        }
        String text = ComparisonTable.ratioText(ratio);
        boolean isClear = ratio.isAboveOne() || ratio.isBelowOne();
        return Check.that(
                name,
                !condition.holds(ratio),
                condition.figure().label()
                        + (text.isEmpty()
                                ? " is 0 on both sides."
                                : " against the baseline: " + text
                                        + (isClear ? "." : ", which is no clear difference.")));
    }

    private static Check unjudged(String name, String reason) {
        return Check.that(name, false, "It cannot be judged. " + reason);
    }
}
