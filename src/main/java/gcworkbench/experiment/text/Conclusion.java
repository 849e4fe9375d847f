package gcworkbench.experiment.text;

import gcworkbench.analysis.figures.Figure;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.statistics.Inference;
import gcworkbench.analysis.statistics.Spread;
import gcworkbench.experiment.Answer;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.Judgement;
import gcworkbench.experiment.MeasuredRun;
import gcworkbench.experiment.Variant;
import gcworkbench.experiment.Verdict;
import gcworkbench.model.PlainText;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sentences that head a comparison: what changed, what got better and what got worse, and what to beware of. */
public final class Conclusion {
    /** With more candidates than this, only their verdicts on work are summed up. */
    private static final int MOST_DESCRIBED = 5;

    private static final int MOST_FIGURES_NAMED = 4;

    /** A repeat that allocates this many times more or less than the median did not get the same load. */
    private static final double FAR = 2;

    private Conclusion() {}

    /** A line for each answer, each headline, each kind of pause that changed, and each warning. */
    public static String text(Comparison comparison) {
        return Stream.of(
                        comparison.answers().stream().map(Answer::text),
                        headlines(comparison).stream(),
                        new PhaseTable(comparison).sentences().stream(),
                        warnings(comparison).stream())
                .flatMap(lines -> lines)
                .map(PlainText::oneLine)
                .collect(Collectors.joining("\n"));
    }

    /** A sentence for each candidate that can be judged, and one for each reason why work cannot. */
    public static List<String> headlines(Comparison comparison) {
        List<Variant> candidates = comparison.candidates().stream()
                .filter(variant -> variant.failure().isEmpty())
                .toList();
        List<Variant> judged = candidates.stream()
                .filter(variant -> Figures.COMPARED.stream()
                        .anyMatch(figure -> comparison.judge(variant, figure).verdict() != Verdict.NO_VERDICT))
                .toList();
        List<String> lines = new ArrayList<>();
        if (judged.size() > MOST_DESCRIBED) {
            lines.add(onWork(comparison, judged));
        } else {
            judged.forEach(variant -> lines.add(headline(comparison, variant)));
        }
        Map<String, List<String>> reasons = new LinkedHashMap<>();
        for (Variant variant : candidates) {
            // Where nothing at all can be judged, the reason for any other figure is the one that matters.
            Figure figure = judged.isEmpty() ? Figures.COLLECTIONS : Figures.WORK_RATE;
            Judgement judgement = comparison.judge(variant, figure);
            if (judgement.verdict() == Verdict.NO_VERDICT) {
                reasons.computeIfAbsent(judgement.reason(), any -> new ArrayList<>())
                        .add(variant.label());
            }
        }
        reasons.forEach((reason, labels) -> lines.add((judged.isEmpty() ? "No verdict" : "No verdict on work")
                + (labels.size() == candidates.size() ? "" : " for " + some(labels)) + ". " + reason));
        lines.removeIf(String::isEmpty);
        return lines;
    }

    private static String headline(Comparison comparison, Variant variant) {
        String change = Changes.of(comparison, variant);
        boolean isKnown = variant.attempts().stream().allMatch(run -> run.spec().isPresent());
        String subject = !change.isEmpty()
                ? change
                : (isKnown ? "with the same set-up (" + variant.label() + ")" : "in " + variant.label());
        List<String> outcomes = new ArrayList<>();
        for (Verdict verdict : List.of(Verdict.BETTER, Verdict.WORSE)) {
            List<String> figures = figuresThatAre(verdict, comparison, variant);
            if (!figures.isEmpty()) {
                outcomes.add(list(figures) + " got " + verdict.words());
            }
        }
        return Character.toUpperCase(subject.charAt(0)) + subject.substring(1) + ", "
                + (outcomes.isEmpty() ? "no figure clearly differs" : String.join(", and ", outcomes)) + ".";
    }

    /** Work comes first, and then the largest changes. */
    private static List<String> figuresThatAre(Verdict verdict, Comparison comparison, Variant variant) {
        Map<Figure, Inference.Ratio> ratios = new LinkedHashMap<>();
        for (Figure figure : Figures.COMPARED) {
            Judgement judgement = comparison.judge(variant, figure);
            if (judgement.verdict() == verdict) {
                ratios.put(figure, judgement.ratio());
            }
        }
        List<String> named = ratios.entrySet().stream()
                .sorted(Comparator.<Map.Entry<Figure, Inference.Ratio>, Boolean>comparing(
                                each -> !each.getKey().equals(Figures.WORK_RATE))
                        .thenComparingDouble(
                                each -> -Math.abs(Math.log(each.getValue().value()))))
                .map(each -> each.getKey().labelInSentence() + " ("
                        + ComparisonTable.factor(each.getValue().value()) + ")")
                .toList();
        return named.size() <= MOST_FIGURES_NAMED + 1
                ? named
                : Stream.concat(
                                named.stream().limit(MOST_FIGURES_NAMED),
                                Stream.of((named.size() - MOST_FIGURES_NAMED) + " more figures"))
                        .toList();
    }

    private static String onWork(Comparison comparison, List<Variant> judged) {
        List<String> parts = new ArrayList<>();
        for (Verdict verdict : List.of(Verdict.FASTER, Verdict.SLOWER, Verdict.NO_CLEAR_DIFFERENCE)) {
            List<String> labels = judged.stream()
                    .filter(variant -> comparison.verdict(variant) == verdict)
                    .map(Variant::label)
                    .toList();
            String lead = switch (verdict) {
                case FASTER -> "Faster than ";
                case SLOWER -> "Slower than ";
                default -> "No clear difference in work from ";
            };
            if (!labels.isEmpty()) {
                parts.add(lead + comparison.baseline().label() + ": " + some(labels) + ".");
            }
        }
        return String.join(" ", parts);
    }

    /** What may make the figures mislead. */
    public static List<String> warnings(Comparison comparison) {
        List<String> warnings = new ArrayList<>(comparison.notes());
        comparison.variants().stream()
                .flatMap(Conclusion::oddRepeats)
                .limit(MOST_DESCRIBED)
                .forEach(warnings::add);
        Spread lengths = Spread.of(comparison.variants().stream()
                .filter(variant -> variant.runs().size() > 1
                        && variant.runsWith(Figures.WORK_RATE).isEmpty())
                .mapToDouble(variant -> Spread.of(variant.runs().stream()
                                .mapToDouble(MeasuredRun::seconds)
                                .toArray())
                        .median())
                .toArray());
        if (lengths.high() > FAR * lengths.low()) {
            warnings.add("The runs last from " + Unit.SECONDS.format(lengths.low()) + " to "
                    + Unit.SECONDS.format(lengths.high()) + ", so totals and counts differ for that reason alone.");
        }
        return warnings;
    }

    private static Stream<String> oddRepeats(Variant variant) {
        Figure figure = Figures.ALLOCATION_RATE;
        List<MeasuredRun> runs = variant.runsWith(figure);
        double median = variant.spread(figure).median();
        return runs.stream()
                .filter(run -> runs.size() >= Inference.FEWEST_REPEATS
                        && (run.value(figure) > FAR * median || FAR * run.value(figure) < median))
                .map(run -> "Run " + (variant.attempts().indexOf(run) + 1) + " of " + variant.label() + " allocated "
                        + figure.unit().format(run.value(figure)) + ", far from the median of "
                        + figure.unit().format(median) + ". Check that it got the same load.");
    }

    private static String some(List<String> labels) {
        return labels.size() > MOST_DESCRIBED ? labels.size() + " variants" : String.join(", ", labels);
    }

    /** Such as "a, b and c". */
    static String list(List<String> parts) {
        int last = parts.size() - 1;
        return last < 1
                ? String.join("", parts)
                : String.join(", ", parts.subList(0, last)) + " and " + parts.get(last);
    }
}
