package gcworkbench.store.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import gcworkbench.product.Product;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.workload.Collector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;

/** The workbench's JSON files: a record, with the number of the format beside its fields. */
public final class Json {
    public static final int FORMAT = 1;

    private static final Gson GSON = new GsonBuilder()
            .setPrettyPrinting()
            .disableHtmlEscaping()
            .registerTypeAdapter(Collector.class, byId(Collector.values(), Collector::id))
            .create();

    private Json() {}

    private static <E> TypeAdapter<E> byId(E[] constants, Function<E, String> id) {
        return new TypeAdapter<E>() {
            @Override
            public void write(JsonWriter out, E value) throws IOException {
                out.value(id.apply(value));
            }

            @Override
            public E read(JsonReader in) throws IOException {
                String text = in.nextString();
                return Arrays.stream(constants)
                        .filter(known -> id.apply(known).equals(text))
                        .findFirst()
                        .orElseThrow();
            }
        }.nullSafe();
    }

    public static byte[] bytes(Object value) {
        JsonObject object = new JsonObject();
        object.addProperty("format", FORMAT);
        GSON.toJsonTree(value).getAsJsonObject().asMap().forEach(object::add);
        return (GSON.toJson(object) + "\n").getBytes(UTF_8);
    }

    public static void write(Path file, Object value) throws IOException {
        AtomicFile.write(file, out -> out.write(bytes(value)));
    }

    /** {@code origin} is the file to name in a refusal. */
    public static <T> T read(String text, Path origin, Class<T> type) throws UnreadableFileException {
        return read(text, origin, type, Function.identity());
    }

    static <S, T> T read(String text, Path origin, Class<S> type, Function<S, T> toModel)
            throws UnreadableFileException {
        try {
            JsonObject object = JsonParser.parseString(text).getAsJsonObject();
            int format = requireNonNull(object.get("format")).getAsInt();
            if (format > FORMAT) {
                throw new UnreadableFileException(
                        origin,
                        "was saved by a newer " + Product.NAME + ", in format " + format + ". This one reads format "
                                + FORMAT + ".");
            }
            return toModel.apply(requireNonNull(GSON.fromJson(object, type)));
        } catch (RuntimeException e) {
            // Gson reports bad syntax, wrong types and a record's own checks as unrelated exceptions.
            throw new UnreadableFileException(
                    origin, "is damaged, or was not saved by " + Product.NAME + ": its JSON cannot be read.");
        }
    }
}
