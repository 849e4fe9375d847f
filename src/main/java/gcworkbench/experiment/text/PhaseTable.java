package gcworkbench.experiment.text;

import gcworkbench.analysis.statistics.Spread;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.Judgement;
import gcworkbench.experiment.PauseParts.Kind;
import gcworkbench.experiment.PauseParts.Measure;
import gcworkbench.experiment.PauseParts.Part;
import gcworkbench.experiment.Variant;
import gcworkbench.experiment.text.ComparisonTable.Cell;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The pauses of a comparison by their kind and their phases, and the phase that a difference comes from. */
public final class PhaseTable {
    /** A phase that takes less than this share of its pause in every variant has no row. */
    private static final double SMALLEST_SHARE = 0.02;

    private static final int MOST_SENTENCES = 4;

    private final Comparison comparison;
    private final List<Part> measured;

    public PhaseTable(Comparison comparison) {
        this.comparison = comparison;
        measured = comparison.variants().stream()
                .flatMap(variant -> variant.runs().stream())
                .flatMap(run -> run.pauseParts().keySet().stream())
                .distinct()
                .toList();
    }

    private List<Kind> kinds() {
        return measured.stream().map(Part::kind).distinct().sorted(Kind.ORDER).toList();
    }

    /** For each kind: its mean length, each phase followed by those in it, what was copied, and the count. */
    public List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        for (Kind kind : kinds()) {
            addWithPhases(new Part(kind, Measure.MILLIS), parts);
            Optional.of(new Part(kind, Measure.COPIED_BYTES))
                    .filter(measured::contains)
                    .ifPresent(parts::add);
            parts.add(new Part(kind, Measure.COUNT));
        }
        return parts;
    }

    private void addWithPhases(Part part, List<Part> parts) {
        parts.add(part);
        Part pause = new Part(part.kind(), Measure.MILLIS);
        phasesIn(part).stream()
                .filter(phase -> comparison.variants().stream()
                        .anyMatch(variant -> median(variant, phase) >= SMALLEST_SHARE * median(variant, pause)))
                .forEach(phase -> addWithPhases(phase, parts));
    }

    private List<Part> phasesIn(Part outer) {
        int depth = outer.phase().size();
        return measured.stream()
                .filter(part -> part.kind().equals(outer.kind())
                        && part.phase().size() == depth + 1
                        && part.phase().subList(0, depth).equals(outer.phase()))
                .toList();
    }

    private static double median(Variant variant, Part part) {
        return Spread.of(variant.values(part)).median();
    }

    /** Only the row of labels if no run had a pause. */
    public List<List<Cell>> cells() {
        List<List<Cell>> rows = new ArrayList<>();
        rows.add(ComparisonTable.row(comparison, "", variant -> Cell.plain(variant.label())));
        for (Part part : parts()) {
            Unit unit = switch (part.measure()) {
                case COUNT -> Unit.COUNT;
                case COPIED_BYTES -> Unit.BYTES;
                case MILLIS -> Unit.MILLIS;
            };
            rows.add(ComparisonTable.row(
                    comparison,
                    heading(part),
                    variant -> ComparisonTable.cell(
                            Spread.of(variant.values(part)).text(unit), comparison.judge(variant, part))));
        }
        return rows;
    }

    private static String heading(Part part) {
        String indent = "\u00a0".repeat(4);
        return switch (part.measure()) {
            case COUNT -> indent + "Number of pauses";
            case COPIED_BYTES -> indent + "Copied in each";
            case MILLIS ->
                part.phase().isEmpty()
                        ? part.kind().label() + " pause, mean"
                        : indent.repeat(part.phase().size()) + name(part);
        };
    }

    private static String name(Part phase) {
        return phase.phase().get(phase.phase().size() - 1);
    }

    /** A sentence for each kind of pause that is clearly longer or shorter in a candidate. */
    public List<String> sentences() {
        List<Kind> kinds = kinds();
        return comparison.candidates().stream()
                .flatMap(variant -> kinds.stream().flatMap(kind -> sentence(variant, kind).stream()))
                .limit(MOST_SENTENCES)
                .toList();
    }

    private Optional<String> sentence(Variant variant, Kind kind) {
        Part pause = new Part(kind, Measure.MILLIS);
        Judgement judgement = comparison.judge(variant, pause);
        if (!judgement.isClear()) {
            return Optional.empty();
        }
        Part copied = new Part(kind, Measure.COPIED_BYTES);
        Judgement copying = comparison.judge(variant, copied);
        return Optional.of(kind.label() + " pauses are " + (judgement.ratio().isAboveOne() ? "longer" : "shorter")
                + " on average in " + variant.label() + " (" + change(variant, pause, Unit.MILLIS) + ")"
                + mainPhase(variant, pause, growth(variant, pause))
                        .map(phase -> ", mostly in " + name(phase) + " (" + change(variant, phase, Unit.MILLIS) + ")")
                        .orElse("")
                + (copying.ratio().isAboveOne() || copying.ratio().isBelowOne()
                        ? "; each copies " + (copying.ratio().isAboveOne() ? "more" : "less") + " ("
                                + change(variant, copied, Unit.BYTES) + ")."
                        : "."));
    }

    /** The innermost phase that makes up more than half of the difference. Both sides must have logged it. */
    private Optional<Part> mainPhase(Variant variant, Part outer, double difference) {
        return phasesIn(outer).stream()
                .filter(phase -> growth(variant, phase) / difference > 0.5)
                .max(Comparator.comparingDouble(phase -> growth(variant, phase) / difference))
                .map(phase -> mainPhase(variant, phase, difference).orElse(phase));
    }

    private double growth(Variant variant, Part part) {
        return median(variant, part) - median(comparison.baseline(), part);
    }

    private String change(Variant variant, Part part, Unit unit) {
        return unit.format(median(comparison.baseline(), part)) + " → " + unit.format(median(variant, part));
    }
}
