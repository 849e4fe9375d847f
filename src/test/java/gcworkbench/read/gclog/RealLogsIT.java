package gcworkbench.read.gclog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.Phase;
import gcworkbench.model.gc.RegionHistory;
import gcworkbench.model.gc.StopDetails;
import gcworkbench.model.setup.Jdk;
import gcworkbench.open.Opener;
import gcworkbench.store.run.RunArchive;
import gcworkbench.store.run.RunFiles;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What is read from the logs of real JVMs, against what those JVMs say in other lines of them. */
class RealLogsIT {
    private static final String PROGRAM = """
            public class Churn {
                static Object last;

                public static void main(String[] arguments) {
                    byte[][] kept = new byte[Integer.parseInt(arguments[0])][];
                    java.util.Random random = new java.util.Random(1);
                    int total = Integer.parseInt(arguments[1]);
                    for (int count = 0; count < total; count++) {
                        last = new byte[1008];
                        kept[count % 2 == 0 ? random.nextInt(kept.length) : 0] = (byte[]) last;
                        if (count == 100_000) {
                            System.gc();
                        }
                    }
                }
            }
            """;

    @TempDir
    Path folder;

    private Path log(Jdk jdk, int keptKib, int allocatedKib, String tags, String... flags) throws IOException {
        List<String> command = new ArrayList<>(List.of(jdk.tool("java").toString(), "-Xms96m", "-Xmx96m"));
        Collections.addAll(command, "-XX:+UnlockExperimentalVMOptions", "-XX:TieredStopAtLevel=1");
        Collections.addAll(command, flags);
        Collections.addAll(command, "-Xlog:" + tags + ":file=gc.log:uptimenanos,tags:filecount=0");
        Collections.addAll(
                command,
                Files.writeString(folder.resolve("Churn.java"), PROGRAM).toString(),
                "" + keptKib,
                "" + allocatedKib);
        Shell.Result result = Shell.run(new ProcessBuilder(command).directory(folder.toFile()), "");
        Assumptions.assumeFalse(
                (result.out() + result.err()).matches("(?s).*(not supported|Unrecognized VM option).*"),
                "This JDK lacks the collector");
        assertThat(result.exitCode()).as(result.err()).isZero();
        return folder.resolve("gc.log");
    }

    private static double sum(Path log, String regex) throws IOException {
        return Pattern.compile(regex)
                .matcher(Files.readString(log))
                .results()
                .mapToDouble(match -> Double.parseDouble(match.group(1)))
                .sum();
    }

    static Stream<Arguments> collectors() {
        return Rig.everyJdk()
                .flatMap(jdk -> Stream.of("Serial", "Parallel", "G1", "Z", "Shenandoah")
                        .map(collector -> Arguments.of(jdk, collector)));
    }

    @ParameterizedTest
    @MethodSource("collectors")
    @Tag("soak")
    void everyCollectorTellsItsPhasesItsCauseAndItsSafepoints(Jdk jdk, String collector) throws IOException {
        String tags = "gc*,safepoint" + (collector.equals("G1") ? ",gc+phases=debug" : "");
        Path log = log(jdk, 10_000, 400_000, tags, "-XX:+Use" + collector + "GC");
        Recording recording = Logs.read(log);
        GcEvents events = recording.gcEvents();
        List<Integer> rows = events.rows(TimeRange.ALL).boxed().toList();
        List<StopDetails> all = events.details(rows);
        String text = Files.readString(log);

        assertThat(recording.warnings().sentences()).isEmpty();
        for (int row : rows) {
            GcEvent event = events.event(row);
            StopDetails details = all.get(row);
            assertThat(details.lines()).isNotEmpty();
            if (event.kind() == GcEvent.Kind.SAFEPOINT) {
                assertThat(event.title().name()).doesNotContain("Mark", "Relocate", "Shenandoah", "G1Pause");
            } else if (event.kind().isPause() && !collector.equals("Z")) {
                double top = details.phases().stream()
                        .filter(phase -> phase.depth() == 0)
                        .mapToDouble(Phase::millis)
                        .sum();
                assertThat(top).as("%s", details).isLessThan(event.millis() + 0.5);
                // Shenandoah gives no CPU times, nor does JDK 11's Serial for a full pause inside a young one.
                assertThat(details.cpu() != null).isEqualTo(text.contains("GC(" + event.id() + ") User="));
            }
            if (collector.equals("G1") && event.kind() == GcEvent.Kind.YOUNG) {
                assertThat(details.workers()).isNotNull();
                assertThat(details.phases())
                        .extracting(Phase::role)
                        .contains(
                                Phase.Role.COPYING, Phase.Role.ROOTS, Phase.Role.CARD_SCANNING, Phase.Role.REFERENCES);
            }
        }
        assertThat(rows.stream()
                        .filter(row -> events.title(row).cause() == GcCause.SYSTEM_GC)
                        .flatMap(row -> all.get(row).phases().stream())
                        .map(Phase::role))
                .contains(Phase.Role.MARKING);
        double safepointSeconds = sum(log, "Total: (\\d+) ns") / 1e9 + sum(log, "stopped: ([\\d.]+) seconds");
        if (events.stalls().size() == 0) {
            assertThat(events.stopped().seconds(recording.range())).isCloseTo(safepointSeconds, withinPercentage(3));
        }
        if (!collector.equals("Shenandoah")) {
            // The program allocates 390 MiB, and its compiler more. ZGC counts whole pages, on JDK 11 its copies too.
            assertThat(events.allocated(recording.range()) / Unit.MIB).isBetween(310.0, 700.0);
        }
    }

    @Test
    void inATightHeapTheRegionMapHasAsManyOldRegionsAsTheLogCounts() throws IOException {
        Jdk newest = Collections.max(Rig.jdks(), (one, other) -> one.feature() - other.feature());
        Assumptions.assumeTrue(newest.feature() >= 25, "Older JDKs do not say which regions they freed");
        // With many candidates and a short pause goal, G1 adds optional regions and then has no time for them.
        Path log = log(
                newest,
                62_000,
                2_000_000,
                "gc*,gc+region=trace",
                "-XX:+UseG1GC",
                "-XX:MaxGCPauseMillis=10",
                "-XX:G1OldCSetRegionThresholdPercent=50",
                "-XX:G1MixedGCLiveThresholdPercent=100");
        GcEvents events = Logs.read(log).gcEvents();
        List<GcEvent> pauses = events.events(
                        TimeRange.ALL,
                        title -> title.kind() == GcEvent.Kind.YOUNG || title.kind() == GcEvent.Kind.MIXED)
                .toList();
        assertThat(pauses).isNotEmpty();
        for (GcEvent pause : pauses) {
            double logged = sum(log, "GC\\(" + pause.id() + "\\) Old regions: \\d+->(\\d+)");
            assertThat(Collections.frequency(events.regions().at(pause.end()), RegionHistory.Use.OLD))
                    .isEqualTo((int) logged);
        }
    }

    @Test
    void aRunHasTheSameDetailsLiveFromItsArchiveAndFromItsLogThroughAPipe() throws IOException {
        LaunchedJvm run = Rig.run("allocator --gc g1 --heap 64m --live-set 4m --total 200m --pause-details");
        GcEvents live = run.recording().gcEvents();
        List<Integer> pauses = live.rows(TimeRange.ALL)
                .filter(row -> live.title(row).kind() == GcEvent.Kind.YOUNG)
                .boxed()
                .toList();
        Path archive = folder.resolve("run.gcrun");
        RunArchive.save(run.folder().orElseThrow(), run.recording().info(), archive);

        assertThat(live.details(pauses))
                .hasSizeGreaterThan(2)
                .allMatch(details -> details.phases().size() > 10 && details.timeToSafepointMillis() >= 0)
                .isEqualTo(Opener.openRecording(archive).recording().gcEvents().details(pauses));
        Shell.Result piped = Shell.run(
                Shell.workbench("show - --json"),
                Files.readString(Rig.folder(run).resolve(RunFiles.GC_LOG)));
        assertThat(piped.json().getAsJsonObject("pauses").get("totalMs").getAsDouble())
                .isCloseTo(live.pauseTotals().micros() / 1e3, within(1e-6));
        assertThat(piped.out()).contains("Object Copy");
    }
}
