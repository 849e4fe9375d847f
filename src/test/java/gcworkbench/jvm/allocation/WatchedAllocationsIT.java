package gcworkbench.jvm.allocation;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.allocation.TopAllocators;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.attach.LocalJvm;
import gcworkbench.jvm.watch.WatchTarget;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.testing.Java8Programs;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A JVM that is only watched records within bounds, and no longer than the watch lasts. */
class WatchedAllocationsIT {
    @TempDir
    Path folder;

    private Process start(int jdk, String flags) throws IOException {
        Process process = Java8Programs.command(jdk, folder, "-Xmx32m -Xloggc:own.log " + flags + " Hoarder 0 0")
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        Path log = folder.resolve("own.log");
        Rig.until(() -> Files.exists(log) && Files.readString(log).contains("Pause Young"));
        return process;
    }

    private static String recordings(Process process) throws Exception {
        LocalJvm jvm = LocalJvm.find(process.pid());
        jvm.attach();
        return jvm.send("JFR.check");
    }

    @Test
    void detachingEndsTheRecording() throws Exception {
        recordAndDetach(false);
    }

    @Tag("soak")
    @Test
    void soDoesDetachingInAHurry() throws Exception {
        recordAndDetach(true);
    }

    private void recordAndDetach(boolean hurried) throws Exception {
        Process process = start(25, "");
        try {
            LiveJvm watch = Rig.WORKBENCH.watch(new WatchTarget.Local(process.pid()));
            Rig.until(() -> watch.allocations().isPresent());
            watch.allocations().orElseThrow().start().join();
            assertThat(recordings(process)).contains("duration=1h", "maxsize=100.0MB");
            Rig.until(() -> watch.recording().allocations().size() > 0);
            watch.stop();
            if (hurried) {
                watch.stop();
            }
            assertThat(watch.done().join().outcome().isFailure()).isFalse();
            assertThat(recordings(process)).contains("No available recordings");
            assertThat(TopAllocators.of(watch.recording(), TimeRange.ALL)
                            .largestSites()
                            .orElseThrow())
                    .startsWith("Hoarder.garbage");
        } finally {
            process.destroy();
            process.waitFor();
        }
    }

    @Tag("soak")
    @Test
    void theCommandLineRecordsBesideTheJvmsOwnRecordingAndKeepsNothingOfIt() throws Exception {
        Process process = start(11, "-XX:StartFlightRecording=name=own,settings=profile");
        try {
            Path saved = folder.resolve("watch.gcrun");
            Shell.Result result = Shell.runWorkbench(
                    "watch " + process.pid() + " --allocations --duration 6s --out " + Shell.quoted(saved));
            assertThat(result.err()).contains("discards most compiled code");
            assertThat(result.out()).containsPattern("Sites .* Hoarder.garbage");
            assertThat(recordings(process)).contains("name=own").doesNotContain("Recording 2");
            try (ZipFile zip = new ZipFile(saved.toFile())) {
                assertThat(zip.stream()).noneMatch(entry -> entry.getName().endsWith(".jfr"));
            }
        } finally {
            process.destroy();
            process.waitFor();
        }
    }
}
