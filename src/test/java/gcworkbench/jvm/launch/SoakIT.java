package gcworkbench.jvm.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import gcworkbench.model.run.Outcome;
import gcworkbench.store.run.RunFiles;
import gcworkbench.testing.Rig;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The tests that take minutes. They run on a build server, and with -Psoak. */
@Tag("soak")
class SoakIT {
    private static long usedHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static long openFiles() {
        return ((com.sun.management.UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                .getOpenFileDescriptorCount();
    }

    /** RMI keeps an idle thread for each JVM that it has known, until some minutes after its stubs have been collected. */
    private static long threadCount() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !thread.getName().startsWith("RMI RenewClean"))
                .count();
    }

    private static List<String> threadsOfRuns() {
        return Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .filter(name -> name.matches("Run .*|Child output|Attach|Poll JVM|JVM commands|Process memory|JMX .*"))
                .toList();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void twoHundredRunsLeaveNothingBehind() {
        IntStream.range(0, 10).forEach(warmUp -> Rig.run("gc-old 1 0 1 0 1"));
        long heap = usedHeap();
        long files = openFiles();
        long threads = threadCount();
        for (int index = 0; index < 200; index++) {
            assertThat(Rig.ending(Rig.run("gc-old 1 0 1 0 1")).outcome()).isEqualTo(Outcome.FINISHED);
        }
        // In this thread, since one that polls would be counted.
        await().pollInSameThread().atMost(Rig.PATIENCE).untilAsserted(() -> {
            // A recording that stayed would be half a megabyte.
            assertThat(usedHeap() - heap).isLessThan(2 * Unit.MIB);
            assertThat(threadsOfRuns()).isEmpty();
            assertThat(threadCount()).isLessThanOrEqualTo(threads);
            assertThat(openFiles()).isLessThanOrEqualTo(files);
            assertThat(ProcessHandle.current().descendants())
                    .allMatch(process -> process.info().commandLine().orElse("").contains(ReaperProcess.MAIN_CLASS));
        });
    }

    @Test
    void sixtyThousandCollectionsAtFullSpeedLoseNone() throws IOException {
        LaunchedJvm run = Rig.start("allocator --total 1000t --live-set 0 --lasting 0 --gc serial --heap 32m -J-Xmn1m");
        await().atMost(Duration.ofMinutes(10))
                .until(() -> run.recording().gcEvents().size() > 60_000);
        run.stop();
        Rig.ending(run);
        try (Stream<String> lines = Files.lines(Rig.folder(run).resolve(RunFiles.GC_LOG))) {
            assertThat(run.recording().gcEvents().pauseTotals().count())
                    .isEqualTo(lines.filter(line -> line.contains(") Pause ") && line.endsWith("ms"))
                            .count());
        }
    }
}
