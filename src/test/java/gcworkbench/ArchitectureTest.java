package gcworkbench;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameStartingWith;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import gcworkbench.model.columns.IntervalSet;
import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.RegionHistory;
import gcworkbench.store.ChildJars;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("gcworkbench");

    private static final List<String> IN_THE_CHILD = List.of("units", "workload", "scenario", "protocol", "child");

    /** Each may use only those before it. */
    private static final List<String> HEADLESS = List.of(
            "units workload scenario protocol product model read store jvm plan services analysis experiment open chart report"
                    .split(" "));

    static Stream<String> topLevelPackages() {
        return PRODUCT.getPackage("gcworkbench").getSubpackages().stream().map(JavaPackage::getRelativeName);
    }

    @ParameterizedTest
    @MethodSource("topLevelPackages")
    void aPackageUsesOnlyThoseBeforeIt(String name) {
        List<String> layers = IN_THE_CHILD.contains(name) ? IN_THE_CHILD : HEADLESS;
        boolean isPresentation = name.equals("cli") || name.equals("ui");
        assertThat(isPresentation || layers.contains(name))
                .as("The package %s has a place in this test, and in docs/architecture.md", name)
                .isTrue();
        List<String> allowed = isPresentation ? layers : layers.subList(0, layers.indexOf(name));
        noClasses()
                .that()
                .resideInAPackage("gcworkbench." + name + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(topLevelPackages()
                        .filter(other -> !other.equals(name) && !allowed.contains(other))
                        .map(other -> "gcworkbench." + other + "..")
                        .toArray(String[]::new))
                .check(PRODUCT);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("gcworkbench.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void onlyTheWriterAddsMeasurements() {
        noClasses()
                .that()
                .resideOutsideOfPackage("gcworkbench.model..")
                .should()
                .callMethodWhere(target(name("set").or(nameStartingWith("add")))
                        .and(target(owner(
                                belongToAnyOf(GcEvents.class, RegionHistory.class, Track.class, IntervalSet.class)))))
                .check(PRODUCT);
    }

    @Test
    void everyPackageSaysWhatItsJobIs() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackageName).distinct())
                .allSatisfy(name -> assertThat(Path.of("src/main/java", name.replace('.', '/'), "package-info.java"))
                        .exists());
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
                .allMatch(name -> name.matches("gcworkbench/(" + String.join("|", IN_THE_CHILD) + ")/.*"));
    }
}
