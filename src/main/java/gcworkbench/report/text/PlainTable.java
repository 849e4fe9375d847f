package gcworkbench.report.text;

import gcworkbench.model.PlainText;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Lays a table out as text for a terminal. Its first column holds the rows' headings. */
public final class PlainTable {
    /** More columns than this go on in further tables. */
    private static final int COLUMNS_PER_TABLE = 4;

    /** As many whole words as fit in 34 characters; or else one longer word, which is broken only after 60. */
    private static final Pattern LINE_OF_A_CELL = Pattern.compile("\\S.{0,33}(?<! )(?= |$)|\\S{1,60}");

    private PlainTable() {}

    public static String of(List<List<String>> rows) {
        StringBuilder text = new StringBuilder();
        int count = rows.get(0).size();
        for (int first = 1; first < count; first += COLUMNS_PER_TABLE) {
            List<TextColumn> columns = IntStream.concat(
                            IntStream.of(0), IntStream.range(first, Math.min(count, first + COLUMNS_PER_TABLE)))
                    .mapToObj(index -> TextColumn.of(rows, index))
                    .toList();
            IntStream.range(0, rows.size()).forEach(row -> appendRow(text, columns, row));
            text.append(System.lineSeparator());
        }
        return text.toString();
    }

    /** A label and its value on each line. A value is never broken, so that it can be copied. */
    public static String of(Map<String, String> lines) {
        StringBuilder text = new StringBuilder();
        lines.forEach((label, value) -> text.append(String.format("%-23s %s%n", label, value)));
        return text.toString();
    }

    private static void appendRow(StringBuilder text, List<TextColumn> columns, int row) {
        int height = columns.stream()
                .mapToInt(column -> column.cells().get(row).size())
                .max()
                .orElse(0);
        for (int index = 0; index < height; index++) {
            StringBuilder line = new StringBuilder();
            for (TextColumn column : columns) {
                List<String> cell = column.cells().get(row);
                String part = index < cell.size() ? cell.get(index) : "";
                line.append(part).append(" ".repeat(column.width() + 3 - part.length()));
            }
            text.append(line.toString().stripTrailing()).append(System.lineSeparator());
        }
    }

    /** Each cell is a list of lines. */
    private record TextColumn(List<List<String>> cells, int width) {
        static TextColumn of(List<List<String>> rows, int index) {
            List<List<String>> cells = rows.stream()
                    .map(row -> LINE_OF_A_CELL
                            .matcher(PlainText.forTerminal(row.get(index)).replaceAll("\\s", " "))
                            .results()
                            .map(MatchResult::group)
                            .toList())
                    .toList();
            return new TextColumn(
                    cells,
                    cells.stream()
                            .flatMap(List::stream)
                            .mapToInt(String::length)
                            .max()
                            .orElse(0));
        }
    }
}
