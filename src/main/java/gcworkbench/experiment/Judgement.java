package gcworkbench.experiment;

import gcworkbench.analysis.figures.Figure;
import gcworkbench.analysis.statistics.Inference;

/**
 * One figure of a variant against the baseline's.
 *
 * @param reason why there is no verdict, as a sentence; otherwise empty
 */
public record Judgement(Verdict verdict, Inference.Ratio ratio, String reason) {
    static final Judgement BASELINE = new Judgement(Verdict.BASELINE, Inference.Ratio.NONE, "");

    static Judgement none(String reason) {
        return new Judgement(Verdict.NO_VERDICT, Inference.Ratio.NONE, reason);
    }

    static Judgement of(Inference.Ratio ratio, Figure.Better better) {
        if (!ratio.hasInterval()) {
            return new Judgement(
                    Verdict.NO_VERDICT,
                    ratio,
                    "A verdict needs " + Inference.FEWEST_REPEATS + " or more runs of each side.");
        } else if (better == Figure.Better.NEITHER) {
            return new Judgement(Verdict.NO_VERDICT, ratio, "Neither more nor less of it is better.");
        } else if (!ratio.isAboveOne() && !ratio.isBelowOne()) {
            return new Judgement(Verdict.NO_CLEAR_DIFFERENCE, ratio, "");
        }
        return new Judgement(
                ratio.isAboveOne() == (better == Figure.Better.HIGHER) ? Verdict.BETTER : Verdict.WORSE, ratio, "");
    }

    public boolean isClear() {
        return verdict == Verdict.BETTER || verdict == Verdict.WORSE;
    }
}
