package gcworkbench.cli.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import gcworkbench.analysis.allocation.TopAllocators;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import java.util.List;

/** The JSON's {@code allocations}. */
final class AllocationsJson {
    private static final int MOST = 100;

    private AllocationsJson() {}

    static JsonElement of(Recording recording, TimeRange range) {
        if (!recording.has(Data.ALLOCATIONS)) {
            return JsonNull.INSTANCE;
        }
        TopAllocators top = TopAllocators.of(recording, range);
        JsonObject json = new JsonObject();
        json.addProperty("totalBytes", Math.round(top.totalBytes()));
        json.addProperty("samples", top.samples());
        json.addProperty("unattributedBytesAtMost", Math.round(top.unattributedBytes()));
        json.add("sites", RunJson.array(largest(top.sites()), site -> {
            JsonObject each = RunJson.texts("method", site.of().qualifiedMethod());
            each.addProperty("line", site.of().line() > 0 ? site.of().line() : null);
            each.addProperty("bytes", Math.round(site.bytes()));
            return each;
        }));
        json.add("classes", RunJson.array(largest(top.classes()), type -> {
            JsonObject each = RunJson.texts("name", type.of());
            each.addProperty("bytes", Math.round(type.bytes()));
            return each;
        }));
        return json;
    }

    private static <T> List<T> largest(List<T> all) {
        return all.subList(0, Math.min(MOST, all.size()));
    }
}
