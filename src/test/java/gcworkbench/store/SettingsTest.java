package gcworkbench.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import gcworkbench.model.setup.Jdk;
import gcworkbench.store.format.StoredForm;
import gcworkbench.store.format.StoredJdks;
import gcworkbench.store.format.StoredWindow;
import gcworkbench.ui.form.FormMemory;
import gcworkbench.workload.Collector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    private static final Home RELEASED = new Home(Path.of("src/test/resources/format-1"));

    @TempDir
    Path folder;

    @Test
    void theSettingsOfFormatOneOpenWhole() throws IOException {
        Home copy = new Home(folder);
        for (Map.Entry<String, Class<? extends Record>> setting : Map.<String, Class<? extends Record>>of(
                        StoredWindow.NAME,
                        StoredWindow.class,
                        StoredForm.NAME,
                        StoredForm.class,
                        StoredJdks.NAME,
                        StoredJdks.class)
                .entrySet()) {
            copy.saveSetting(
                    setting.getKey(),
                    RELEASED.loadSetting(setting.getKey(), setting.getValue()).orElseThrow());
            assertThat(json(copy, setting.getKey())).containsAll(json(RELEASED, setting.getKey()));
        }

        assertThat(RELEASED.loadSetting(StoredWindow.NAME, StoredWindow.class))
                .contains(new StoredWindow(true, 1.1f, 1440, 900, false));
        assertThat(FormMemory.load(RELEASED).drafts().get("allocator").texts())
                .hasSize(15)
                .containsEntry("flags", "-Xmn80m");
        Jdk eleven = RELEASED.loadSetting(StoredJdks.NAME, StoredJdks.class)
                .orElseThrow()
                .probed()
                .get("/jdks/11")
                .jdk()
                .toModel();
        assertThat(eleven.label()).isEqualTo("Oracle 11.0.30-internal");
        assertThat(eleven.experimental()).containsExactly(Collector.ZGC, Collector.EPSILON);
    }

    private static List<String> json(Home home, String name) throws IOException {
        return Files.readString(home.folder().resolve("settings/" + name + ".json"))
                .lines()
                .map(line -> line.replace(",", ""))
                .toList();
    }

    @Test
    void aWindowSettingThatCannotBeIsReplaced() throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve("settings")).resolve("window.json"),
                "{\"format\":1,\"dark\":true,\"zoom\":NaN,\"width\":-5,\"height\":700}");
        assertThat(new Home(folder).loadSetting(StoredWindow.NAME, StoredWindow.class))
                .contains(new StoredWindow(true, 1, 1440, 700, false));
    }

    @Test
    void aStoredTypeHoldsNoTypeOfTheModel() {
        List<String> fieldTypes = new ClassFileImporter()
                .importPackagesOf(StoredWindow.class).stream()
                        .filter(JavaClass::isRecord)
                        .flatMap(type -> Arrays.stream(type.reflect().getRecordComponents()))
                        .map(component -> component.getGenericType().getTypeName())
                        .toList();
        assertThat(fieldTypes)
                .hasSizeGreaterThan(40)
                .noneMatch(name -> name.replace("gcworkbench.store.format.", "").contains("gcworkbench."));
    }
}
