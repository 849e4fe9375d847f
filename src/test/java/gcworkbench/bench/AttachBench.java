package gcworkbench.bench;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.attach.Counters;
import gcworkbench.jvm.attach.LocalProcess;
import gcworkbench.jvm.watch.WatchTarget;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import gcworkbench.testing.Target;
import gcworkbench.workload.Unit;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongFunction;

/**
 * What watching costs a JVM that is running already, beside JConsole and VisualVM. It needs a display as
 * {@link PeersBench} does. Those two also attach to the user's other JVMs, so none that matters should be running.
 */
final class AttachBench {
    private static final int SECONDS = Integer.getInteger("bench.seconds", 30);
    private static final int ROUNDS = Math.max(1, SECONDS / 6);
    private static final int SETTLE_MILLIS = 500 * SECONDS;

    /** Its question about SSL is a line longer for a pid, which moves the button to this far above the centre. */
    private static final int JCONSOLE_BUTTON = 153;

    private record Cost(double garbagePerSecond, double classes, double cpuPercent) {}

    private AttachBench() {}

    static void compare(Scoreboard board, Path scratch) throws Exception {
        throughput(board, scratch);
        if (GraphicsEnvironment.isHeadless()) {
            board.note("The rest is skipped", "there is no display");
            return;
        }
        PeersBench peers = new PeersBench(scratch);
        LongFunction<ProcessBuilder> ours = pid -> peers.ours(false, "open", "--watch", Long.toString(pid));
        LongFunction<ProcessBuilder> jconsole =
                pid -> new ProcessBuilder(PeersBench.JCONSOLE.toString(), Long.toString(pid));
        double unwatched = cost(scratch, pid -> new ProcessBuilder("sleep", "600"), () -> {})
                .cpuPercent();
        Cost our = cost(scratch, ours, () -> {});
        Cost theirs = cost(scratch, jconsole, () -> peers.answerJConsole(JCONSOLE_BUTTON));
        Cost visualVm = new Cost(Double.NaN, Double.NaN, Double.NaN);
        if (Shell.run("sh", "-c", "command -v visualvm").exitCode() == 0) {
            peers.introduceVisualVm();
            visualVm = cost(scratch, pid -> peers.visualVm("--openpid", pid + "@2"), () -> {});
        }
        board.atMost("Garbage made in an idle JVM", our.garbagePerSecond(), Unit.BYTES_PER_SECOND, 0);
        board.atMost("Classes loaded into it", our.classes(), Unit.COUNT, 5);
        board.atMost("CPU used in it, of one core", our.cpuPercent() - unwatched, Unit.PERCENT, 1);
        board.ratioAtMost(
                "CPU used in it, ours / VisualVM's",
                our.cpuPercent() - unwatched,
                visualVm.cpuPercent() - unwatched,
                Unit.PERCENT,
                1);
        board.note("JConsole: garbage, classes, CPU", describe(theirs, unwatched));
        board.note("VisualVM: garbage, classes, CPU", describe(visualVm, unwatched));

        // Each strip holds a chart's first points, and no legend.
        int middle = Toolkit.getDefaultToolkit().getScreenSize().width / 2;
        Callable<Double> ourPoint = () -> toFirstPoint(
                scratch, ours, () -> peers.shows(ChartColor.OLD.in(false).getRGB(), 50, 100));
        Callable<Double> theirPoint = () -> toFirstPoint(scratch, jconsole, () -> {
            peers.answerJConsole(JCONSOLE_BUTTON);
            return peers.shows(PeersBench.JCONSOLE_LINE, middle - 400, 400);
        });
        double[] seconds = Scoreboard.medians(ROUNDS, List.of(ourPoint, theirPoint));
        board.ratioAtMost(
                "open --watch PID to first plotted point / JConsole's", seconds[0], seconds[1], Unit.SECONDS, 0.5);
    }

    private static String describe(Cost cost, double unwatched) {
        return Unit.BYTES_PER_SECOND.format(cost.garbagePerSecond()) + ", " + Unit.COUNT.format(cost.classes()) + ", "
                + Unit.PERCENT.format(cost.cpuPercent() - unwatched);
    }

    /** Without thread-local buffers, and with no collection, eden's counter tells of every byte. */
    private static Cost cost(Path scratch, LongFunction<ProcessBuilder> watcher, Runnable answer) throws Exception {
        try (Target target = Target.start(scratch, "-XX:+UseSerialGC", "-XX:-UseTLAB", "-Xmx1g", "-Xmn900m")) {
            Counters untouched = Counters.of(new LocalProcess(target.handle()));
            Process process = Processes.start(watcher.apply(target.pid()));
            try {
                CompletableFuture.delayedExecutor(3, TimeUnit.SECONDS).execute(answer);
                Thread.sleep(SETTLE_MILLIS);
                Counters before = untouched.again();
                double cpu = Processes.cpuSeconds(target.handle());
                Thread.sleep(1000L * SECONDS);
                Counters after = untouched.again();
                String eden = "sun.gc.generation.0.space.0.used";
                return new Cost(
                        (after.number(eden) - before.number(eden)) / SECONDS,
                        classes(after) - classes(untouched),
                        100 * (Processes.cpuSeconds(target.handle()) - cpu) / SECONDS);
            } finally {
                process.destroy();
                process.waitFor(5, TimeUnit.SECONDS);
                Processes.end(process);
            }
        }
    }

    private static double classes(Counters counters) {
        return counters.number("java.cls.loadedClasses") + counters.number("java.cls.sharedLoadedClasses");
    }

    private static double toFirstPoint(Path scratch, LongFunction<ProcessBuilder> watcher, Callable<Boolean> plotted)
            throws Exception {
        try (Target target = Target.start(scratch)) {
            target.tell("keep 20");
            target.tell("collect");
            return PeersBench.secondsUntil(System.nanoTime(), watcher.apply(target.pid()), plotted);
        }
    }

    /** One JVM does the same work by turns watched and unwatched. It collects some tens of times a second. */
    private static void throughput(Scoreboard board, Path scratch) throws Exception {
        try (Target target = Target.start(scratch, "-XX:+UseG1GC", "-Xms512m", "-Xmx512m")) {
            Scoreboard.Work work = () -> target.tell("allocate " + 1000 * SECONDS);
            Callable<Double> watched = () -> {
                LiveJvm jvm = Rig.WORKBENCH.watch(new WatchTarget.Local(target.pid()));
                try {
                    Rig.until(() -> jvm.recording().samples().size() > 5);
                    return Scoreboard.millis(work);
                } finally {
                    jvm.stop();
                    jvm.done().join();
                }
            };
            double[] millis = Scoreboard.medians(2 * ROUNDS - 1, List.of(() -> Scoreboard.millis(work), watched));
            board.ratioAtLeast("A busy JVM's speed: time unwatched / watched", millis[0], millis[1], Unit.MILLIS, 0.98);
        }
    }
}
