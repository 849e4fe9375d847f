package gcworkbench.bench;

import gcworkbench.child.Standalone;
import gcworkbench.scenario.Allocator;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** show against GCViewer's command line, on detailed logs and on plain ones, which have many more collections to the MB. */
final class LogBench {
    private static final long BYTES = 65_000_000;
    private static final Path GCVIEWER = Path.of("target", "dependency", "gcviewer.jar");

    private static final Pattern GC_LINE = Pattern.compile("\\[([\\d.]+)s](.*?)GC\\((\\d+)\\)(.*)\\n");

    private record Cost(double seconds, double peakBytes) {}

    private LogBench() {}

    static void show(Scoreboard board, Path scratch) throws Exception {
        compare(board, scratch, "-Xlog:gc*", record(scratch, "gc*"), 10);
        compare(board, scratch, "-Xlog:gc", record(scratch, "gc"), 5);
        compare(board, scratch, "JDK 8's PrintGCDetails", jdk8(scratch), 5);
    }

    private static void compare(Scoreboard board, Path scratch, String kind, Path log, double timesFaster)
            throws Exception {
        Path tenth =
                Files.write(scratch.resolve("tenth.log"), Arrays.copyOf(Files.readAllBytes(log), (int) (BYTES / 10)));
        List<List<Cost>> costs = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int round = 0; round < 3; round++) {
            costs.get(0).add(cost(Shell.workbench("show " + Shell.quoted(log))));
            costs.get(1)
                    .add(cost(new ProcessBuilder(
                            Shell.JAVA,
                            "-Djava.awt.headless=true",
                            "-jar",
                            GCVIEWER.toString(),
                            log.toString(),
                            scratch.resolve("summary.csv").toString())));
            costs.get(2).add(cost(Shell.workbench("show " + Shell.quoted(tenth))));
        }
        double[] seconds = medians(costs, Cost::seconds);
        double[] peaks = medians(costs, Cost::peakBytes);
        board.ratioAtLeast(
                "65 MB of " + kind + ", GCViewer's time / ours", seconds[1], seconds[0], Unit.SECONDS, timesFaster);
        board.ratioAtMost("65 MB of " + kind + ", our peak memory / GCViewer's", peaks[0], peaks[1], Unit.BYTES, 0.25);
        board.ratioAtMost("Our time, all of it / a tenth of it", seconds[0], seconds[2], Unit.SECONDS, 10);
    }

    /** Young collections as JDK 8's default collector logs them, with made-up sizes, so that no JDK 8 is needed. */
    private static Path jdk8(Path scratch) throws IOException {
        Random random = new Random(8);
        DateTimeFormatter dates =
                DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSZ").withZone(ZoneOffset.UTC);
        StringBuilder text = new StringBuilder();
        int survivor = 0;
        for (long millis = 500; text.length() < BYTES; millis += 100 + random.nextInt(400)) {
            int before = 524_288 + survivor;
            int old = 300_000 + (int) (millis / 1000);
            survivor = 2000 + random.nextInt(8000);
            text.append(String.format(
                    Locale.ROOT,
                    "%s: %.3f: [GC (Allocation Failure) [PSYoungGen: %dK->%dK(611840K)] %dK->%dK(2010112K), %.7f secs]"
                            + " [Times: user=0.02 sys=0.00, real=0.01 secs] \n",
                    dates.format(Instant.ofEpochMilli(1_700_000_000_000L + millis)),
                    millis / 1e3,
                    before,
                    survivor,
                    before + old,
                    survivor + old,
                    0.005 + random.nextDouble() / 100));
        }
        return Files.writeString(scratch.resolve("gc.log"), text);
    }

    private static double[] medians(List<List<Cost>> costs, ToDoubleFunction<Cost> part) {
        return costs.stream()
                .mapToDouble(runs -> runs.stream().mapToDouble(part).sorted().toArray()[runs.size() / 2])
                .toArray();
    }

    /** A JVM writes the first few MB. They are repeated, with times and GC numbers that go on rising. */
    private static Path record(Path scratch, String tags) throws IOException {
        Path real = scratch.resolve("real.log");
        Files.deleteIfExists(real);
        Process jvm = Processes.start(new ProcessBuilder(
                        Shell.JAVA,
                        "-Xmx32m",
                        "-Xmn2m",
                        "-XX:+UseG1GC",
                        "-Xlog:" + tags + ":file=real.log::filecount=0",
                        "-cp",
                        Path.of("target", "child-classes").toAbsolutePath().toString(),
                        Standalone.class.getName(),
                        Allocator.class.getName(),
                        "total=1000t",
                        "live-set=0",
                        "lasting=0",
                        "object-size=8k")
                .directory(scratch.toFile()));
        Rig.until(() -> real.toFile().length() >= BYTES / 50);
        Processes.end(jvm);
        List<MatchResult> lines =
                GC_LINE.matcher(Files.readString(real)).results().toList();
        MatchResult last = lines.get(lines.size() - 1);
        StringBuilder text =
                new StringBuilder("[0.001s][info][gc] Using G1\n[0.001s][info][gc,init] Heap Region Size: 1M\n");
        for (int copy = 0; text.length() < BYTES; copy++) {
            for (MatchResult line : lines.stream()
                    .filter(each -> !each.group(3).equals(last.group(3)))
                    .toList()) {
                text.append(String.format(
                        Locale.ROOT,
                        "[%.3fs]%sGC(%d)%s\n",
                        Double.parseDouble(line.group(1)) + copy * Double.parseDouble(last.group(1)),
                        line.group(2),
                        Long.parseLong(line.group(3)) + copy * Long.parseLong(last.group(3)),
                        line.group(4)));
            }
        }
        return Files.writeString(scratch.resolve("gc.log"), text);
    }

    private static Cost cost(ProcessBuilder command) throws Exception {
        long start = System.nanoTime();
        Process process = Processes.start(command);
        double peak = 0;
        while (!process.waitFor(10, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, Processes.memory(process.pid(), "VmHWM"));
        }
        if (process.exitValue() != 0) {
            throw new IllegalStateException(command.command() + " failed");
        }
        return new Cost((System.nanoTime() - start) / 1e9, peak);
    }
}
