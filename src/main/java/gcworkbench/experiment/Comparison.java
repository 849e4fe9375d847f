package gcworkbench.experiment;

import gcworkbench.analysis.figures.Figure;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.statistics.Inference;
import gcworkbench.experiment.setup.Fact;
import gcworkbench.experiment.setup.Label;
import gcworkbench.experiment.setup.Setting;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.RunSpec;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Variants side by side, each judged against the first.
 *
 * @param notes what a reader should know about how the runs were counted, a sentence each
 * @param filter what every fact of a set-up passes through before it is shown
 */
public record Comparison(
        List<Variant> variants, List<Answer> answers, List<String> notes, UnaryOperator<Setting> filter) {
    /** More values of one fact within a variant are only counted. */
    private static final int MOST_VALUES_NAMED = 3;

    public Comparison(List<Variant> variants, List<Answer> answers, List<String> notes) {
        this(variants, answers, notes, UnaryOperator.identity());
    }

    public Comparison(List<Variant> variants) {
        this(variants, List.of(), List.of());
    }

    /** Recordings that are in memory, grouped as {@link Grouping#bySetUp} does. */
    public static Comparison of(List<Recording> recordings) {
        return Grouping.bySetUp(recordings.stream().map(MeasuredRun::of).toList(), 0);
    }

    /** The same with all its text passed through a filter that may hide values. What then reads alike is numbered. */
    public Comparison shownThrough(UnaryOperator<Setting> hiding) {
        List<Label> labels = Label.distinct(
                variants.stream().map(variant -> variant.name().map(hiding)).toList());
        List<Variant> shown = IntStream.range(0, variants.size())
                .mapToObj(index -> variants.get(index).shownThrough(hiding, labels.get(index)))
                .toList();
        return new Comparison(
                shown,
                answers.stream().map(answer -> answer.shownThrough(hiding)).toList(),
                notes,
                hiding);
    }

    public Variant baseline() {
        return variants.get(0);
    }

    /** All but the baseline. */
    public List<Variant> candidates() {
        return variants.subList(Math.min(1, variants.size()), variants.size());
    }

    /** The figure's error rate is shared among the candidates. */
    public Judgement judge(Variant variant, Figure figure) {
        return judge(variant, figure, candidates().size());
    }

    /** The error rate is shared among so many comparisons. */
    public Judgement judge(Variant variant, Figure figure, int comparisons) {
        double[] values = variant.values(figure);
        double[] base = baseline().values(figure);
        if (!figure.equals(Figures.WORK_RATE)) {
            return withoutRatio(variant, values, base, Optional::empty)
                    .orElseGet(() -> Judgement.of(Inference.ofFigure(values, base, comparisons), figure.better()));
        }
        return withoutRatio(variant, values, base, () -> whyWorkDiffers(variant))
                .orElseGet(() -> Judgement.of(Inference.ofWork(values, base, comparisons), figure.better()));
    }

    /** Only times are better or worse: fewer pauses of one kind may mean more of another. */
    public Judgement judge(Variant variant, PauseParts.Part part) {
        double[] values = variant.values(part);
        double[] base = baseline().values(part);
        return withoutRatio(variant, values, base, Optional::empty)
                .orElseGet(() -> Judgement.of(
                        Inference.ofFigure(values, base, candidates().size()),
                        part.measure() == PauseParts.Measure.MILLIS ? Figure.Better.LOWER : Figure.Better.NEITHER));
    }

    /** The judgement of a variant whose values cannot be set against the baseline's; otherwise empty. */
    private Optional<Judgement> withoutRatio(
            Variant variant, double[] values, double[] base, Supplier<Optional<String>> otherReason) {
        if (variant.equals(baseline())) {
            return Optional.of(Judgement.BASELINE);
        } else if (!variant.failure().isEmpty()) {
            return Optional.of(Judgement.none("It failed."));
        } else if (!baseline().failure().isEmpty()) {
            return Optional.of(Judgement.none("The baseline failed."));
        } else if (variant.runs().isEmpty() || baseline().runs().isEmpty()) {
            return Optional.of(Judgement.none("No run has finished."));
        }
        String side = base.length > 0 ? "this variant" : values.length > 0 ? "the baseline" : "either side";
        return otherReason
                .get()
                .or(() -> Optional.of("It was not measured in " + side + ".")
                        .filter(any -> base.length == 0 || values.length == 0))
                .map(Judgement::none);
    }

    private Optional<String> whyWorkDiffers(Variant variant) {
        List<MeasuredRun> runs = Stream.concat(baseline().runs().stream(), variant.runs().stream())
                .toList();
        // Judging only the runs that finished in time would leave out the slowest.
        Optional<MeasuredRun> without = runs.stream()
                .filter(run -> Double.isNaN(run.value(Figures.WORK_RATE)))
                .findFirst();
        if (without.isPresent()) {
            MeasuredRun run = without.get();
            return Optional.of(
                    run.spec().isEmpty()
                            ? "Only a run that the workbench started tells its work."
                            : run.outcome().equals(Optional.of(Outcome.STOPPED))
                                    ? "A run was stopped before it had finished any measured work."
                                    : "A run measured no work.");
        } else if (runs.stream()
                        .map(run -> run.spec().map(RunSpec::scenario))
                        .distinct()
                        .count()
                > 1) {
            return Optional.of("The scenarios do different work.");
        }
        return runs.stream().anyMatch(MeasuredRun::isSpeedLimited)
                ? Optional.of("A run was speed-limited.")
                : Optional.empty();
    }

    /** Of work per second, to the baseline. */
    public Inference.Ratio ratio(Variant variant) {
        return judge(variant, Figures.WORK_RATE).ratio();
    }

    /** On work per second. */
    public Verdict verdict(Variant variant) {
        Verdict onWork = judge(variant, Figures.WORK_RATE).verdict();
        if (!variant.failure().isEmpty()) {
            return Verdict.FAILED;
        }
        return onWork == Verdict.BETTER ? Verdict.FASTER : onWork == Verdict.WORSE ? Verdict.SLOWER : onWork;
    }

    /** Without any, runs are only set side by side. */
    public boolean hasRepeats() {
        return variants.stream().anyMatch(variant -> variant.attempts().size() > 1);
    }

    private boolean differ(Fact fact) {
        return variants.stream()
                        .filter(Variant::hasStarted)
                        .map(variant -> variant.settings(fact))
                        .distinct()
                        .count()
                > 1;
    }

    /** The parts of the set-up that are not the same for all: each one's heading, and each variant's value. */
    public Map<String, List<String>> differences() {
        Map<String, List<String>> differences = new LinkedHashMap<>();
        for (Fact fact : Arrays.stream(Fact.values()).filter(this::differ).toList()) {
            List<List<Setting>> values =
                    variants.stream().map(variant -> variant.settings(fact)).toList();
            List<List<Setting>> distinct = values.stream().distinct().toList();
            List<Label> texts = Label.distinct(
                    distinct.stream().map(each -> Label.of(text(each))).toList());
            Map<List<Setting>, String> shown = new HashMap<>();
            IntStream.range(0, distinct.size())
                    .forEach(index ->
                            shown.put(distinct.get(index), texts.get(index).text()));
            differences.put(
                    values.stream()
                            .flatMap(List::stream)
                            .findFirst()
                            .orElseThrow()
                            .name(),
                    values.stream().map(each -> shown.getOrDefault(each, "")).toList());
        }
        return differences;
    }

    /** The parts of the set-up that are the same for all: each one's heading and value. */
    public Map<String, String> shared() {
        Map<String, String> shared = new LinkedHashMap<>();
        for (Fact fact : Fact.values()) {
            variants.stream()
                    .map(variant -> variant.settings(fact))
                    .filter(values -> !values.isEmpty())
                    .findFirst()
                    .filter(any -> !fact.isDetail() && !differ(fact))
                    .ifPresent(values -> shared.put(values.get(0).name(), text(values)));
        }
        return shared;
    }

    /** One variant's values of a fact, as they may be shown. */
    public String text(List<Setting> values) {
        return values.size() > MOST_VALUES_NAMED
                ? values.size() + " different"
                : values.stream().map(filter).map(Setting::value).collect(Collectors.joining(" / "));
    }

    /** Why variants failed, a sentence for each. */
    public List<String> failures() {
        return variants.stream()
                .filter(variant -> !variant.failure().isEmpty())
                .map(variant -> variant.label() + ": " + variant.failure())
                .toList();
    }
}
