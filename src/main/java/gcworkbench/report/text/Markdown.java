package gcworkbench.report.text;

import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.text.ComparisonTable;
import gcworkbench.experiment.text.Conclusion;
import gcworkbench.experiment.text.PhaseTable;
import gcworkbench.model.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes text into Markdown so that it stays text. */
public final class Markdown {
    private Markdown() {}

    /** On one line. */
    public static String text(String plain) {
        return PlainText.oneLine(plain)
                .strip()
                .replaceAll("[\\\\`*_\\[\\]<>|&#~$]", "\\\\$0")
                .replaceFirst("^[-+=]", "\\\\$0");
    }

    /** In a fence that is longer than any run of backticks inside it. */
    public static String block(String code) {
        int longest = Pattern.compile("`+")
                .matcher(code)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longest + 1));
        return fence + "\n" + PlainText.forTerminal(code).stripTrailing() + "\n" + fence + "\n";
    }

    public static String list(Stream<String> items) {
        return items.map(item -> "- " + text(item) + "\n").collect(Collectors.joining());
    }

    /** The first row is the heading. */
    public static String table(List<List<String>> rows) {
        List<String> lines = new ArrayList<>(rows.stream()
                .map(row -> row.stream().map(Markdown::text).collect(Collectors.joining(" | ", "| ", " |\n")))
                .toList());
        lines.add(1, "|---".repeat(rows.get(0).size()) + "|\n");
        return String.join("", lines);
    }

    static String of(Comparison comparison) {
        String notes = list(Stream.of(
                        Conclusion.text(comparison).lines(),
                        comparison.failures().stream(),
                        comparison.shared().entrySet().stream().map(part -> part.getKey() + ": " + part.getValue()))
                .flatMap(lines -> lines));
        List<List<String>> phases = ComparisonTable.texts(new PhaseTable(comparison).cells());
        return table(ComparisonTable.rows(comparison)) + "\n" + (phases.size() > 1 ? table(phases) + "\n" : "")
                + ComparisonTable.KEY + "\n" + (notes.isEmpty() ? "" : "\n" + notes);
    }
}
