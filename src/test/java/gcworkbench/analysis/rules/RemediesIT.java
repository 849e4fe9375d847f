package gcworkbench.analysis.rules;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.findings.Remedy;
import gcworkbench.model.setup.Jdk;
import gcworkbench.suite.KeptLogs;
import gcworkbench.testing.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each JDK starts with each remedy, after the flags of the JVM that it was made for. */
class RemediesIT {
    private static final Map<KeptLogs.Log, Findings> KEPT = new LinkedHashMap<>();

    @TempDir
    Path folder;

    private final Set<List<String>> commandLines = new LinkedHashSet<>();
    private final Set<String> titles = new LinkedHashSet<>();

    @BeforeAll
    static void readTheKeptLogs() throws IOException {
        for (KeptLogs.Log log : KeptLogs.all()) {
            // Not every JDK has the other collectors.
            if (log.flags().get(0).matches("-XX:\\+Use(Serial|Parallel|G1)GC")) {
                KEPT.put(log, Findings.of(log.read()));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("gcworkbench.testing.Rig#everyJdk")
    void theJvmStarts(Jdk jdk) throws IOException {
        KEPT.forEach((log, findings) -> add(log.flags(), findings));
        String version = jdk.version();
        add("Serial", new MadeUpLog("Serial", version).after(60).pause("Full (Allocation Failure)", 200, 50, 1500));
        add("Parallel", new MadeUpLog("Parallel", version).after(60).pause("Full (Ergonomics)", 200, 50, 1500));
        add(
                "Parallel",
                new MadeUpLog("Parallel", version).after(60).pause("Full (Metadata GC Threshold)", 200, 50, 1500));
        add("G1", new MadeUpLog("G1", version).after(60).safepoint("BulkRevokeBias", 0, 300));
        add("G1", new MadeUpLog("G1", version).pausesWithCpu("0.21", "0.00"));
        add("G1", new MadeUpLog("G1", version).pausesWithCpu("0.30", "1.10"));
        add(
                "G1",
                new MadeUpLog("G1", version)
                        .after(9)
                        .pause(
                                "Full (Metadata GC Threshold)",
                                60,
                                50,
                                50,
                                "gc,metaspace Metaspace: 65000K(65536K)->65000K(65536K)")
                        .pause(
                                "Full (Metadata GC Clear Soft References)",
                                50,
                                50,
                                50,
                                "gc,metaspace Metaspace: 65000K(65536K)->65000K(65536K)"));
        add(
                "G1",
                new MadeUpLog("G1", version)
                        .after(9)
                        .pause("Full (G1 Compaction Pause)", 250, 249, 50)
                        .pause("Full (G1 Compaction Pause)", 249, 20, 50));
        add("G1", new MadeUpLog("G1", version).after(60).pause("Full (System.gc())", 200, 50, 1500));
        assertThat(titles)
                .contains(
                        "Clear soft references sooner",
                        "Larger heap",
                        "Larger regions",
                        "Larger young generation",
                        "Larger code cache",
                        "More metaspace",
                        "Later metaspace collections",
                        "G1",
                        "Concurrent System.gc()",
                        "Ignore System.gc()",
                        "Safepoints in loops",
                        "Fewer GC threads",
                        "Touch the heap at the start");
        assertThat(titles.contains("No biased locking")).isEqualTo(jdk.feature() <= 17);

        for (List<String> flags : commandLines) {
            List<String> command =
                    new ArrayList<>(List.of(Path.of(jdk.home(), "bin", "java").toString()));
            command.addAll(flags);
            command.add("-version");
            Shell.Result result = Shell.run(command.toArray(String[]::new));
            assertThat(result.exitCode()).as("%s: %s", flags, result).isZero();
            assertThat(result.toString()).as("%s", flags).doesNotContain("Ignoring option", "[warning]");
        }
    }

    private void add(String collector, MadeUpLog log) throws IOException {
        add(List.of("-XX:+Use" + collector + "GC", "-Xmx256m"), Findings.of(log.read(folder)));
    }

    private void add(List<String> own, Findings findings) {
        for (Remedy remedy : findings.remedies()) {
            titles.add(remedy.title());
            commandLines.add(
                    Stream.concat(own.stream(), remedy.flags().stream()).toList());
        }
    }
}
