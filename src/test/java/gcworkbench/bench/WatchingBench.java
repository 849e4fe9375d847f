package gcworkbench.bench;

import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.timeline.Timeline;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.child.Standalone;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.Experiment;
import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.jvm.launch.Terminal;
import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.plan.RunInput;
import gcworkbench.protocol.Metric;
import gcworkbench.read.input.Progress;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.scenario.GcOld;
import gcworkbench.store.ChildJars;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import gcworkbench.workload.Unit;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;
import javax.management.MBeanServerConnection;
import javax.management.ObjectName;
import javax.management.remote.JMXConnector;

/** What watching costs: the wait for the first point, and the disturbance to the JVM under test. */
final class WatchingBench {
    private static final int POLLS = 100;

    private WatchingBench() {}

    private static void spinUntil(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            LockSupport.parkNanos(500_000);
        }
    }

    private static void end(LaunchedJvm run) {
        run.stop();
        run.done().join();
    }

    static void firstSample(Scoreboard board, Path scratch) throws Exception {
        RunSpec spec = Rig.WORKBENCH.validate(RunInput.first("gc-old")).require();
        Callable<Double> ours = () -> {
            long start = System.nanoTime();
            LaunchedJvm run = Rig.WORKBENCH.start(spec, Terminal.silent(Terminal.Input.NONE));
            Recording recording = run.recording();
            spinUntil(() -> recording.samples().size() > 0);
            new ImageFormat(800, 650, 1, ChartTheme.EXPORT)
                    .image(new Timeline(recording, Panes.usualFor(recording), new TimeRange(0, 10)));
            double millis = (System.nanoTime() - start) / 1e6;
            end(run);
            return millis;
        };
        Callable<Double> bare = () -> {
            long start = System.nanoTime();
            try (BareTarget target = new BareTarget(List.of("-Xms256m", "-Xmx256m"));
                    JMXConnector connector = target.connect()) {
                connector
                        .getMBeanServerConnection()
                        .getAttribute(new ObjectName(ManagementFactory.MEMORY_MXBEAN_NAME), "HeapMemoryUsage");
                return (System.nanoTime() - start) / 1e6;
            }
        };
        double[] millis = Scoreboard.medians(9, List.of(ours, bare));
        board.ratioAtMost("Run to first plotted point / bare JVM polled once", millis[0], millis[1], Unit.MILLIS, 1.5);
    }

    /** All threads' allocation counts, in a child that does nothing else. */
    static void garbage(Scoreboard board, Path scratch) throws Exception {
        LaunchedJvm run = Rig.start("leak --speed 0.0001");
        Samples samples = run.recording().samples();
        spinUntil(() -> samples.size() > 20 + POLLS);
        double ours = (samples.get(Metric.ALLOCATED, 20 + POLLS) - samples.get(Metric.ALLOCATED, 20)) / POLLS;
        end(run);

        try (BareTarget target = new BareTarget(List.of());
                JMXConnector connector = target.connect()) {
            MBeanServerConnection beans = connector.getMBeanServerConnection();
            Set<ObjectName> pools =
                    beans.queryNames(new ObjectName(ManagementFactory.MEMORY_POOL_MXBEAN_DOMAIN_TYPE + ",*"), null);
            com.sun.management.ThreadMXBean threads =
                    ManagementFactory.getPlatformMXBean(beans, com.sun.management.ThreadMXBean.class);
            double before = 0;
            for (int poll = -20; poll < POLLS; poll++) {
                before = poll == 0
                        ? LongStream.of(threads.getThreadAllocatedBytes(threads.getAllThreadIds()))
                                .sum()
                        : before;
                for (ObjectName pool : pools) {
                    beans.getAttribute(pool, "Usage");
                }
                Thread.sleep(100);
            }
            double perPool = (LongStream.of(threads.getThreadAllocatedBytes(threads.getAllThreadIds()))
                                    .sum()
                            - before)
                    / POLLS;
            board.ratioAtMost(
                    "Garbage per sample / a call for each of " + pools.size() + " pools",
                    ours,
                    perPool,
                    Unit.BYTES,
                    0.1);
        }
    }

    static void overhead(Scoreboard board, Path scratch) throws Exception {
        Path childJar = Files.write(scratch.resolve("child.jar"), ChildJars.childJar());
        Callable<Double> watched = () -> Shell.runWorkbench("run gc-old --json")
                .json()
                .getAsJsonObject("results")
                .get("steadyStateSeconds")
                .getAsDouble();
        Callable<Double> alone = () -> {
            Shell.Result result = Shell.run(
                    Shell.JAVA,
                    "-Xmx384m",
                    "-cp",
                    childJar.toString(),
                    Standalone.class.getName(),
                    GcOld.class.getName());
            return Double.parseDouble(result.out().replaceFirst("(?s).*Steady state +([\\d.]+) s.*", "$1"));
        };
        double[] seconds = Scoreboard.medians(41, List.of(watched, alone));
        board.ratioAtMost(
                "gc-old's steady state, watched / with no JMX and no log", seconds[0], seconds[1], Unit.SECONDS, 1.05);
    }

    /** Until the workbench has seen that the workload stands, less the time lost to GC meanwhile. */
    static void pause(Scoreboard board, Path scratch) throws Exception {
        double slowest = 0;
        for (String options : List.of(
                "gc-old --steps 2000000000", "code-cache", "g1-evacuation --total 1t", "heap-sampling --total 1t")) {
            LaunchedJvm run = Rig.start(options);
            Recording recording = run.recording();
            for (int round = 0; round < 10; round++) {
                Rig.untilMoreSamples(run, round == 0 ? 15 : 2);
                double millis = Scoreboard.millis(() -> {
                    run.pause();
                    spinUntil(() -> recording.workload().currentHold().isPresent());
                });
                double end = recording.range().to();
                slowest = Math.max(
                        slowest,
                        millis - 1e3 * recording.gcEvents().stopped().seconds(new TimeRange(end - millis / 1e3, end)));
                run.resume();
            }
            end(run);
        }
        board.atMost("Pause takes hold, the slowest of 40, outside GC", slowest, Unit.MILLIS, 100);
    }

    /** A child's lifetime is taken as its last recorded uptime, which is a little short of it. */
    static void experiment(Scoreboard board, Path scratch) throws Exception {
        Shell.Result[] result = new Shell.Result[1];
        double millis = Scoreboard.millis(
                () -> result[0] = Shell.runWorkbench("compare gc-old --steps 3000 --gc serial,parallel,g1"));
        Comparison comparison = Experiment.reopen(
                Path.of(result[0].err().replaceFirst("(?s).*is in ", "").strip()), Progress.NONE);
        double lifetimes = comparison.variants().stream()
                .flatMap(variant -> variant.runs().stream())
                .mapToDouble(run -> run.seconds())
                .sum();
        board.ratioAtMost(
                "compare, start to exit / its 15 children's lifetimes", millis / 1e3, lifetimes, Unit.SECONDS, 1.2);
    }
}
