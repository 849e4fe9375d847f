package gcworkbench.jvm.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.RegionHistory;
import gcworkbench.model.setup.Jdk;
import gcworkbench.plan.RunInput;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The map that is replayed from the log, against the table of regions that the JVM prints itself. */
class RegionMapIT {
    private static final Pattern ROW = Pattern.compile("\\|\\s*(\\d+)\\|0x[^|]*\\|[^|]*\\|\\s*(\\w+)\\|.*");

    static Stream<Arguments> cases() {
        return Rig.everyJdk()
                .flatMap(jdk -> Stream.of(
                        Arguments.of(
                                jdk, "allocator --preset humongous --total 1t --lasting 10 --heap 128m", "Humongous"),
                        Arguments.of(
                                jdk,
                                "allocator --total 1t --live-set 8m --lasting 100 --lifetime 32m --heap 64m -J-Xmn24m --gc g1",
                                "Evacuation")));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theMapMatchesTheJvmsOwnTable(Jdk jdk, String options, String event) {
        assumeTrue(Files.exists(jdk.tool("jcmd")), "This JDK has no jcmd");
        LaunchedJvm run = Rig.start(Rig.input(options + " --trace-regions").with(RunInput.JDK, jdk.home()));
        try {
            GcEvents gcEvents = run.recording().gcEvents();
            Rig.until(() -> event.equals("Evacuation")
                    ? gcEvents.evacuationFailures().size() > 0
                    : gcEvents.events(TimeRange.ALL)
                                    .filter(gc -> gc.title().causeText().contains(event))
                                    .count()
                            > 2);
            run.pause();
            Rig.until(() -> run.recording().workload().currentHold().isPresent());
            // Polling and a concurrent cycle still change a region now and then, so the two are compared until they
            // meet.
            await().atMost(Duration.ofSeconds(15)).untilAsserted(() -> {
                Map<Integer, RegionHistory.Use> table = table(jdk, run.pid().orElseThrow());
                Rig.untilMoreSamples(run, 1);
                List<RegionHistory.Use> map = gcEvents.regions().at(Double.POSITIVE_INFINITY);
                assertThat(table).hasSameSizeAs(map);
                assertThat(map).isEqualTo(List.copyOf(table.values()));
            });
        } finally {
            run.stop();
            Rig.ending(run);
        }
    }

    private static Map<Integer, RegionHistory.Use> table(Jdk jdk, long pid) {
        Map<Integer, RegionHistory.Use> table = new TreeMap<>();
        Shell.run(jdk.tool("jcmd").toString(), Long.toString(pid), "VM.info")
                .out()
                .lines()
                .map(ROW::matcher)
                .filter(Matcher::matches)
                .forEach(row -> table.put(
                        Integer.parseInt(row.group(1)),
                        switch (row.group(2)) {
                            case "F" -> RegionHistory.Use.FREE;
                            case "E" -> RegionHistory.Use.EDEN;
                            case "S" -> RegionHistory.Use.SURVIVOR;
                            case "HS", "HC" -> RegionHistory.Use.HUMONGOUS;
                            default -> RegionHistory.Use.OLD;
                        }));
        return table;
    }
}
