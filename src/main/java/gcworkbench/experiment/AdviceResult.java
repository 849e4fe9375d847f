package gcworkbench.experiment;

import gcworkbench.analysis.figures.Figure;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.statistics.Inference;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What trying a remedy showed.
 *
 * @param sentence such as "Larger regions: time stopped 9.1% → 1.2%; the finding is gone; peak heap unchanged."
 */
public record AdviceResult(AdviceTrial.Advice advice, Effect effect, String sentence) {
    /** What a remedy is taken for. Memory is what it may cost. */
    private static final List<Figure> AIMS = List.of(Figures.TIME_STOPPED, Figures.LONGEST_PAUSE, Figures.WORK_RATE);

    /** Medians that are this close, with no clear difference, are called unchanged. */
    private static final double UNCHANGED = 0.1;

    /** Whether the remedy helped. */
    public enum Effect {
        HELPED,
        DID_NOT_HELP,
        /** Too few runs finished, or none of them had the finding in the first place. */
        UNKNOWN
    }

    /**
     * It helped if the workload no longer fails, or if at least two of these hold: the finding is gone, an aim is clearly
     * better, and no aim is clearly worse.
     *
     * @param before in how many of the baseline's runs the finding was raised
     * @param after the same for the remedy's runs
     */
    static AdviceResult of(AdviceTrial.Advice advice, Comparison comparison, Variant tried, long before, long after) {
        Variant baseline = comparison.baseline();
        if (tried.attempts().isEmpty() || baseline.attempts().isEmpty()) {
            return new AdviceResult(advice, Effect.UNKNOWN, tried.label() + " was not tried.");
        } else if (!tried.failure().isEmpty()) {
            return new AdviceResult(
                    advice,
                    Effect.DID_NOT_HELP,
                    tried.label() + " did not help: the run "
                            + (baseline.failure().isEmpty() ? "then" : "still") + " fails.");
        }
        List<Verdict> verdicts =
                AIMS.stream().map(aim -> comparison.judge(tried, aim).verdict()).toList();
        boolean isCured = !baseline.failure().isEmpty();
        boolean isGone = before > 0 && after == 0;
        boolean helped = isCured
                || Stream.of(isGone, verdicts.contains(Verdict.BETTER), !verdicts.contains(Verdict.WORSE))
                                .filter(holds -> holds)
                                .count()
                        >= 2;
        boolean isKnown = before > 0 && tried.runs().size() >= Inference.FEWEST_REPEATS;

        List<String> parts = new ArrayList<>(isCured ? List.of("the run no longer fails") : List.of());
        for (Figure aim : AIMS) {
            boolean isClear = comparison.judge(tried, aim).isClear();
            if (isClear || aim.equals(Figures.TIME_STOPPED)) {
                parts.add(change(comparison, tried, aim));
            }
        }
        parts.add(
                before == 0
                        ? "the finding did not come back even without it"
                        : isGone
                                ? "the finding is gone"
                                : "the finding remains"
                                        + (after < tried.attempts().size()
                                                ? " in " + after + " of "
                                                        + tried.attempts().size() + " runs"
                                                : ""));
        parts.add(change(comparison, tried, Figures.PEAK_HEAP));
        parts.removeIf(String::isEmpty);
        Effect effect = helped ? Effect.HELPED : isKnown ? Effect.DID_NOT_HELP : Effect.UNKNOWN;
        String lead = switch (effect) {
            case HELPED -> ": ";
            case DID_NOT_HELP -> " did not help: ";
            case UNKNOWN -> " cannot be judged from these runs: ";
        };
        return new AdviceResult(advice, effect, tried.label() + lead + String.join("; ", parts) + ".");
    }

    /** Empty if either side lacks the figure. */
    private static String change(Comparison comparison, Variant tried, Figure figure) {
        double from = comparison.baseline().spread(figure).median();
        double to = tried.spread(figure).median();
        Verdict verdict = comparison.judge(tried, figure).verdict();
        if (Double.isNaN(from + to)) {
            return "";
        } else if (verdict == Verdict.NO_CLEAR_DIFFERENCE && Math.abs(to - from) <= UNCHANGED * from) {
            return figure.labelInSentence() + " unchanged";
        }
        return figure.labelInSentence() + " " + text(figure, from) + " → " + text(figure, to)
                + (verdict == Verdict.NO_CLEAR_DIFFERENCE ? ", which is no clear difference" : "");
    }

    private static String text(Figure figure, double value) {
        return figure.unit() == Unit.PERCENT
                ? Unit.number(value) + "%"
                : figure.unit().format(value);
    }

    public String flagsText() {
        return advice.remedy().flagsText();
    }
}
