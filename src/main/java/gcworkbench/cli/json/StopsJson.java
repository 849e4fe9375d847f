package gcworkbench.cli.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import gcworkbench.analysis.stops.ExplainedStop;
import gcworkbench.analysis.stops.StopQuery;
import gcworkbench.analysis.stops.Stops;
import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.StopDetails;
import java.io.IOException;
import java.util.Locale;

/** The longest stops, each with its explanation. */
final class StopsJson {
    private static final int LISTED = 10;

    private StopsJson() {}

    static JsonArray longest(Recording recording, TimeRange range) throws IOException {
        return RunJson.array(Stops.longest(recording, range, LISTED), stop -> of(stop, recording));
    }

    private static JsonObject of(ExplainedStop stop, Recording recording) {
        GcEvent event = stop.event();
        StopDetails.CpuTimes cpu = stop.details().cpu();
        StopDetails.Workers workers = stop.details().workers();
        String cause = StopQuery.causeText(event.title());
        JsonObject json = new JsonObject();
        json.add(
                "uptime",
                RunJson.number(recording.has(Data.TIME_STAMPS) ? Math.rint(event.start() * 1e6) / 1e6 : Double.NaN));
        json.addProperty("clock", TimeLabels.of(recording).iso(event.start()).orElse(null));
        json.addProperty("gcId", event.id() < 0 ? null : event.id());
        json.addProperty("kind", event.kind().name().toLowerCase(Locale.ROOT));
        json.addProperty("name", event.title().name());
        json.addProperty("cause", cause.isEmpty() ? null : cause);
        json.add("ms", RunJson.number(event.millis()));
        json.add("userMs", RunJson.number(cpu == null ? Double.NaN : cpu.userMillis()));
        json.add("systemMs", RunJson.number(cpu == null ? Double.NaN : cpu.systemMillis()));
        json.addProperty("workers", workers == null ? null : workers.used());
        json.add("phases", RunJson.array(stop.phases(), phase -> {
            JsonObject entry = RunJson.texts("name", phase.name());
            entry.add("ms", RunJson.number(phase.millis()));
            entry.addProperty("depth", phase.depth());
            return entry;
        }));
        json.addProperty("explanation", stop.explanation());
        return json;
    }
}
