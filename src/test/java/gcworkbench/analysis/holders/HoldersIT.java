package gcworkbench.analysis.holders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.model.dump.HeapSummary;
import gcworkbench.model.dump.Holder;
import gcworkbench.model.dump.HolderTable;
import gcworkbench.model.setup.Jdk;
import gcworkbench.read.input.Progress;
import gcworkbench.testing.Dumps;
import gcworkbench.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HoldersIT {
    private static final List<String> LEAKS = List.of(
            "Audit.ENTRIES", "EventBus.INSTANCE.listeners", "ThreadLocal Session.HISTORY", "Drivers.REGISTERED");

    private static HeapSummary analyse(Path dump) throws IOException {
        return DumpAnalyzer.forThisMachine().analyse(dump, Progress.NONE);
    }

    private static Holder holder(HeapSummary summary, String name) {
        assertThat(summary.holders()).extracting(Holder::name).contains(name);
        return summary.holders().stream()
                .filter(holder -> holder.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void twoDumpsTellFourLeaksFromALargerCache() throws IOException {
        HeapSummary second = analyse(Dumps.planted().resolve("second.hprof"));
        HolderTable table =
                new HolderTable(second, Optional.of(analyse(Dumps.planted().resolve("first.hprof"))));
        assertThat(table.holders().get(0).name()).isEqualTo("Catalog.CACHE");
        assertThat(table.growth(table.holders().get(0))).hasValue(0);
        assertThat(table.growing()).extracting(Holder::name).isEqualTo(LEAKS);
        assertThat(table.conclusion()).contains("Audit.ENTRIES").doesNotContain("Catalog");
        assertThat(table.classLoaderConclusion().orElseThrow()).contains("Drivers.REGISTERED keeps 20 class loaders");

        assertThat(holder(second, "Catalog.CACHE").contents()).isEqualTo("LinkedHashMap with 12,000 Product");
        assertThat(holder(second, "Audit.ENTRIES").pathText())
                .containsExactly(
                        "class Audit (a GC root, through its class loader)",
                        "static ENTRIES -> java.util.concurrent.ConcurrentHashMap",
                        "table -> java.util.concurrent.ConcurrentHashMap$Node[32,768]",
                        "[ ] -> 20,000 × java.util.concurrent.ConcurrentHashMap$Node",
                        "val -> 20,000 × AuditEntry");
        assertThat(holder(second, "ThreadLocal Session.HISTORY").root()).isEqualTo("Thread \"secret-worker\"");
        assertThat(holder(second, "Shared by Customers.BY_ID and Customers.IN_ORDER")
                        .retainedBytes())
                .isEqualTo(5000 * (16 + 224));
        assertThat(second.otherBytes()).as("the softly held array").isGreaterThan(3 << 20);
        assertThat(second.withoutThreadNames().toString()).doesNotContain("secret");

        // The list, its lock, its array, and 200 screens with their pixels.
        Holder listeners = holder(second, "EventBus.INSTANCE.listeners");
        assertThat(listeners.retainedBytes()).isEqualTo(24 + 16 + (16 + 200 * 4) + 200 * (16 + 16 + 3000 * 4));
        Holder.Part pixels =
                listeners.parts().get(0).parts().get(0).parts().get(0).parts().get(0);
        assertThat(pixels).isEqualTo(new Holder.Part("pixels", "int[]", 200, 200 * (16 + 3000 * 4), List.of()));
        assertThat(second.classes()).contains(new HeapSummary.ClassTotal("Screen", 200, 200 * 16, 200 * 12_032));
    }

    @Test
    void listsLocalVariablesAndAnIdleLoaderAreNamedByWhatHoldsThem() throws IOException {
        HeapSummary summary = analyse(Dumps.of("Shapes", Path.of(System.getProperty("java.home")), "-Xmx256m")
                .resolve("heap.hprof"));
        assertThat(holder(summary, "Shapes.chain").contents()).isEqualTo("500,000 Shapes$Link");
        assertThat(holder(summary, "Shapes.chain").retainedBytes()).isEqualTo(500_000 * 16);
        assertThat(summary.classes())
                .contains(new HeapSummary.ClassTotal("Shapes$Link", 500_000, 500_000 * 16, 500_000 * 16));
        assertThat(holder(summary, "Shapes.QUEUE").retainedBytes()).isEqualTo(32 + 1000 * (24 + 2016));
        assertThat(holder(summary, "Local ArrayList in Shapes.main").pathText().subList(0, 2))
                .satisfiesExactly(
                        root -> assertThat(root).startsWith("Thread \"main\""),
                        local -> assertThat(local)
                                .matches("local variable in Shapes.main, line \\d+ -> java.util.ArrayList"));
        assertThat(holder(summary, "Planted$Plugin.SETTINGS").pathText())
                .contains("contextClassLoader -> class loader PluginLoader");
    }

    @ParameterizedTest
    @CsvSource({
        "17, -XX:+UseSerialGC, 12, 4",
        "17, -XX:-UseCompressedOops, 12, 8",
        "25, -XX:+UseCompactObjectHeaders, 8, 4"
    })
    void sizesAreThoseOfTheJvmsOwnHistogram(int feature, String flags, int header, int reference) throws IOException {
        Optional<Jdk> jdk =
                Rig.jdks().stream().filter(found -> found.feature() == feature).findFirst();
        assumeTrue(jdk.isPresent(), "JDK " + feature + " is installed");
        Path folder = Dumps.of("Planted", Path.of(jdk.get().home()), flags.split(" "));
        HeapSummary summary = analyse(folder.resolve("second.hprof"));
        assertThat(List.of(summary.headerBytes(), summary.referenceBytes())).containsExactly(header, reference);
        List<String> histogram = Files.readAllLines(folder.resolve("histogram.txt"));
        for (String name : List.of("Product", "AuditEntry", "Customer", "Screen", "Item[]")) {
            String jvmName = name.endsWith("[]") ? "[L" + name.replace("[]", ";") : name;
            assertThat(summary.classes())
                    .filteredOn(total -> total.name().equals(name))
                    .extracting(HeapSummary.ClassTotal::shallowBytes)
                    .as(name)
                    .containsExactly(bytesIn(histogram, " " + jvmName));
        }
        assertThat(summary.bytes() + summary.otherBytes()).isCloseTo(bytesIn(histogram, "Total"), withinPercentage(1));
        assertThat(summary.holders()).extracting(Holder::name).containsAll(LEAKS);
    }

    @Tag("soak")
    @ParameterizedTest
    @CsvSource({
        "11, -XX:+UseParallelGC, 12, 4",
        "11, -XX:-UseCompressedOops, 16, 8",
        "17, -XX:+UseZGC, 12, 8",
        "17, -XX:+UseShenandoahGC, 12, 4",
        "17, -XX:ObjectAlignmentInBytes=16, 12, 4",
        "21, -XX:+UseZGC -XX:+ZGenerational, 12, 8",
        "21, -XX:-UseCompressedClassPointers, 16, 4",
        "25, -XX:+UseSerialGC -XX:-UseCompressedClassPointers -XX:-UseCompressedOops, 16, 8",
        "25, -XX:+UseZGC -XX:+UseCompactObjectHeaders, 8, 8"
    })
    void soAreTheyForTheRarerLayouts(int feature, String flags, int header, int reference) throws IOException {
        sizesAreThoseOfTheJvmsOwnHistogram(feature, flags, header, reference);
    }

    private static long bytesIn(List<String> histogram, String name) {
        return histogram.stream()
                .filter(line -> line.endsWith(name) || line.startsWith(name))
                .mapToLong(line -> Long.parseLong(line.strip().split(" +", -1)[2]))
                .findFirst()
                .orElseThrow();
    }
}
