package gcworkbench.experiment;

import gcworkbench.analysis.SetUpFact;
import gcworkbench.analysis.figures.Figure;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.statistics.Inference;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Variants side by side, each judged against the first.
 *
 * @param answers what a search for the smallest heap found before them
 */
public record Comparison(List<Variant> variants, List<String> answers) {
    /** How to read the table. */
    public static final String KEY =
            "Medians (lowest–highest). Ratios are of geometric means, with confidence intervals that hold together at 95%.";

    private static final int MOST_NAMED = 5;

    /** What the data supports saying about a variant. */
    public enum Verdict {
        BASELINE,
        FASTER,
        SLOWER,
        NO_CLEAR_DIFFERENCE,
        FAILED;

        public static Verdict of(Inference.Ratio ratio) {
            return ratio.low() > 1 ? FASTER : ratio.high() < 1 ? SLOWER : NO_CLEAR_DIFFERENCE;
        }

        public String words() {
            return id().replace('-', ' ');
        }

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public Comparison(List<Variant> variants) {
        this(variants, List.of());
    }

    /** Runs and logs that were recorded earlier. Runs with the same set-up are taken as repeats, if there are other set-ups too. */
    public static Comparison of(List<Recording> recordings) {
        Map<Object, List<Recording>> groups = recordings.stream()
                .collect(Collectors.groupingBy(
                        run -> run.spec().isPresent() ? SetUpFact.lines(run) : run,
                        LinkedHashMap::new,
                        Collectors.toList()));
        Collection<List<Recording>> repeats = groups.size() > 1
                ? groups.values()
                : recordings.stream().map(List::of).toList();
        boolean oneJdk =
                recordings.stream().map(run -> run.jvm().version()).distinct().count() == 1;
        List<String> labels = distinctLabels(repeats.stream()
                .map(runs -> oneJdk ? RecordingNames.name(runs.get(0)) : RecordingNames.nameWithJdk(runs.get(0)))
                .toList());
        List<Variant> variants = new ArrayList<>();
        repeats.forEach(runs -> variants.add(new Variant(labels.get(variants.size()), "", runs)));
        return new Comparison(variants);
    }

    /** Numbers the second and later uses of a label. */
    public static List<String> distinctLabels(List<String> labels) {
        Map<String, Integer> uses = new HashMap<>();
        List<String> distinct = new ArrayList<>();
        for (String label : labels) {
            int use = uses.merge(label, 1, Integer::sum);
            distinct.add(use == 1 ? label : label + " #" + use);
        }
        return distinct;
    }

    /** Of work per second, to the first variant. */
    public Inference.Ratio ratio(Variant variant) {
        Variant baseline = variants.get(0);
        boolean comparable = variant.failure().isEmpty() && baseline.failure().isEmpty() && sameWork(variant, baseline);
        return variant.equals(baseline) || !comparable
                ? Inference.Ratio.NONE
                : Inference.ratio(
                        variant.values(Figures.WORK_RATE), baseline.values(Figures.WORK_RATE), variants.size() - 1);
    }

    /** The rates of different scenarios, and of paced runs, say nothing about a JVM. */
    private static boolean sameWork(Variant first, Variant second) {
        List<Recording> runs =
                Stream.concat(first.runs().stream(), second.runs().stream()).toList();
        return runs.stream()
                                .map(run -> run.spec().map(RunSpec::scenario))
                                .distinct()
                                .count()
                        == 1
                && runs.stream().noneMatch(run -> run.workload().isPaced(run.measuredRange()));
    }

    public Verdict verdict(Variant variant) {
        if (!variant.failure().isEmpty()) {
            return Verdict.FAILED;
        }
        return variant.equals(variants.get(0)) ? Verdict.BASELINE : Verdict.of(ratio(variant));
    }

    /** The parts of the set-up that are not the same for all, with each variant's value. */
    public Map<String, List<String>> differences() {
        List<Map<String, String>> setUps = variants.stream()
                .map(variant -> variant.attempts().stream()
                        .filter(run -> !run.has(Data.SAMPLES) || run.samples().size() > 0)
                        .findFirst()
                        .map(SetUpFact::lines)
                        .orElse(Map.of()))
                .toList();
        Map<String, List<String>> differences = new LinkedHashMap<>();
        setUps.stream().flatMap(setUp -> setUp.keySet().stream()).distinct().forEach(part -> {
            if (setUps.stream()
                            .filter(setUp -> !setUp.isEmpty())
                            .map(setUp -> setUp.getOrDefault(part, ""))
                            .distinct()
                            .count()
                    > 1) {
                differences.put(
                        part,
                        setUps.stream()
                                .map(setUp -> setUp.getOrDefault(part, ""))
                                .toList());
            }
        });
        return differences;
    }

    /** The parts of the set-up that are the same for all. */
    public Map<String, String> shared() {
        Map<String, String> shared = new LinkedHashMap<>(variants.stream()
                .flatMap(variant -> variant.attempts().stream())
                .findFirst()
                .map(SetUpFact::lines)
                .orElse(Map.of()));
        shared.keySet().removeAll(differences().keySet());
        return shared;
    }

    /** The table as text: a heading row with the variants' labels, then a row for each figure and each difference. */
    public List<List<String>> table() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row("", Variant::label));
        boolean repeated = hasRepeats();
        rows.add(repeated ? row("Verdict", variant -> verdict(variant).words()) : row("Outcome", Comparison::outcome));
        rows.add(row(
                workLabel(),
                variant -> variant.spread(Figures.WORK_RATE).text(Unit.COUNT) + (isPaced(variant) ? ", paced" : "")));
        if (variants.stream().anyMatch(variant -> !ratioText(variant).isEmpty())) {
            rows.add(row("Ratio to the first", this::ratioText));
        }
        if (repeated) {
            rows.add(row("Runs", variant -> Integer.toString(variant.runs().size())));
        }
        for (Figure figure : Figures.COMPARED.subList(1, Figures.COMPARED.size())) {
            rows.add(row(figure.label(), variant -> variant.spread(figure).text(figure.unit())));
        }
        // An experiment's labels say how its variants differ. Those of earlier runs may not.
        rows.addAll(
                repeated ? rows.size() : 2,
                differences().entrySet().stream()
                        .map(part ->
                                row(part.getKey(), variant -> part.getValue().get(variants.indexOf(variant))))
                        .toList());
        return rows;
    }

    /** Without any, runs are only set side by side. */
    public boolean hasRepeats() {
        return variants.stream().anyMatch(variant -> variant.attempts().size() > 1);
    }

    private static String outcome(Variant variant) {
        return variant.attempts().stream()
                .flatMap(run -> run.ending().stream())
                .map(ending -> ending.outcome().id())
                .findFirst()
                .orElse(variant.failure().isEmpty() ? "" : "refused");
    }

    private static boolean isPaced(Variant variant) {
        return variant.runs().stream().anyMatch(run -> run.workload().isPaced(run.measuredRange()));
    }

    /** Such as "Work (steps/s)". */
    public String workLabel() {
        List<String> units = variants.stream()
                .flatMap(variant -> variant.runs().stream())
                .flatMap(run -> run.info().launch().stream())
                .map(launch -> launch.labels().units())
                .distinct()
                .toList();
        return units.size() == 1 ? "Work (" + units.get(0) + "/s)" : Figures.WORK_RATE.label();
    }

    /** What the data supports: a line for each answer, and a sentence or two on speed. */
    public String conclusion() {
        return Stream.concat(answers.stream(), variants.isEmpty() ? Stream.empty() : Stream.of(onSpeed()))
                .map(line -> line.replaceAll("\\p{Cc}", "?"))
                .collect(Collectors.joining("\n"));
    }

    private String onSpeed() {
        String baseline = variants.get(0).label();
        List<Variant> judged = variants.stream()
                .filter(variant -> !Double.isNaN(ratio(variant).low()))
                .toList();
        if (judged.isEmpty()) {
            return "Shown side by side. A verdict on speed needs " + Inference.FEWEST_REPEATS
                    + " or more finished, unpaced runs of each.";
        }
        List<String> parts = new ArrayList<>();
        for (Verdict verdict : List.of(Verdict.FASTER, Verdict.SLOWER, Verdict.NO_CLEAR_DIFFERENCE)) {
            List<String> labels = judged.stream()
                    .filter(variant -> verdict(variant) == verdict)
                    .map(Variant::label)
                    .toList();
            String lead = switch (verdict) {
                case FASTER -> "Faster than ";
                case SLOWER -> "Slower than ";
                default -> "No clear difference from ";
            };
            if (!labels.isEmpty()) {
                parts.add(lead + baseline + ": "
                        + (labels.size() > MOST_NAMED ? labels.size() + " variants" : String.join(", ", labels)) + ".");
            }
        }
        return String.join(" ", parts);
    }

    /** Why variants failed, a sentence for each. */
    public List<String> failures() {
        return variants.stream()
                .filter(variant -> !variant.failure().isEmpty())
                .map(variant -> variant.label() + ": " + variant.failure())
                .toList();
    }

    /** Such as "1.21× (1.10–1.33)", or empty. */
    public String ratioText(Variant variant) {
        Inference.Ratio ratio = ratio(variant);
        if (Double.isNaN(ratio.value())) {
            return "";
        }
        return String.format(Locale.ROOT, "%.2f× ", ratio.value())
                + (Double.isNaN(ratio.low())
                        ? "(too few runs)"
                        : String.format(Locale.ROOT, "(%.2f–%.2f)", ratio.low(), ratio.high()));
    }

    private List<String> row(String heading, Function<Variant, String> cell) {
        return Stream.concat(Stream.of(heading), variants.stream().map(cell)).toList();
    }
}
