package gcworkbench.report.privacy;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.model.setup.Jdk;
import gcworkbench.open.OpenedRecording;
import gcworkbench.report.bug.BugReport;
import gcworkbench.report.bug.ReportOptions;
import gcworkbench.report.text.PlainTable;
import gcworkbench.report.text.Summary;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import gcworkbench.testing.Zips;
import gcworkbench.workload.Collector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each JDK and collector has its own words for a thread in its log, and its own sections in a crash report. */
@Tag("soak")
@DisabledOnOs(OS.WINDOWS)
class EveryJvmIT {
    private static final String PROGRAM = """
            public class Acme {
                public static void main(String[] arguments) throws Exception {
                    Thread.currentThread().setName("acme-thread");
                    var kept = new java.util.ArrayList<byte[]>();
                    for (int index = 0; index < 10_000; index++) {
                        kept.add(new byte[30_000]);
                        if (kept.size() > 1000) kept.clear();
                    }
                    System.gc();
                    var field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
                    field.setAccessible(true);
                    field.getType().getMethod("putAddress", long.class, long.class).invoke(field.get(null), 0L, 0L);
                }
            }
            """;

    @TempDir
    Path folder;

    static Stream<Arguments> jvms() {
        return Rig.jdks().stream()
                .flatMap(jdk -> jdk.collectors().stream()
                        .filter(collector -> collector != Collector.EPSILON
                                && collector != Collector.SERIAL
                                && collector != Collector.PARALLEL)
                        .map(collector -> Arguments.of(Named.of(jdk.label(), jdk), collector)));
    }

    @ParameterizedTest
    @MethodSource("jvms")
    void aCrashIsReportedWithAllItsFiguresAndNoNames(Jdk jdk, Collector collector) throws IOException {
        Path source = Files.writeString(
                Files.createDirectory(folder.resolve("acme folder")).resolve("Acme.java"), PROGRAM);
        LaunchedJvm run = Rig.run(
                jdk,
                "program --gc " + collector.id()
                        + " --heap 128m -J-XX:-CreateCoredumpOnCrash '-J-Dkey=acme\n\nHeap: acme' -- "
                        + Shell.quoted(source) + " acme-token");
        Path zip = folder.resolve("report.zip");
        BugReport.write(new OpenedRecording.Live(run), ReportOptions.DEFAULT, zip);

        Map<String, String> contents = Zips.contents(Files.readAllBytes(zip));
        contents.forEach((name, text) -> assertThat(text.lines())
                .as(name)
                .noneMatch(line -> line.toLowerCase(Locale.ROOT).contains("acme")
                        || line.contains(jdk.home())
                        || line.contains(Rig.folder(run).toString())));
        String crash = contents.entrySet().stream()
                .filter(file -> file.getKey().startsWith("hs_err"))
                .findFirst()
                .orElseThrow()
                .getValue();
        assertThat(Stream.of("SIGSEGV", "\nHeap:", "\nGC Heap ", "\nCPU:")).allMatch(crash::contains);

        assertThat(contents.get("gc.log").lines())
                .noneMatch(line -> line.contains("<hidden>") || line.contains("[host]"));
        assertThat(contents.get("report.txt"))
                .contains(PlainTable.of(Summary.figures(new Excerpt(run.recording(), Optional.empty()))));
    }
}
