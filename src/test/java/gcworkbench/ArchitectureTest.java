package gcworkbench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import gcworkbench.store.ChildJars;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("gcworkbench");

    private static final List<String> PACKAGES = List.of(
            "workload protocol scenario child model gclog jvm store analysis run chart export cli ui".split(" "));

    @ParameterizedTest(name = "{0} may use only: {1}")
    @CsvSource({
        "workload, ''",
        "protocol, workload",
        "scenario, workload",
        "child, workload protocol",
        "model, workload protocol",
        "gclog, workload protocol model",
        "jvm, workload protocol model",
        "store, workload protocol model gclog",
        "analysis, workload protocol model",
        "run, workload protocol model scenario gclog jvm store analysis",
        "chart, workload protocol model analysis",
        "export, workload protocol model chart analysis store run jvm",
        "cli, workload protocol model store analysis run chart export jvm",
        "ui, workload protocol model store analysis run chart export"
    })
    void packagesUseOnlyThoseBelowThem(String name, String allowed) {
        String[] forbidden = PACKAGES.stream()
                .filter(other ->
                        !other.equals(name) && !List.of(allowed.split(" ")).contains(other))
                .map(other -> "gcworkbench." + other + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("gcworkbench." + name + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(forbidden)
                .check(PRODUCT);
    }

    @Test
    void onlyTheWindowUsesSwing() {
        noClasses()
                .that()
                .resideOutsideOfPackage("gcworkbench.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javax.swing..")
                .check(PRODUCT);
    }

    @Test
    void theChildJarIsJava11AndHoldsOnlyTheChildsPackages() throws IOException {
        List<String> names = new ArrayList<>();
        try (ZipInputStream jar = new ZipInputStream(new ByteArrayInputStream(ChildJars.childJar()))) {
            for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
                if (entry.getName().endsWith(".class")) {
                    names.add(entry.getName());
                    assertThat(jar.readNBytes(8)[7])
                            .as("class file version of " + entry.getName())
                            .isEqualTo((byte) 55);
                }
            }
        }
        assertThat(names)
                .isNotEmpty()
                .allMatch(name -> name.matches("gcworkbench/(workload|protocol|scenario|child)/.*"));
    }
}
