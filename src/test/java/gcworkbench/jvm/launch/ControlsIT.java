package gcworkbench.jvm.launch;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.analysis.Narration;
import gcworkbench.analysis.figures.Headline;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.run.Mark;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.protocol.Hold;
import gcworkbench.protocol.Metric;
import gcworkbench.protocol.Protocol;
import gcworkbench.testing.Rig;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.management.remote.JMXConnector;
import javax.management.remote.JMXConnectorFactory;
import javax.management.remote.JMXServiceURL;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The controls, on real child JVMs. */
class ControlsIT {
    private static final String ENDLESS = "gc-old --size 5 --steps 2000000000 --heap 64m";

    private LaunchedJvm run;

    @AfterEach
    void stop() {
        run.stop();
        Rig.ending(run);
    }

    private WorkloadTimeline.HoldSpan untilHeld(int count) {
        Rig.until(() -> run.recording().workload().holds().size() == count);
        Rig.untilMoreSamples(run, 1);
        return run.recording().workload().currentHold().orElseThrow();
    }

    private double latest(Metric metric) {
        return run.recording().samples().latest(metric);
    }

    @Test
    void pauseStopsTheWorkAndItsClockWhileSamplingGoesOn() {
        run = Rig.start(ENDLESS + " --speed 100");
        Rig.untilWorking(run);
        run.pause();
        untilHeld(1);
        double work = latest(Metric.WORK);
        double clock = latest(Metric.WORK_TIME);
        Rig.untilMoreSamples(run, 4);
        assertThat(List.of(latest(Metric.WORK), latest(Metric.WORK_TIME))).containsExactly(work, clock);

        run.resume();
        Rig.until(() -> latest(Metric.WORK) > work + 20);
        // A burst would put the work ahead of the workload's own clock.
        assertThat(latest(Metric.WORK)).isLessThanOrEqualTo(100 * latest(Metric.WORK_TIME) + 8);
        assertThat(Headline.of(run.recording(), TimeRange.ALL).get(0).label()).isEqualTo("Work rate, paced");
    }

    @ParameterizedTest
    @ValueSource(strings = {"serial", "parallel", "g1"})
    void nextGcStopsAfterExactlyOneCollection(String collector) {
        run = Rig.start("allocator --total 1t --live-set 1m --lasting 0.1 --heap 256m -J-Xmn32m --gc " + collector);
        Rig.untilWorking(run);
        run.pause();
        untilHeld(1);
        for (int step = 2; step <= 6; step++) {
            int before = run.recording().gcEvents().collections().size();
            run.nextCollection();
            WorkloadTimeline.HoldSpan held = untilHeld(step);
            assertThat(run.recording().gcEvents().collections().size()).isEqualTo(before + 1);
            assertThat(Narration.hold(run.recording(), held))
                    .startsWith("Paused after GC " + before + ": young")
                    .contains("Eden emptied");
        }
    }

    @Test
    void collectNowWorksWhilePausedAndStopKeepsTheResultsSoFar() {
        run = Rig.start(ENDLESS + " --gc serial");
        Rig.untilWorking(run);
        run.pause();
        untilHeld(1);
        run.collect();
        Rig.until(() -> run.recording()
                .gcEvents()
                .events(TimeRange.ALL)
                .anyMatch(gc -> gc.title().cause().isRequest()));
        run.stop();
        assertThat(Rig.ending(run).outcome()).isEqualTo(Outcome.STOPPED);
        assertThat(run.recording().results().value("steps")).isCloseTo(latest(Metric.WORK), within(1e-9));
    }

    @Test
    void theSpeedAndLiveParametersChangeDuringARun() {
        run = Rig.start("allocator --total 1t --live-set 0 --heap 256m --speed 0.01");
        Rig.untilWorking(run);
        run.set(
                Catalogue.params("allocator").stream()
                        .filter(param -> param.name().equals("live-set"))
                        .findFirst()
                        .orElseThrow(),
                "8 MB");
        run.set(
                Catalogue.params("allocator").stream()
                        .filter(param -> param.name().equals("threads"))
                        .findFirst()
                        .orElseThrow(),
                "3");
        run.setSpeed(0);
        Rig.until(() -> latest(Metric.WORK) > 500);
        run.stop();
        Rig.ending(run);
        assertThat(run.recording().results().value("liveSetBytes")).isEqualTo(8 << 20);
        assertThat(run.recording().marks()).extracting(Mark::text).containsExactly("live-set=8m", "threads=3");
    }

    @Test
    void checkpointsWaitForContinue() {
        run = Rig.start("klass-interleave -C 4 -n 100 -c 2");
        assertThat(untilHeld(1).message()).contains("400 objects");
        assertThat(latest(Metric.WORK)).isZero();
        run.resume();
        assertThat(untilHeld(2).reason()).isEqualTo(Hold.CHECKPOINT);
        assertThat(latest(Metric.WORK)).isEqualTo(2);
        run.resume();
        assertThat(Rig.ending(run).outcome()).isEqualTo(Outcome.FINISHED);
    }

    /** A crawl keeps the workload in each phase that has work until the test lets it through. */
    @Tag("soak")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "gc-old --size 3 --steps 3 --speed 4",
                "klass-interleave -C 8 -n 2048 -c 1 --print-hashes --nowait --speed 1.3",
                "code-cache --classes 2 --warmup 1 --iterations 1 --iteration-time 600ms --speed 16000",
                "g1-evacuation --total 20m --speed 30",
                "heap-sampling --intervals 1024 --total 8m --iterations 2 --speed 20"
            })
    void everyStressProgramPausesAndContinuesInEachOfItsPhases(String options) {
        run = Rig.start(options);
        WorkloadTimeline workload = run.recording().workload();
        Set<String> pausedIn = new HashSet<>();
        while (!run.done().isDone()) {
            int holds = workload.holds().size();
            run.pause();
            Rig.until(() -> run.done().isDone() || workload.holds().size() > holds);
            workload.currentPhase().ifPresent(phase -> pausedIn.add(phase.name()));
            double time = run.recording().range().to();
            run.resume();
            Rig.until(() -> run.done().isDone()
                    || (workload.currentHold().isEmpty()
                            && run.recording().range().to() > time + 0.1));
        }
        assertThat(Rig.ending(run).outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(run.recording().results().failedChecks()).isEmpty();
        assertThat(pausedIn)
                .containsAll(workload.phases().stream()
                        .filter(phase -> phase.totalWork() + phase.totalSeconds() > 0)
                        .map(WorkloadTimeline.PhaseSpan::name)
                        .toList());
    }

    @Test
    void onlyTheSecretOpensTheEndpoint() throws IOException {
        run = Rig.start(ENDLESS + " --speed 10");
        Rig.untilWorking(run);
        JMXServiceURL address =
                new JMXServiceURL(Files.readString(Rig.folder(run).resolve(Protocol.ADDRESS_FILE)));
        for (Map<String, ?> credentials :
                List.of(Map.<String, Object>of(), Map.of(JMXConnector.CREDENTIALS, "guess"))) {
            assertThatThrownBy(() -> JMXConnectorFactory.connect(address, credentials))
                    .isInstanceOf(SecurityException.class);
        }
        assertThatThrownBy(
                        () -> JMXConnectorFactory.connect(address, Map.of(JMXConnector.CREDENTIALS, new HashMap<>())))
                .hasStackTraceContaining("REJECTED");
        assertThat(Rig.folder(run).resolve(Protocol.SECRET_FILE)).doesNotExist();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theChildListensOnlyOnLoopback() throws IOException {
        run = Rig.start(ENDLESS + " --speed 10");
        Rig.untilWorking(run);
        // 127.0.0.1 as the kernel prints it, alone or as the end of an IPv6 address.
        assertThat(listeningAddresses(run.pid().orElseThrow()))
                .singleElement()
                .asString()
                .matches("(0{16}FFFF0000)?0100007F:.*");
    }

    private static List<String> listeningAddresses(long pid) throws IOException {
        Path process = Path.of("/proc", Long.toString(pid));
        List<String> openFiles = new ArrayList<>();
        for (File descriptor : requireNonNull(process.resolve("fd").toFile().listFiles())) {
            try {
                openFiles.add(Files.readSymbolicLink(descriptor.toPath()).toString());
            } catch (NoSuchFileException e) {
                // The JVM has closed it meanwhile.
            }
        }
        List<String> sockets = new ArrayList<>(Files.readAllLines(process.resolve("net/tcp")));
        if (Files.exists(process.resolve("net/tcp6"))) {
            sockets.addAll(Files.readAllLines(process.resolve("net/tcp6")));
        }
        return sockets.stream()
                .map(line -> line.strip().split(" +"))
                .filter(fields -> fields[3].equals("0A") && openFiles.contains("socket:[" + fields[9] + "]"))
                .map(fields -> fields[1])
                .toList();
    }
}
