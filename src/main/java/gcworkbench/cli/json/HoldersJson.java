package gcworkbench.cli.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import gcworkbench.model.dump.HeapDumps;
import gcworkbench.model.dump.Holder;
import gcworkbench.model.dump.HolderTable;

/** A heap dump's holders in the JSON of the command line. */
public final class HoldersJson {
    private HoldersJson() {}

    /** Of the last dump, or null if none has been analysed. */
    public static JsonElement of(HeapDumps dumps) {
        return dumps.latest().<JsonElement>map(HoldersJson::of).orElse(JsonNull.INSTANCE);
    }

    public static JsonArray of(HolderTable table) {
        JsonArray holders = new JsonArray();
        for (Holder holder : table.holders()) {
            JsonObject json = new JsonObject();
            json.addProperty("name", holder.name());
            json.addProperty("contents", holder.contents());
            json.addProperty("retainedBytes", holder.retainedBytes());
            table.growth(holder).ifPresent(growth -> json.addProperty("growthBytes", growth));
            JsonArray path = new JsonArray();
            holder.pathText().forEach(path::add);
            json.add("path", path);
            holders.add(json);
        }
        return holders;
    }
}
