package gcworkbench.experiment.text;

import gcworkbench.analysis.figures.Figure;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.statistics.Inference;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.Judgement;
import gcworkbench.experiment.MeasuredRun;
import gcworkbench.experiment.Variant;
import gcworkbench.experiment.Verdict;
import gcworkbench.model.run.Outcome;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lays a comparison out as a table, with a column for each variant and a row for each figure and each difference. */
public final class ComparisonTable {
    /** How to read the table. */
    public static final String KEY =
            "Medians (lowest–highest), then the ratio to the first with its confidence interval. "
                    + "Each figure has its own error rate of 5%.";

    private static final Pattern RANGE = Pattern.compile(" \\([<\\d.,]++–[<\\d.,]++\\)");

    /**
     * One cell of the table.
     *
     * @param judged the ratio to the baseline and its verdict in words, or empty
     */
    public record Cell(String value, String judged, Verdict verdict) {
        static Cell plain(String value) {
            return new Cell(value, "", Verdict.NO_VERDICT);
        }

        /** For where room is short. */
        public Cell withoutRanges() {
            return new Cell(
                    RANGE.matcher(value).replaceAll(""), RANGE.matcher(judged).replaceAll(""), verdict);
        }

        public String text() {
            return judged.isEmpty() ? value : value + " · " + judged;
        }
    }

    private ComparisonTable() {}

    /** The first row has the variants' labels, and the first column the rows' headings. */
    public static List<List<String>> rows(Comparison comparison) {
        return texts(cells(comparison));
    }

    /** For a terminal's narrow columns: the ratios of each figure are in a row of their own, under its values. */
    public static List<List<String>> narrowRows(Comparison comparison) {
        return cells(comparison).stream()
                .flatMap(row -> Stream.of(
                        row.stream().map(Cell::value).toList(),
                        row.stream().map(Cell::judged).toList()))
                .filter(row -> !row.stream().allMatch(String::isEmpty))
                .toList();
    }

    public static List<List<String>> texts(List<List<Cell>> cells) {
        return cells.stream().map(row -> row.stream().map(Cell::text).toList()).toList();
    }

    public static List<List<Cell>> cells(Comparison comparison) {
        List<List<Cell>> rows = new ArrayList<>();
        rows.add(row(comparison, "", variant -> Cell.plain(variant.label())));
        boolean repeated = comparison.hasRepeats();
        if (repeated) {
            rows.add(row(comparison, "Verdict on work", variant -> {
                Verdict verdict = comparison.verdict(variant);
                return new Cell(verdict.words(), "", verdict);
            }));
            rows.add(row(
                    comparison,
                    "Runs",
                    variant -> Cell.plain(Integer.toString(variant.runs().size()))));
        } else {
            rows.add(row(comparison, "Outcome", variant -> Cell.plain(outcome(variant))));
        }
        for (Figure figure : Figures.COMPARED) {
            if (comparison.variants().stream()
                    .anyMatch(variant -> variant.runs().isEmpty()
                            || !variant.runsWith(figure).isEmpty())) {
                rows.add(row(comparison, heading(comparison, figure), variant -> cell(comparison, variant, figure)));
            }
        }
        // An experiment's labels say how its variants differ. Those of single runs may not, so the differences lead.
        rows.addAll(
                repeated ? rows.size() : 2,
                comparison.differences().entrySet().stream()
                        .map(part -> Stream.concat(Stream.of(part.getKey()), part.getValue().stream())
                                .map(Cell::plain)
                                .toList())
                        .toList());
        return rows;
    }

    private static Cell cell(Comparison comparison, Variant variant, Figure figure) {
        boolean limited = figure.equals(Figures.WORK_RATE) && variant.isSpeedLimited();
        return cell(
                variant.spread(figure).text(figure.unit()) + (limited ? ", speed-limited" : ""),
                comparison.judge(variant, figure));
    }

    static Cell cell(String value, Judgement judgement) {
        double ratio = judgement.ratio().value();
        String verdict = judgement.isClear()
                ? judgement.verdict().words() + (ratio == 0 || Double.isInfinite(ratio) ? ", " : " ")
                : "";
        return new Cell(value, ratio == 1 ? "" : verdict + ratioText(judgement.ratio()), judgement.verdict());
    }

    /** The figure's label; for work, with its unit where all runs have the same, such as "Work (steps/s)". */
    public static String heading(Comparison comparison, Figure figure) {
        if (!figure.equals(Figures.WORK_RATE)) {
            return figure.label();
        }
        List<String> units = comparison.variants().stream()
                .flatMap(variant -> variant.runsWith(figure).stream())
                .map(MeasuredRun::workUnits)
                .distinct()
                .toList();
        return units.size() == 1 ? "Work (" + units.get(0) + "/s)" : figure.label();
    }

    /** Such as "1.21× (1.10–1.33)". Empty if there is no ratio, or if every run of both sides had 0. */
    public static String ratioText(Inference.Ratio ratio) {
        if (Double.isNaN(ratio.value()) || (ratio.value() == 1 && !(ratio.high() > ratio.low()))) {
            return "";
        }
        boolean hasEnds = ratio.hasInterval() && Double.isFinite(ratio.value()) && ratio.value() > 0;
        return factor(ratio.value()) + (hasEnds ? " (" + number(ratio.low()) + "–" + number(ratio.high()) + ")" : "");
    }

    /** Such as "1.21×". */
    static String factor(double ratio) {
        return Double.isInfinite(ratio) ? "up from 0" : ratio == 0 ? "down to 0" : number(ratio) + "×";
    }

    private static String number(double ratio) {
        return ratio >= 0.1 && ratio < 10 ? String.format(Locale.ROOT, "%.2f", ratio) : Unit.number(ratio);
    }

    private static String outcome(Variant variant) {
        return variant.attempts().stream()
                .flatMap(run -> run.outcome().stream())
                .map(Outcome::id)
                .map(id -> id.replace('-', ' '))
                .findFirst()
                .orElse(variant.failure().isEmpty() ? "" : "refused");
    }

    static List<Cell> row(Comparison comparison, String heading, Function<Variant, Cell> cell) {
        return Stream.concat(
                        Stream.of(Cell.plain(heading)),
                        comparison.variants().stream().map(cell))
                .toList();
    }
}
