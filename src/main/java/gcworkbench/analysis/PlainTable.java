package gcworkbench.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Lays a table out as text for a terminal. Its first column holds the rows' headings. */
final class PlainTable {
    /** More columns than this go on in further tables. */
    private static final int COLUMNS_PER_TABLE = 4;

    private static final int WIDEST_CELL = 34;

    private PlainTable() {}

    static String of(List<List<String>> rows) {
        StringBuilder text = new StringBuilder();
        int count = rows.get(0).size();
        for (int first = 1; first < count; first += COLUMNS_PER_TABLE) {
            int[] columns = IntStream.concat(
                            IntStream.of(0), IntStream.range(first, Math.min(count, first + COLUMNS_PER_TABLE)))
                    .toArray();
            rows.forEach(row -> appendRow(text, rows, row, columns));
            text.append(System.lineSeparator());
        }
        return text.toString();
    }

    /** A cell that is too wide goes on in the lines below it. */
    private static void appendRow(StringBuilder text, List<List<String>> rows, List<String> row, int[] columns) {
        int longest = Arrays.stream(columns)
                .map(column -> row.get(column).length())
                .max()
                .orElse(0);
        for (int start = 0; start < longest; start += WIDEST_CELL) {
            StringBuilder line = new StringBuilder();
            for (int column : columns) {
                int width = Math.min(
                        WIDEST_CELL,
                        rows.stream()
                                .mapToInt(other -> other.get(column).length())
                                .max()
                                .orElse(0));
                String cell = row.get(column).replaceAll("\\p{Cc}", "?");
                String part =
                        cell.substring(Math.min(start, cell.length()), Math.min(start + WIDEST_CELL, cell.length()));
                line.append(part).append(" ".repeat(width + 3 - part.length()));
            }
            text.append(line.toString().stripTrailing()).append(System.lineSeparator());
        }
    }
}
