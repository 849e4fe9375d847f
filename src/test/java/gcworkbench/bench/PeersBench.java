package gcworkbench.bench;

import static org.awaitility.Awaitility.await;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.model.setup.Jdk;
import gcworkbench.protocol.Protocol;
import gcworkbench.scenario.GcOld;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import gcworkbench.workload.Unit;
import java.awt.AWTException;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/**
 * The window beside JConsole and VisualVM, each watching gc-old at the classroom's pace. It reads the screen, so it
 * needs Linux, xdotool, and a 1440 x 900 display with a window manager and nothing else on it.
 */
final class PeersBench {
    static final Path JCONSOLE = Jdk.tool(Path.of(System.getProperty("java.home")), "jconsole");
    private static final Path IMAGE = Path.of("target", "image", "gc-workbench", "bin", "gc-workbench");
    static final int JCONSOLE_LINE = Color.BLUE.darker().getRGB();
    private static final int WATCH_MILLIS = 20_000;
    private static final int SETTLE_MILLIS = 12_000;

    private record Use(double cpuSeconds, double residentBytes) {}

    private final Path scratch;
    private final Robot screen;

    PeersBench(Path scratch) throws AWTException {
        this.scratch = scratch;
        screen = new Robot();
    }

    static void compare(Scoreboard board, Path scratch) throws Exception {
        if (GraphicsEnvironment.isHeadless()) {
            board.note("Skipped", "there is no display");
            return;
        }
        PeersBench bench = new PeersBench(scratch);
        boolean hasVisualVm = Shell.run("sh", "-c", "command -v visualvm").exitCode() == 0;
        if (hasVisualVm) {
            bench.introduceVisualVm();
        }
        bench.starting(board, hasVisualVm);
        bench.watching(board, hasVisualVm);
    }

    ProcessBuilder ours(boolean image, String... arguments) {
        List<String> command =
                new ArrayList<>(image ? List.of(IMAGE.toString()) : List.of(Shell.JAVA, "-jar", Shell.JAR.toString()));
        Collections.addAll(command, arguments);
        return new ProcessBuilder(command);
    }

    ProcessBuilder visualVm(String... arguments) {
        List<String> command =
                new ArrayList<>(List.of("visualvm", "--jdkhome", System.getProperty("java.home"), "--nosplash"));
        Collections.addAll(
                command,
                "--userdir",
                scratch.resolve("visualvm").toString(),
                "--cachedir",
                scratch.resolve("cache").toString());
        Collections.addAll(command, arguments);
        return new ProcessBuilder(command);
    }

    /** Its first start shows its licence, the GPL, and fills its caches. Neither belongs in a measurement. */
    void introduceVisualVm() throws Exception {
        Process process = Processes.start(visualVm());
        Thread.sleep(4000);
        Shell.run("xdotool", "key", "alt+a");
        Thread.sleep(12_000);
        Processes.jvm(process).destroy();
        process.waitFor(20, TimeUnit.SECONDS);
        Processes.end(process);
    }

    private static BareTarget target() throws IOException {
        return new BareTarget(
                List.of("-Xms256m", "-Xmx256m"),
                GcOld.class.getName(),
                "ratio=8",
                "steps=2400",
                Protocol.SPEED_ARGUMENT + 40);
    }

    private int[] pixels(Rectangle area) {
        return ((DataBufferInt) screen.createScreenCapture(area).getRaster().getDataBuffer()).getData();
    }

    /** Whether the colour is in a strip down the screen. A narrow strip keeps the looking cheap. */
    boolean shows(int rgb, int left, int width) {
        int height = Toolkit.getDefaultToolkit().getScreenSize().height;
        return IntStream.of(pixels(new Rectangle(left, 0, width, height)))
                .anyMatch(pixel -> ((pixel ^ rgb) & 0xFFFFFF) == 0);
    }

    static double secondsUntil(long start, ProcessBuilder program, Callable<Boolean> ready) throws Exception {
        Process process = Processes.start(program);
        try {
            await().atMost(Rig.PATIENCE).pollInterval(Duration.ofMillis(40)).until(ready);
            return (System.nanoTime() - start) / 1e9;
        } finally {
            Processes.end(process);
            Thread.sleep(500);
        }
    }

    /** A window is usable when it has drawn text, whose rows change colour far more often than a bare frame's do. */
    private Callable<Double> toWindow(ProcessBuilder program) {
        return () -> secondsUntil(System.nanoTime(), program, () -> {
            Dimension size = Toolkit.getDefaultToolkit().getScreenSize();
            int[] pixels = pixels(new Rectangle(0, size.height / 3, size.width, size.height / 5));
            return IntStream.range(1, pixels.length)
                            .filter(index -> pixels[index] != pixels[index - 1])
                            .count()
                    > 20L * size.height / 5;
        });
    }

    /** JConsole asks whether it may connect without SSL. The button is at a fixed place in its centred window. */
    private void answerJConsole() {
        answerJConsole(168);
    }

    void answerJConsole(int aboveCentre) {
        Dimension size = Toolkit.getDefaultToolkit().getScreenSize();
        screen.mouseMove(size.width / 2 - 90, size.height / 2 - aboveCentre);
        screen.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        screen.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    private void starting(Scoreboard board, boolean hasVisualVm) throws Exception {
        List<Callable<Double>> programs =
                new ArrayList<>(List.of(toWindow(ours(false)), toWindow(new ProcessBuilder(JCONSOLE.toString()))));
        programs.add(hasVisualVm ? toWindow(visualVm()) : () -> Double.NaN);
        programs.add(Files.exists(IMAGE) ? toWindow(ours(true)) : () -> Double.NaN);
        double[] seconds = Scoreboard.medians(3, programs);
        board.ratioAtMost("Start to usable window, ours / JConsole's", seconds[0], seconds[1], Unit.SECONDS, 2);
        board.ratioAtMost("Start to usable window, ours / VisualVM's", seconds[0], seconds[2], Unit.SECONDS, 1 / 3.0);
        board.note("Start to usable window, the application image", Unit.SECONDS.format(seconds[3]));

        // Each strip holds a chart's first points, and no legend.
        int middle = Toolkit.getDefaultToolkit().getScreenSize().width / 2;
        Callable<Double> ourPoint = () -> secondsUntil(
                System.nanoTime(),
                ours(false, "open", "--run", "gc-old"),
                () -> shows(ChartColor.GREEN.in(false).getRGB(), middle - 340, 200));
        Callable<Double> theirPoint = () -> {
            long start = System.nanoTime();
            try (BareTarget target = target()) {
                return secondsUntil(start, new ProcessBuilder(JCONSOLE.toString(), target.address()), () -> {
                    answerJConsole();
                    return shows(JCONSOLE_LINE, middle - 400, 400);
                });
            }
        };
        double[] point = Scoreboard.medians(3, List.of(ourPoint, theirPoint));
        board.ratioAtMost(
                "open --run gc-old to first plotted point / JConsole's", point[0], point[1], Unit.SECONDS, 1 / 3.0);
    }

    private Use watch(ProcessBuilder program, int settleMillis, Scoreboard.Work beforeMeasuring) throws Exception {
        Process process = Processes.start(program);
        try {
            Thread.sleep(settleMillis);
            beforeMeasuring.run();
            ProcessHandle jvm = Processes.jvm(process);
            double cpu = Processes.cpuSeconds(jvm);
            Thread.sleep(WATCH_MILLIS);
            Use use = new Use(Processes.cpuSeconds(jvm) - cpu, Processes.memory(jvm.pid(), "VmRSS"));
            // Kept, so that a person can see that the program was really watching.
            ImageIO.write(
                    screen.createScreenCapture(
                            new Rectangle(Toolkit.getDefaultToolkit().getScreenSize())),
                    "png",
                    scratch.resolve("screen-" + System.nanoTime() + ".png").toFile());
            return use;
        } finally {
            Processes.end(process);
        }
    }

    private Use watchTarget(Function<BareTarget, ProcessBuilder> peer, int settleMillis, Runnable answer)
            throws Exception {
        try (BareTarget target = target()) {
            CompletableFuture.delayedExecutor(3, TimeUnit.SECONDS).execute(answer);
            return watch(peer.apply(target), settleMillis, () -> {});
        }
    }

    private void watching(Scoreboard board, boolean hasVisualVm) throws Exception {
        Use unknown = new Use(Double.NaN, Double.NaN);
        ProcessBuilder running = ours(false, "open", "--run", "gc-old");
        Use jar = watch(running, SETTLE_MILLIS, () -> {});
        Use image =
                Files.exists(IMAGE) ? watch(ours(true, "open", "--run", "gc-old"), SETTLE_MILLIS, () -> {}) : unknown;
        Use jconsole = watchTarget(
                target -> new ProcessBuilder(JCONSOLE.toString(), target.address()),
                SETTLE_MILLIS,
                this::answerJConsole);
        // The second view is Monitor. VisualVM gets longer to settle, since it takes longer to start.
        Use visualVm = hasVisualVm
                ? watchTarget(target -> visualVm("--openpid", target.pid() + "@2"), SETTLE_MILLIS + 5000, () -> {})
                : unknown;
        board.ratioAtMost(
                "CPU over 20 s of watching, ours / VisualVM's",
                jar.cpuSeconds(),
                visualVm.cpuSeconds(),
                Unit.SECONDS,
                1);
        board.note(
                "CPU over 20 s, the application image; JConsole",
                Unit.SECONDS.format(image.cpuSeconds()) + "; " + Unit.SECONDS.format(jconsole.cpuSeconds()));
        board.ratioAtMost(
                "Resident memory, the jar / JConsole", jar.residentBytes(), jconsole.residentBytes(), Unit.BYTES, 1.5);
        board.ratioAtMost(
                "Resident memory, the application image / JConsole",
                image.residentBytes(),
                jconsole.residentBytes(),
                Unit.BYTES,
                1);
        board.note(
                "CPU over 20 s, idle",
                Unit.SECONDS.format(watch(ours(false), 6000, () -> {}).cpuSeconds()));
        Use minimised = watch(
                running, SETTLE_MILLIS, () -> Shell.run("xdotool", "getactivewindow", "windowminimize", "--sync"));
        board.note("CPU over 20 s, minimised and still recording", Unit.SECONDS.format(minimised.cpuSeconds()));
    }
}
