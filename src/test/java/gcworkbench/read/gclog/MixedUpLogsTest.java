package gcworkbench.read.gclog;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonPrimitive;
import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.model.Recording;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Summary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.file.PathUtils;

/** Made-up JVMs whose pauses are known, with their lines cut into files, shuffled, repeated, wrapped and damaged. */
class MixedUpLogsTest {
    private static final DateTimeFormatter DATE =
            DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSZ").withZone(ZoneOffset.ofHours(2));

    private static final List<UnaryOperator<String>> WRAPPERS = List.of(
            line -> "{\"pod\":\"web-1\",\"message\":" + new JsonPrimitive(line) + ",\"level\":\"info\"}",
            line -> "host=web-1 msg=" + new JsonPrimitive(line) + " stream=stdout",
            line -> "web-1,\"" + line.replace("\"", "\"\"") + "\",\"a note\"",
            line -> "web-1,stdout," + line + ",eu-west",
            line -> "Mar 02 10:00:00 web-1 java[17]: " + line,
            line -> "[pod/web-1/app] " + line,
            line -> "\u001b[36mweb-1 |\u001b[0m " + line,
            line -> line.replace(">", "&gt;").replace("\"", "&quot;"));

    private enum Decorators {
        UPTIME,
        DATE,
        BOTH,
        BOTH_AND_PID,
        UPTIME_AND_THREAD
    }

    private record Jvm(List<String> lines, List<Long> pauseMicros) {}

    /** Each begins an hour after the one before. Its collections are far enough apart to tell their order. */
    private static Jvm jvm(int number, Decorators decorators, Random random) {
        List<String> lines = new ArrayList<>();
        List<Long> pauses = new ArrayList<>();
        long millis = 5;
        lines.add(stamp(number, decorators, millis, 1) + "[gc] Using G1");
        for (int id = 0, count = 15 + random.nextInt(30); id < count; id++) {
            long micros = 100 + random.nextInt(40_000);
            millis += 100 + random.nextInt(2000);
            String pause = "GC(" + id + ") Pause Young (Normal) (G1 Evacuation Pause)";
            lines.add(stamp(number, decorators, millis, 7) + "[gc,start] " + pause);
            millis += micros / 1000;
            String end = stamp(number, decorators, millis, 7);
            lines.add(end + "[gc] " + pause + String.format(Locale.ROOT, " 24M->11M(256M) %.3fms", micros / 1e3));
            lines.add(
                    end + "[safepoint] Safepoint \"G1CollectForAllocation\", Time since last: 1 ns, Reaching safepoint:"
                            + " 900 ns, At safepoint: 1 ns, Total: " + (micros + 20) + "000 ns");
            pauses.add(micros);
        }
        return new Jvm(lines, pauses);
    }

    private static String stamp(int jvm, Decorators decorators, long millis, int thread) {
        String date = "[" + DATE.format(Instant.ofEpochMilli(1_700_000_000_000L + jvm * 3_600_000L + millis)) + "]";
        String uptime = String.format(Locale.ROOT, "[%.3fs]", millis / 1e3);
        return switch (decorators) {
            case UPTIME -> uptime;
            case DATE -> date;
            case BOTH -> date + uptime;
            case BOTH_AND_PID -> date + uptime + "[" + (4000 + jvm) + "]";
            case UPTIME_AND_THREAD -> uptime + "[" + (4000 + 100 * jvm + thread) + "]";
        };
    }

    private static void assertHolds(Recording recording, List<Jvm> jvms) {
        GcEvents events = recording.gcEvents();
        assertThat(events.byJvm(recording.range()).stream()
                        .map(range -> events.events(range)
                                .map(event -> event.micros())
                                .toList()))
                .containsExactlyElementsOf(jvms.stream().map(Jvm::pauseMicros).toList());
        assertThat(recording.warnings().sentences()).hasSize(jvms.size() > 1 ? 1 : 0);
    }

    private static Recording readAsFiles(List<List<String>> files) throws IOException {
        Path folder = Files.createTempDirectory("logs");
        try {
            for (int index = 0; index < files.size(); index++) {
                Files.write(folder.resolve("gc.log." + index), files.get(index));
            }
            return Logs.read(folder);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static List<List<String>> rotated(Jvm jvm, int overlap, Random random) {
        List<List<String>> files = new ArrayList<>();
        for (int from = 0, to; from < jvm.lines().size(); from = to) {
            to = Math.min(jvm.lines().size(), from + 15 + random.nextInt(40));
            files.add(jvm.lines().subList(Math.max(0, from - overlap), to));
        }
        return files;
    }

    @Property(seed = "21", tries = 60)
    void rotatedFilesInAnyOrderAreSortedIntoTheirJvms(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Decorators decorators = Decorators.values()[random.nextInt(Decorators.values().length)];
        boolean dated = decorators != Decorators.UPTIME && decorators != Decorators.UPTIME_AND_THREAD;
        int overlap = random.nextBoolean() ? 0 : 9;
        List<Jvm> jvms = new ArrayList<>();
        List<List<String>> files = new ArrayList<>();
        for (int count = dated ? 1 + random.nextInt(3) : 1; jvms.size() < count; ) {
            jvms.add(jvm(jvms.size(), decorators, random));
            files.addAll(rotated(jvms.get(jvms.size() - 1), overlap, random));
        }
        Collections.shuffle(files, random);
        assertHolds(readAsFiles(files), jvms);
    }

    @Property(seed = "22", tries = 50)
    void rotatedFilesMayBeJoinedBeginningWithAnyOfThem(@ForAll long seed) {
        Random random = new Random(seed);
        Jvm jvm = jvm(0, Decorators.values()[random.nextInt(Decorators.values().length)], random);
        List<List<String>> files = rotated(jvm, 0, random);
        Collections.rotate(files, random.nextInt(files.size()));
        assertHolds(Logs.read(files.stream().flatMap(List::stream).collect(Collectors.joining("\n"))), List.of(jvm));
    }

    @Property(seed = "23", tries = 50)
    void jvmsThatShareAFileAreToldApart(@ForAll long seed) {
        Random random = new Random(seed);
        Decorators decorators = Decorators.values()[random.nextInt(Decorators.values().length)];
        List<Jvm> jvms = List.of(jvm(0, decorators, random), jvm(1, decorators, random), jvm(2, decorators, random));
        List<List<String>> left =
                jvms.stream().map(jvm -> new ArrayList<>(jvm.lines())).collect(Collectors.toCollection(ArrayList::new));
        StringBuilder log = new StringBuilder();
        while (!left.isEmpty()) {
            List<String> lines = left.get(decorators == Decorators.BOTH_AND_PID ? random.nextInt(left.size()) : 0);
            log.append(lines.remove(0)).append('\n');
            left.removeIf(List::isEmpty);
        }
        assertHolds(Logs.read(log.toString()), jvms);
    }

    @Property(seed = "24", tries = 50)
    void wrappersAndRepeatedLinesChangeNothing(@ForAll long seed) {
        Random random = new Random(seed);
        Jvm jvm = jvm(0, Decorators.values()[random.nextInt(Decorators.values().length)], random);
        UnaryOperator<String> wrapper = WRAPPERS.get(random.nextInt(WRAPPERS.size()));
        int copies = 1 + random.nextInt(2);
        assertHolds(
                Logs.read(jvm.lines().stream()
                        .map(line -> (wrapper.apply(line) + "\n").repeat(copies))
                        .collect(Collectors.joining())),
                List.of(jvm));
    }

    @Property(seed = "8", tries = 300)
    void damageNeverBreaksTheReader(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        StringBuilder log = new StringBuilder("""
                [0.006s][gc,region] G1HR    0 COMMIT(FREE) [0x00000000fc000000, 0x00000000fc000000, 0x00000000fc100000]
                [0.007s][gc,init] Heap Region Size: 1M
                [0.100s][77][gc,task] GC(3) Using 2 workers of 2 for evacuation
                [0.100s][gc,phases] GC(3)     Object Copy (ms): Min: 0.0, Avg: 0.3, Max: 0.7, Diff: 0.7, Sum: 0.7
                [0.100s][gc,heap] GC(3) Old regions: 13->19
                [0.100s][gc,age] GC(3) - age 1: 1318144 bytes, 1318144 total
                [0.100s][gc,humongous] GC(3) Dead humongous region 0 object size 2000016 start
                [2022-11-10T03:37:32.146-0800][gc] GC(3) Pause Young (Normal) (G1 Evacuation Pause) 24M->23M(64M) 6.509ms
                [0.100s][gc,cpu] GC(3) User=0.01s Sys=0.00s Real=0.01s
                [0.1s][safepoint] Safepoint "HeapDumper", Reaching safepoint: 3986 ns, Total: 62900155 ns
                [0.2s][gc] Trigger: GC request (System.gc())
                [0.2s][gc] GC(4) Y: Used: 40M (42%) 46M (48%) 50M (52%) 34M (35%) 52M (54%) 34M (35%)
                [0.2s][gc] GC(4) Y: Used: 30M (31%) 36M (38%) 40M (42%) 20M (21%)
                [0.2s][gc] GC(4) Y: Allocated: - 6M (9%) 6M (9%) 11M (17%)
                [0.2s][gc] GC(4) Major Collection (Warmup) 10M(16%)->14M(22%) 0.009s
                {"log":"[0.3s][gc] GC(5) Pause Full 9M-\\u003e8M(64M) 2.000ms\\n","time":"2026-03-02T10:00:00.087Z"}
                [0.3s][gc] Allocation Stall (main) 21.405ms
                [0.3s][gc,init] Version: 25.0.3+9-LTS (release)
                """);
        List<String> pieces = List.of("", "(", ")", "]", "[", "->", "99999999999", " ", "\n", "\"", "\\", "\u00e9");
        for (int damage = 0; damage < 12; damage++) {
            int at = random.nextInt(log.length() - 10);
            log.replace(at, at + random.nextInt(10), pieces.get(random.nextInt(pieces.size())));
        }
        try {
            Recording recording = Logs.read(log.toString());
            GcEvents events = recording.gcEvents();
            assertThat(Summary.text(Excerpt.whole(recording), Privacy.DEFAULT)).doesNotContain("NaN", "Infinity");
            assertThat(recording.range().length()).isNotNegative();
            assertThat(events.details(events.rows(recording.range()).boxed().toList()))
                    .allMatch(details -> !details.lines().isEmpty());
        } catch (UncheckedIOException refusal) {
            assertThat(refusal).hasCauseInstanceOf(UnreadableFileException.class);
        }
    }
}
