package gcworkbench.cli.command;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import gcworkbench.analysis.figures.Figure;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.statistics.Inference;
import gcworkbench.cli.json.RunJson;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.Variant;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Tables;

/** Prints a comparison, as a table or as JSON. */
record ComparisonOutput(Streams streams, boolean json) {
    void print(Comparison comparison) {
        if (json) {
            JsonObject object = new JsonObject();
            addTo(object, comparison);
            streams.print(object);
        } else {
            streams.out().print(Tables.text(comparison, Privacy.WHOLE));
        }
        comparison.failures().forEach(streams::printMessage);
    }

    static void addTo(JsonObject object, Comparison comparison) {
        object.add("variants", RunJson.array(comparison.variants(), variant -> variant(comparison, variant)));
        object.add("answers", new Gson().toJsonTree(comparison.answers()));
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
        for (Figure figure : Figures.COMPARED) {
            Variant.Spread spread = variant.spread(figure);
            json.add(figure.key(), interval("median", spread.median(), spread.low(), spread.high()));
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
