package gcworkbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import gcworkbench.testing.Dumps;
import gcworkbench.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeapDumpCommandsIT {
    private final String first = Shell.quoted(Dumps.planted().resolve("first.hprof"));
    private final String second = Shell.quoted(Dumps.planted().resolve("second.hprof"));

    @TempDir
    private Path folder;

    private static List<JsonObject> holders(Shell.Result result) {
        assertThat(result.exitCode()).as(result.err()).isZero();
        return result.json().getAsJsonArray("holders").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    @Test
    void showPrintsHoldersAndClassesAndNoValue() {
        Shell.Result text = Shell.runWorkbench("show " + second);
        assertThat(text.out())
                .contains("Catalog.CACHE: LinkedHashMap with 12,000 Product", "static ENTRIES -> java.util.concurrent")
                .containsPattern("20,000 +469 KiB +2.75 MiB +AuditEntry")
                .doesNotContain("secret", "not available");
        assertThat(text.err()).isEmpty();
    }

    @Test
    void compareGivesEachHoldersGrowth() {
        List<JsonObject> holders = holders(Shell.runWorkbench("compare --json " + first + " " + second));
        assertThat(holders.get(0).get("name").getAsString()).isEqualTo("Catalog.CACHE");
        assertThat(holders.get(0).get("growthBytes").getAsLong()).isZero();
        assertThat(holders.get(2).get("name").getAsString()).isEqualTo("EventBus.INSTANCE.listeners");
        assertThat(holders.get(2).get("growthBytes").getAsLong()).isEqualTo(100 * (4 + 16 + 16 + 3000 * 4));
        assertThat(holders.get(2).getAsJsonArray("path").get(0).getAsString()).startsWith("class EventBus");
    }

    @Tag("soak")
    @Test
    void aDumpExportsAsATableOrAPictureAndAsNothingElse() throws IOException {
        assertThat(holders(Shell.runWorkbench("show --json " + second)).get(0).has("growthBytes"))
                .isFalse();
        assertThat(export("holders.csv", ""))
                .contains("ThreadLocal Session.HISTORY")
                .doesNotContain("secret");
        assertThat(export("classes.csv", " --chart classes")).contains("Screen,200,3200,2406400,");
        assertThat(export("holders.svg", "")).startsWith("<");
        Shell.Result report = Shell.runWorkbench("export " + second + " --to " + Shell.quoted(folder.resolve("a.zip")));
        assertThat(report.err()).contains("never goes into a .gcrun or a bug report");
        assertThat(folder.resolve("a.zip")).doesNotExist();
        Shell.Result mixed = Shell.runWorkbench("compare " + first + " " + Shell.quoted(folder.resolve("holders.csv")));
        assertThat(mixed.err()).contains("holders.csv is not a heap dump");
        assertThat(mixed.exitCode()).isEqualTo(1);
    }

    private String export(String name, String options) throws IOException {
        Shell.Result result =
                Shell.runWorkbench("export " + second + options + " --to " + Shell.quoted(folder.resolve(name)));
        assertThat(result.exitCode()).as(result.err()).isZero();
        return Files.readString(folder.resolve(name));
    }
}
