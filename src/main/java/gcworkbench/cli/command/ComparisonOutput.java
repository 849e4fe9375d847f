package gcworkbench.cli.command;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import gcworkbench.analysis.figures.Figure;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.analysis.statistics.Inference;
import gcworkbench.analysis.statistics.Spread;
import gcworkbench.cli.json.RunJson;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.experiment.AdviceResult;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.Judgement;
import gcworkbench.experiment.PauseParts;
import gcworkbench.experiment.Variant;
import gcworkbench.experiment.Verdict;
import gcworkbench.experiment.gate.Gate;
import gcworkbench.experiment.text.Conclusion;
import gcworkbench.experiment.text.PhaseTable;
import gcworkbench.model.PlainText;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Tables;
import gcworkbench.workload.Check;
import java.util.List;

/** Prints a comparison, as a table or as JSON. */
record ComparisonOutput(Streams streams, boolean json) {

    /** Returns the exit code that the gate gives. */
    int print(Comparison comparison, Gate gate, List<AdviceResult> advice) {
        List<Check> checks = gate.check(comparison);
        if (json) {
            JsonObject object = new JsonObject();
            addTo(object, comparison);
            object.add(
                    "checks",
                    RunJson.array(
                            checks,
                            check -> RunJson.texts(
                                    "name",
                                    check.name(),
                                    "status",
                                    check.status().id(),
                                    "detail",
                                    check.detail())));
            object.add("advice", RunJson.array(advice, ComparisonOutput::advice));
            streams.print(object);
        } else {
            streams.out().print(Tables.text(comparison, Privacy.WHOLE));
            checks.forEach(check -> streams.out().println(PlainText.oneLine(check.toString())));
        }
        comparison.failures().forEach(streams::printMessage);
        return FailIf.report(checks, streams);
    }

    private static JsonObject advice(AdviceResult result) {
        Remedy remedy = result.advice().remedy();
        JsonObject json = RunJson.texts(
                "finding", result.advice().findingId(), "title", remedy.title(), "text", result.sentence());
        json.add("flags", RunJson.array(remedy.flags(), JsonPrimitive::new));
        json.addProperty(
                "helped",
                result.effect() == AdviceResult.Effect.UNKNOWN ? null : result.effect() == AdviceResult.Effect.HELPED);
        return json;
    }

    static void addTo(JsonObject object, Comparison comparison) {
        List<PauseParts.Part> phases = new PhaseTable(comparison)
                .parts().stream()
                        .filter(part -> part.measure() == PauseParts.Measure.MILLIS)
                        .toList();
        object.add("variants", RunJson.array(comparison.variants(), variant -> variant(comparison, variant, phases)));
        object.add("answers", RunJson.array(comparison.answers(), answer -> new JsonPrimitive(answer.text())));
        object.add("headlines", RunJson.array(Conclusion.headlines(comparison), JsonPrimitive::new));
        object.add("warnings", RunJson.array(Conclusion.warnings(comparison), JsonPrimitive::new));
        object.add("differences", new Gson().toJsonTree(comparison.differences()));
    }

    private static JsonObject variant(Comparison comparison, Variant variant, List<PauseParts.Part> phases) {
        JsonObject json = RunJson.texts(
                "label", variant.label(), "verdict", comparison.verdict(variant).id());
        json.addProperty("runs", variant.runs().size());
        json.addProperty("failure", variant.failure().isEmpty() ? null : variant.failure());
        Judgement onWork = comparison.judge(variant, Figures.WORK_RATE);
        json.addProperty("reason", comparison.verdict(variant) == Verdict.NO_VERDICT ? onWork.reason() : null);
        json.add("ratio", ratio(onWork.ratio()));
        for (Figure figure : Figures.ALL) {
            json.add(figure.key(), judged(variant.spread(figure), comparison.judge(variant, figure)));
        }
        json.add(
                "pausePhases",
                RunJson.array(
                        phases.stream()
                                .filter(part -> variant.values(part).length > 0)
                                .toList(),
                        part -> {
                            JsonObject phase =
                                    RunJson.texts("pause", part.kind().label());
                            phase.add("phase", RunJson.array(part.phase(), JsonPrimitive::new));
                            phase.add(
                                    "meanMs", judged(Spread.of(variant.values(part)), comparison.judge(variant, part)));
                            return phase;
                        }));
        return json;
    }

    private static JsonObject judged(Spread spread, Judgement judgement) {
        JsonObject json = interval("median", spread.median(), spread.low(), spread.high());
        json.add("ratio", ratio(judgement.ratio()));
        json.addProperty("verdict", judgement.verdict().id());
        json.addProperty("reason", judgement.reason().isEmpty() ? null : judgement.reason());
        return json;
    }

    private static JsonElement ratio(Inference.Ratio ratio) {
        return Double.isNaN(ratio.value())
                ? JsonNull.INSTANCE
                : interval("value", ratio.value(), ratio.low(), ratio.high());
    }

    private static JsonObject interval(String middleName, double middle, double low, double high) {
        JsonObject json = new JsonObject();
        json.add(middleName, RunJson.number(middle));
        json.add("low", RunJson.number(low));
        json.add("high", RunJson.number(high));
        return json;
    }
}
