package gcworkbench.cli.json;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import gcworkbench.analysis.Narration;
import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.rules.Findings;
import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.model.Data;
import gcworkbench.model.JvmInfo;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.run.Ending;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.store.run.SamplesCsv;
import gcworkbench.workload.Results;
import gcworkbench.workload.Table;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The JSON that run and show print. What a source cannot tell is null. */
public final class RunJson {
    private RunJson() {}

    public static JsonObject of(Recording recording) throws IOException {
        return of(Excerpt.whole(recording));
    }

    public static JsonObject of(Excerpt excerpt) throws IOException {
        Recording recording = excerpt.recording();
        TimeRange range = excerpt.range();
        TimeLabels clock = TimeLabels.of(recording);
        GcEvents gcEvents = recording.gcEvents();
        Optional<Ending> ending = recording.ending();

        boolean hasLog = recording.has(Data.PAUSES) || gcEvents.size() > 0;
        JsonObject json = new JsonObject();
        json.addProperty("scenario", recording.spec().map(RunSpec::scenario).orElse(null));
        json.add(
                "parameters",
                recording
                        .spec()
                        .map(spec -> new Gson().toJsonTree(spec.values()))
                        .orElse(null));
        json.addProperty("outcome", ending.map(end -> end.outcome().id()).orElse(null));
        json.addProperty("message", ending.map(Ending::sentence).orElse(null));
        json.addProperty("lastWords", ending.map(Ending::errorOutput).orElse(null));
        json.addProperty("exitCode", ending.map(Ending::exitCode).orElse(null));
        json.add("jvm", jvm(recording));
        json.addProperty("jvms", excerpt.jvms());
        json.addProperty("from", clock.iso(range.from()).orElse(null));
        json.addProperty("until", clock.iso(range.to()).orElse(null));
        json.add("seconds", number(excerpt.seconds()));
        json.addProperty(
                "paced", recording.has(Data.PHASES) ? recording.workload().isPaced(range) : null);
        json.addProperty(
                "samples",
                recording.has(Data.SAMPLES)
                        ? recording.samples().countUpTo(range.to())
                                - recording.samples().countUpTo(Math.nextDown(range.from()))
                        : null);
        json.addProperty("collections", hasLog ? gcEvents.collections().count(range) : null);
        JsonObject pauses = totals(excerpt.pauses(), recording.has(Data.PAUSES));
        pauses.addProperty("notUnderstood", recording.warnings().unreadPauses());
        json.add("pauses", pauses);
        json.add("safepoints", totals(excerpt.totals(GcEvent.Kind.SAFEPOINT), recording.has(Data.SAFEPOINTS)));
        json.add("stalls", totals(excerpt.totals(GcEvent.Kind.STALL), hasLog));
        json.add("pacing", totals(excerpt.totals(GcEvent.Kind.PACING), hasLog && recording.has(Data.PACING)));
        json.add("timeLostPercent", number(Figures.TIME_STOPPED.of(recording, range)));
        json.add("workPerSecond", number(excerpt.value(Figures.WORK_RATE)));
        json.add("longestGapMs", number(excerpt.value(Figures.LONGEST_DELAY)));
        JsonObject figures = new JsonObject();
        Figures.ALL.forEach(figure -> figures.add(figure.key(), number(excerpt.value(figure))));
        json.add("figures", figures);
        json.add("longestStops", StopsJson.longest(recording, range));
        json.add("holders", HoldersJson.of(recording.dumps()));
        json.add("results", recording.has(Data.RESULTS) ? results(recording.results()) : null);
        json.add(
                "checks",
                array(
                        recording.results().checks(),
                        check -> texts(
                                "name", check.name(), "status", check.status().id(), "detail", check.detail())));
        json.add("allocations", AllocationsJson.of(recording, range));
        json.add("findings", FindingsJson.of(Findings.of(recording, range)));
        json.add("warnings", array(Narration.caveats(recording), JsonPrimitive::new));
        return json;
    }

    private static JsonObject jvm(Recording recording) {
        JvmInfo jvm = recording.jvm();
        JsonObject json = new JsonObject();
        json.addProperty(
                "version",
                jvm.version()
                        .or(() -> recording.spec().map(spec -> spec.jvm().jdk().version()))
                        .orElse(null));
        json.addProperty("build", jvm.build().orElse(null));
        json.addProperty("collector", jvm.collector().map(CollectorKind::id).orElse(null));
        json.addProperty(
                "generational",
                jvm.collector()
                        .map(kind -> jvm.isGenerational() || kind.hasSurvivorSpaces())
                        .orElse(null));
        json.add(
                "command",
                recording
                        .info()
                        .launch()
                        .map(run -> array(run.command(), JsonPrimitive::new))
                        .orElse(null));
        return json;
    }

    private static JsonObject totals(GcEvents.Totals totals, boolean known) {
        double unknown = known ? 0 : Double.NaN;
        JsonObject json = new JsonObject();
        json.add("count", number((double) totals.count() + unknown));
        json.add("totalMs", number(totals.micros() / 1e3 + unknown));
        json.add("maxMs", number(totals.longestMicros() / 1e3 + unknown));
        return json;
    }

    private static JsonObject results(Results results) {
        JsonObject json = new JsonObject();
        results.figures().forEach(figure -> json.add(figure.key(), number(figure.value())));
        for (Table table : results.tables()) {
            json.add(
                    table.key(), array(results.rows(table), row -> row.length == 1 ? number(row[0]) : row(table, row)));
        }
        return json;
    }

    private static JsonObject row(Table table, double[] values) {
        JsonObject json = new JsonObject();
        for (int column = 0; column < values.length; column++) {
            json.add(table.fields().get(column).key(), number(values[column]));
        }
        return json;
    }

    /** From names and values in turn. */
    public static JsonObject texts(String... pairs) {
        JsonObject json = new JsonObject();
        for (int index = 0; index < pairs.length; index += 2) {
            json.addProperty(pairs[index], pairs[index + 1]);
        }
        return json;
    }

    public static <T> JsonArray array(List<T> items, Function<T, JsonElement> element) {
        JsonArray array = new JsonArray();
        items.forEach(item -> array.add(element.apply(item)));
        return array;
    }

    /** Whole numbers without a fraction, and NaN as null. */
    public static JsonElement number(double value) {
        return Double.isFinite(value) ? new JsonPrimitive(new BigDecimal(SamplesCsv.cell(value))) : JsonNull.INSTANCE;
    }
}
