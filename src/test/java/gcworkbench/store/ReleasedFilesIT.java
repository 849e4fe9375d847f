package gcworkbench.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import gcworkbench.testing.Shell;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the jar to what version 1.0.0 stored in format 1, and to what that version printed for it. */
class ReleasedFilesIT {
    private static final Path SAMPLES = Path.of("src/test/resources/format-1");

    /** These are judgements of the stored data, which a later version may make differently. */
    private static final Set<String> JUDGEMENTS = Set.of("findings", "warnings", "verdict", "timeLostPercent");

    private static final List<String> EVENT_COLUMNS = List.of(
            "gc_id", "kind", "name", "cause", "start_s", "duration_ms", "heap_before_bytes", "heap_after_bytes");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"scenario", "program", "out-of-memory", "interrupted", "annotated"})
    void aRunOpensWhole(String name) throws IOException {
        Path run = SAMPLES.resolve(name + ".gcrun");
        assertShows(run, name);

        Path events = folder.resolve("events.csv");
        Shell.runWorkbench("export " + Shell.quoted(run) + " --events --to " + Shell.quoted(events));
        assertThat(eventRows(events))
                .containsSubsequence(eventRows(SAMPLES.resolve("printed/" + name + "-events.csv")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"comparison", "smallest-heap"})
    void anExperimentOpensWhole(String name) throws IOException {
        Path experiment = folder.resolve(name);
        try (FileSystem zip = FileSystems.newFileSystem(SAMPLES.resolve(name + ".zip"));
                Stream<Path> entries = Files.walk(zip.getPath(""))) {
            for (Path entry : entries.toList()) {
                Files.copy(entry, experiment.resolve(entry.toString()));
            }
        }
        assertShows(experiment, name);
    }

    private static void assertShows(Path stored, String name) throws IOException {
        JsonElement printed = JsonParser.parseString(Files.readString(SAMPLES.resolve("printed/" + name + ".json")));
        assertHolds(Shell.runWorkbench("show --json " + Shell.quoted(stored)).json(), printed, name);
    }

    /** A later version may print more fields. */
    private static void assertHolds(JsonElement actual, JsonElement printed, String path) {
        if (printed instanceof JsonObject object) {
            object.asMap().forEach((key, value) -> {
                if (!JUDGEMENTS.contains(key)) {
                    assertThat(actual.getAsJsonObject().keySet()).as(path).contains(key);
                    assertHolds(actual.getAsJsonObject().get(key), value, path + "." + key);
                }
            });
        } else if (printed.isJsonArray()) {
            List<JsonElement> items = printed.getAsJsonArray().asList();
            assertThat(actual.getAsJsonArray().asList()).as(path).hasSameSizeAs(items);
            for (int index = 0; index < items.size(); index++) {
                assertHolds(actual.getAsJsonArray().get(index), items.get(index), path + "[" + index + "]");
            }
        } else {
            assertThat(actual).as(path).isEqualTo(printed);
        }
    }

    private static List<List<String>> eventRows(Path csv) throws IOException {
        try (CsvReader<NamedCsvRecord> rows = CsvReader.builder().ofNamedCsvRecord(csv)) {
            return rows.stream()
                    .map(row -> EVENT_COLUMNS.stream().map(row::getField).toList())
                    .toList();
        }
    }
}
