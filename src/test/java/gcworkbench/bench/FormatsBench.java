package gcworkbench.bench;

import gcworkbench.analysis.allocation.CallTree;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.flame.FlameGraph;
import gcworkbench.model.allocation.AllocationProfile;
import gcworkbench.model.allocation.AllocationSample;
import gcworkbench.model.allocation.AllocationStack;
import gcworkbench.model.allocation.Frame;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.testing.Java8Programs;
import gcworkbench.testing.Shell;
import gcworkbench.workload.Unit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.openjdk.jmc.flightrecorder.JfrLoaderToolkit;

/** Flight recordings against JMC's parser, JDK 8's logs against GCViewer, and the flame graph. */
final class FormatsBench {
    /** Every size is multiplied by this, so that a small run can check that the benchmarks work. */
    private static final double SCALE = Double.parseDouble(System.getProperty("bench.scale", "1"));

    private static final Pattern UPTIME = Pattern.compile("(\\d+\\.\\d{3}): ");

    private record Cost(double seconds, double cpuSeconds, double peakBytes) {}

    /** Loads a recording with JMC's parser. */
    static final class Jmc {
        private Jmc() {}

        public static void main(String[] arguments) throws Exception {
            System.out.println(
                    JfrLoaderToolkit.loadEvents(Path.of(arguments[0]).toFile()).hasItems());
        }
    }

    private FormatsBench() {}

    /** Small allocation buffers make as many events in seconds as a service makes in an hour. */
    static void flightRecordings(Scoreboard board, Path scratch) throws Exception {
        String buffers = "jdk.ObjectAllocationInNewTLAB#enabled=true,jdk.ObjectAllocationOutsideTLAB#enabled=true";
        Path allocations = record(scratch, buffers, "-XX:TLABSize=8k -XX:-ResizeTLAB");
        compare(board, allocations, "to the top sites", 1);
        // The other events of a detailed recording, which are passed over, and no allocations.
        String promotions = "jdk.ObjectAllocationSample#enabled=false,jdk.PromoteObjectInNewPLAB#enabled=true";
        Path collections = record(scratch, promotions, "-XX:YoungPLABSize=256 -XX:OldPLABSize=256 -XX:-ResizePLAB");
        compare(board, collections, "to the GC events", 0.5);
    }

    private static Path record(Path scratch, String settings, String flags) throws Exception {
        Path repository = Files.createTempDirectory(scratch, "repository");
        String program = settings.contains("Promote") ? "Churn 20000 2000000000" : "KnownShares 2 2000000000 0";
        Process jvm = Processes.start(Java8Programs.command(
                17,
                scratch,
                "-Xmx256m -XX:+UseG1GC " + flags + " -XX:FlightRecorderOptions=repository=" + repository.getFileName()
                        + " -XX:StartFlightRecording=filename=" + repository.getFileName()
                        + ".jfr,maxsize=1g,settings=profile," + settings + " " + program));
        while (!jvm.waitFor(100, TimeUnit.MILLISECONDS)) {
            if (PathUtils.sizeOfDirectory(repository) > 150e6 * SCALE) {
                jvm.destroy();
                jvm.waitFor();
            }
        }
        return scratch.resolve(repository.getFileName() + ".jfr");
    }

    private static void compare(Scoreboard board, Path file, String what, double target) throws Exception {
        Cost ours = median(Shell.workbench("show " + Shell.quoted(file)));
        Cost jmc = median(new ProcessBuilder(
                Shell.JAVA, "-cp", System.getProperty("java.class.path"), Jmc.class.getName(), file.toString()));
        String subject = Math.round(Files.size(file) / 1e6) + " MB of JFR " + what;
        board.ratioAtMost(subject + ", our CPU / JMC's", ours.cpuSeconds(), jmc.cpuSeconds(), Unit.SECONDS, target);
        board.ratioAtMost(subject + ", our peak memory / JMC's", ours.peakBytes(), jmc.peakBytes(), Unit.BYTES, 0.25);
    }

    static void jdk8Logs(Scoreboard board, Path scratch) throws Exception {
        for (String collector : List.of("Parallel", "G1")) {
            Path log = longLog(scratch, collector);
            Cost ours = median(Shell.workbench("show " + Shell.quoted(log)));
            Cost peer = median(new ProcessBuilder(
                    Shell.JAVA,
                    "-Djava.awt.headless=true",
                    "-jar",
                    Path.of("target", "dependency", "gcviewer.jar").toString(),
                    log.toString(),
                    scratch.resolve("summary.csv").toString()));
            String subject = Math.round(Files.size(log) / 1e6) + " MB of PrintGCDetails on " + collector;
            board.ratioAtLeast(subject + ", GCViewer's time / ours", peer.seconds(), ours.seconds(), Unit.SECONDS, 5);
            board.ratioAtMost(
                    subject + ", our peak memory / GCViewer's", ours.peakBytes(), peer.peakBytes(), Unit.BYTES, 0.25);
        }
    }

    /** A JVM writes the first collections. They are repeated, with times that go on rising. */
    private static Path longLog(Path scratch, String collector) throws IOException {
        Java8Programs.run(
                8,
                scratch,
                "-Xmx64m -Xmn4m -XX:+Use" + collector + "GC -XX:+PrintGCDetails -Xloggc:real.log Churn 1000 300000");
        String real = Files.readString(scratch.resolve("real.log"));
        int start = real.indexOf('\n', real.indexOf("CommandLine flags")) + 1;
        String collections = real.substring(start, real.lastIndexOf("\nHeap\n") + 1);
        double length = UPTIME.matcher(collections)
                .results()
                .mapToDouble(stamp -> Double.parseDouble(stamp.group(1)))
                .max()
                .orElseThrow();
        StringBuilder text = new StringBuilder(real.substring(0, start));
        for (double offset = 0; text.length() < 65e6 * SCALE; offset += length + 0.1) {
            Matcher stamp = UPTIME.matcher(collections);
            while (stamp.find()) {
                stamp.appendReplacement(
                        text, String.format(Locale.ROOT, "%.3f: ", offset + Double.parseDouble(stamp.group(1))));
            }
            stamp.appendTail(text);
        }
        return Files.writeString(scratch.resolve("gc.log"), text);
    }

    /** Of three runs, the one with the middle CPU time. */
    private static Cost median(ProcessBuilder command) throws Exception {
        List<Cost> costs = new ArrayList<>(List.of(cost(command), cost(command), cost(command)));
        costs.sort(Comparator.comparingDouble(Cost::cpuSeconds));
        return costs.get(1);
    }

    private static Cost cost(ProcessBuilder command) throws Exception {
        long start = System.nanoTime();
        Process process = Processes.start(command);
        double peak = 0;
        double cpu = 0;
        while (!process.waitFor(10, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, Processes.memory(process.pid(), "VmHWM"));
            cpu = process.info()
                    .totalCpuDuration()
                    .map(time -> time.toMillis() / 1e3)
                    .orElse(cpu);
        }
        if (process.exitValue() != 0) {
            throw new IllegalStateException(command.command() + " failed");
        }
        return new Cost((System.nanoTime() - start) / 1e9, cpu, peak);
    }

    /** Two million samples in an hour, over 10,000 stacks of up to 60 frames. Each frame has another time range. */
    static void flameGraph(Scoreboard board, Path scratch) throws Exception {
        Random random = new Random(1);
        List<AllocationStack> stacks = new ArrayList<>(List.of(new AllocationStack("byte[]", List.of(), false)));
        while (stacks.size() < 10_000) {
            List<Frame> callers = stacks.get(random.nextInt(stacks.size())).frames();
            List<Frame> frames = new ArrayList<>(callers.subList(Math.max(0, callers.size() - 40), callers.size()));
            for (int more = 1 + random.nextInt(20); more > 0; more--) {
                frames.add(0, new Frame("shop.Class" + random.nextInt(500), "method" + random.nextInt(10), more));
            }
            stacks.add(new AllocationStack("byte[]", frames, false));
        }
        AllocationProfile profile = new AllocationProfile();
        int samples = (int) (2_000_000 * SCALE);
        for (int index = 0; index < samples; index++) {
            AllocationStack stack = stacks.get((int) (stacks.size() * Math.pow(random.nextDouble(), 3)));
            profile.add(new AllocationSample(
                    3600.0 * index / samples, stack, "worker-" + index % 20, 500_000, AllocationSample.Kind.SAMPLED));
        }
        CallTree tree = new CallTree(
                profile.sum(AllocationProfile.Selection.of(TimeRange.ALL)).stacks(), CallTree.Order.CALLERS_FIRST);
        BufferedImage image = new BufferedImage(1200, 600, BufferedImage.TYPE_INT_RGB);
        double[] millis = Scoreboard.medians(
                100,
                List.of(() -> Scoreboard.millis(() -> {
                    AllocationProfile.Sums sums =
                            profile.sum(AllocationProfile.Selection.of(new TimeRange(random.nextInt(100), 3600)));
                    ChartGraphics graphics = ChartGraphics.begin(image.createGraphics(), ChartTheme.EXPORT, 1200, 600);
                    graphics.g().setClip(0, 0, 1200, 600);
                    FlameGraph.of(tree, sums).draw(graphics, 1200, 600);
                })));
        board.atMost(
                "The flame graph of " + Unit.number(samples) + " samples and "
                        + Unit.number(tree.nodes().size()) + " nodes, after a zoom",
                millis[0],
                Unit.MILLIS,
                16);
    }
}
