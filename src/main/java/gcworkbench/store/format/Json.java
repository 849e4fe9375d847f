package gcworkbench.store.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import gcworkbench.product.Product;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.files.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;

/** The workbench's JSON files: a record, with the number of the format beside its fields. */
public final class Json {
    public static final int FORMAT = 1;

    private static final Gson GSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    private Json() {}

    /** The value must be one of this package's records, whose fields are the file format. */
    public static byte[] bytes(Record value) {
        if (!value.getClass().getPackageName().equals(Json.class.getPackageName())) {
            throw new IllegalArgumentException(value.getClass() + " is not a stored type");
        }
        JsonObject object = new JsonObject();
        object.addProperty("format", FORMAT);
        GSON.toJsonTree(value).getAsJsonObject().asMap().forEach(object::add);
        return bytes(object);
    }

    /** Changes one field of a file that has been read, and keeps the others, which a later version may have added. */
    static byte[] withField(String text, String name, Record value) {
        JsonObject object = JsonParser.parseString(text).getAsJsonObject();
        object.add(name, GSON.toJsonTree(value));
        return bytes(object);
    }

    private static byte[] bytes(JsonObject object) {
        return (GSON.toJson(object) + "\n").getBytes(UTF_8);
    }

    public static void write(Path file, Record value) throws IOException {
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
