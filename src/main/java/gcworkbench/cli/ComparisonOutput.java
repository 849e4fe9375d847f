package gcworkbench.cli;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import gcworkbench.analysis.Comparison;
import gcworkbench.analysis.Inference;
import gcworkbench.analysis.Measure;
import gcworkbench.analysis.Variant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Prints a comparison, as a table or as JSON. */
record ComparisonOutput(Streams streams, boolean json) {
    /** More variants than this go in several tables. */
    private static final int VARIANTS_PER_TABLE = 4;

    private static final int WIDEST_CELL = 34;

    void print(Comparison comparison) {
        if (json) {
            JsonObject object = new JsonObject();
            addTo(object, comparison);
            streams.print(object);
        } else {
            List<List<String>> rows = comparison.table();
            for (int first = 1; first < rows.get(0).size(); first += VARIANTS_PER_TABLE) {
                printTable(rows, first, Math.min(rows.get(0).size(), first + VARIANTS_PER_TABLE));
            }
            streams.out().println(Comparison.KEY);
        }
        comparison.failures().forEach(streams::tell);
    }

    /** A cell that is too wide goes on in the lines below it. */
    private void printTable(List<List<String>> rows, int from, int to) {
        int[] columns =
                IntStream.concat(IntStream.of(0), IntStream.range(from, to)).toArray();
        for (List<String> row : rows) {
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
                    String part = cell.substring(
                            Math.min(start, cell.length()), Math.min(start + WIDEST_CELL, cell.length()));
                    line.append(part).append(" ".repeat(width + 3 - part.length()));
                }
                streams.out().println(line.toString().stripTrailing());
            }
        }
        streams.out().println();
    }

    static void addTo(JsonObject object, Comparison comparison) {
        object.add("variants", RunJson.array(comparison.variants(), variant -> variant(comparison, variant)));
        object.add("differences", new Gson().toJsonTree(comparison.differences()));
    }

    private static JsonObject variant(Comparison comparison, Variant variant) {
        JsonObject json = RunJson.texts(
                "label", variant.label(), "verdict", comparison.verdict(variant).id());
        json.addProperty("runs", variant.runs().size());
        json.addProperty("failure", variant.failure().isEmpty() ? null : variant.failure());
        Inference.Ratio ratio = comparison.ratio(variant);
        json.add(
                "ratio",
                Double.isNaN(ratio.value()) ? null : interval("value", ratio.value(), ratio.low(), ratio.high()));
        for (Measure measure : Measure.values()) {
            Variant.Spread spread = variant.spread(measure);
            json.add(measure.key(), interval("median", spread.median(), spread.low(), spread.high()));
        }
        return json;
    }

    private static JsonObject interval(String middleName, double middle, double low, double high) {
        JsonObject json = new JsonObject();
        json.add(middleName, RunJson.number(middle));
        json.add("low", RunJson.number(low));
        json.add("high", RunJson.number(high));
        return json;
    }
}
