package gcworkbench.jvm.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.attach.Counters;
import gcworkbench.jvm.attach.LocalProcess;
import gcworkbench.model.Data;
import gcworkbench.model.run.Outcome;
import gcworkbench.protocol.Metric;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import gcworkbench.testing.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A watched JVM is never harmed, and neither is a process that is mistaken for one. */
@EnabledOnOs(OS.LINUX)
class NoHarmIT {
    @TempDir
    Path folder;

    private static String jcmd(Target target, String command) {
        Shell.Result result = Shell.run(Target.THIS_JDK.resolve("bin/jcmd").toString(), "" + target.pid(), command);
        assertThat(result.exitCode()).as(result.err()).isZero();
        return result.out();
    }

    private static String logOutputs(Target target) {
        String list = jcmd(target, "VM.log list");
        return list.substring(list.indexOf("Log output configuration"));
    }

    private static void assertRefused(long pid, String why) {
        assertThatThrownBy(() -> Rig.WORKBENCH.watch(new WatchTarget.Local(pid)))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(why);
    }

    private static void assertUnharmed(Target target) throws IOException {
        target.tell("collect");
        assertThat(target.isAlive()).isTrue();
        assertThat(target.printed()).isEmpty();
        assertThat(Watches.privateFolders(target.pid())).isEmpty();
    }

    private static Process watchInAnotherWorkbench(Target target) throws IOException {
        Process workbench = Shell.workbench("watch " + target.pid()).start();
        Rig.until(() ->
                Watches.privateFolders(target.pid()).stream().anyMatch(made -> Files.exists(made.resolve("gc.log"))));
        return workbench;
    }

    @Test
    void watchingMakesNoGarbageStopsNothingAndLoadsAtMostFiveClasses() throws IOException {
        try (Target target = Target.start(folder, "-XX:+UseSerialGC", "-XX:-UseTLAB")) {
            Counters before = Counters.of(new LocalProcess(target.handle()));
            LiveJvm jvm = Watches.start(target.pid());
            Watches.untilMoreSamples(jvm, 5);
            assertThat(Files.getPosixFilePermissions(
                            Watches.privateFolders(target.pid()).get(0)))
                    .isEqualTo(PosixFilePermissions.fromString("rwx------"));
            Watches.detach(jvm);
            assertThat(jvm.recording()
                            .samples()
                            .growth(Metric.EDEN_USED, jvm.recording().range()))
                    .isZero();
            assertThat(Watches.storedText(jvm)).doesNotContainPattern("Safepoint \"(?!Cleanup|ICBufferFull)");
            assertThat(jvm.recording().samples().latest(Metric.LOADED_CLASSES)
                            - before.number("java.cls.loadedClasses")
                            - before.number("java.cls.sharedLoadedClasses"))
                    .isBetween(0.0, 5.0);
            assertUnharmed(target);
        }
    }

    @Test
    void twoWatchersThatBeginAtOnceAndJcmdAllWork() throws IOException {
        try (Target target = Target.start(folder, "-Xlog:gc:file=own.log")) {
            List<CompletableFuture<LiveJvm>> starting = new ArrayList<>();
            for (int count = 0; count < 2; count++) {
                CompletableFuture<LiveJvm> watch = new CompletableFuture<>();
                starting.add(watch);
                new Thread(() -> {
                            try {
                                watch.complete(Watches.start(target.pid()));
                            } catch (IOException | RuntimeException e) {
                                watch.completeExceptionally(e);
                            }
                        })
                        .start();
            }
            List<LiveJvm> both = starting.stream().map(CompletableFuture::join).toList();
            assertThat(logOutputs(target).lines().filter(line -> line.contains("gc-workbench-watch")))
                    .hasSize(2);
            target.tell("collect 2");
            Watches.detach(both.get(0));
            target.tell("collect 3");
            Watches.detach(both.get(1));
            assertThat(Watches.pauses(both.get(0).recording())).hasSize(2);
            assertThat(Watches.pauses(both.get(1).recording())).hasSize(5);
            assertUnharmed(target);
            assertThat(Files.readAllLines(folder.resolve("own.log")))
                    .filteredOn(line -> line.contains("Pause Full"))
                    .hasSize(6);
        }
    }

    @Test
    void quittingDetachesAndWhatAKilledWorkbenchLeftIsRemovedByTheNextAttach() throws Exception {
        try (Target target = Target.start(folder, "-Xlog:gc:file=own.log")) {
            String original = logOutputs(target);
            Process killed = watchInAnotherWorkbench(target);
            Watches.detach(Watches.start(target.pid()));
            assertThat(logOutputs(target)).as("Another's watch is left alone").contains("gc-workbench-watch");
            killed.destroyForcibly().waitFor();
            assertThat(logOutputs(target)).contains("filecount=2,filesize=8192K");
            Path leftover = Watches.privateFolders(target.pid()).get(0);

            Process quitting = Shell.workbench("watch " + target.pid()).start();
            Rig.until(() -> !Files.exists(leftover) && logOutputs(target).contains("gc-workbench-watch"));
            quitting.toHandle().destroy();
            quitting.waitFor();
            assertThat(logOutputs(target)).isEqualTo(original);
            assertUnharmed(target);
        }
    }

    @Test
    void aProcessThatIsNoJvmIsRefusedEvenWithAJvmsCounterFile() throws Exception {
        Process cat = new ProcessBuilder("cat").start();
        Path counters = Path.of("/tmp/hsperfdata_" + System.getProperty("user.name"));
        Path stale = counters.resolve("" + cat.pid());
        try (Target target = Target.start(folder)) {
            Files.copy(counters.resolve("" + target.pid()), stale);
            assertRefused(cat.pid(), "is not a HotSpot JVM");
            cat.getOutputStream().close();
            assertThat(cat.waitFor()).isZero();
            assertRefused(cat.pid(), "There is no process");
        } finally {
            cat.destroy();
            Files.deleteIfExists(stale);
        }
    }

    @Test
    void aJvmThatTheSignalWouldKillIsRefused() throws IOException {
        try (Target target = Target.start(folder, "-Xrs")) {
            assertThat(Watches.detach(Watches.start(target.pid())).outcome()).isEqualTo(Outcome.DETACHED);
            Files.delete(Path.of("/tmp/.java_pid" + target.pid()));
            assertRefused(target.pid(), "-Xrs");
            assertUnharmed(target);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+DisableAttachMechanism", "@flags"})
    void aJvmWithNeitherCountersNorAttachingIsRefused(String flag) throws IOException {
        Files.writeString(folder.resolve("flags"), "-XX:+DisableAttachMechanism");
        try (Target target = Target.start(folder, "-XX:+PerfDisableSharedMem", flag)) {
            assertRefused(target.pid(), "DisableAttachMechanism");
            assertUnharmed(target);
        }
    }

    @Test
    void aSuspendedJvmIsNotSignalled() throws IOException {
        try (Target target = Target.start(folder)) {
            Rig.signal("STOP", target.pid());
            try {
                Rig.until(() -> Files.readString(Path.of("/proc/" + target.pid() + "/status"))
                        .contains("(stopped)"));
                assertRefused(target.pid(), "suspended");
            } finally {
                Rig.signal("CONT", target.pid());
            }
            assertUnharmed(target);
        }
    }

    @Tag("soak")
    @ParameterizedTest
    @ValueSource(strings = {"Serial", "Parallel", "G1", "Z"})
    void aJvmWhoseHeapIsFullIsWatchedByItsCounters(String collector) throws IOException {
        try (Target target = Target.start(folder, "-XX:+Use" + collector + "GC", "-XX:-UseGCOverheadLimit")) {
            target.tell("allocate 8");
            target.tell("fill");
            LiveJvm jvm = Watches.start(target.pid());
            Watches.detach(jvm);
            assertThat(jvm.recording().warnings().sentences())
                    .singleElement()
                    .asString()
                    .contains("so full");
            assertThat(Path.of("/tmp/.java_pid" + target.pid())).doesNotExist();
        }
    }

    @Test
    @Tag("soak")
    void aJvmThatFreezesIsAGapAndCanBeDetachedFrom() throws IOException {
        try (Target target = Target.start(folder)) {
            LiveJvm jvm = Watches.start(target.pid());
            Rig.signal("STOP", target.pid());
            try {
                Rig.until(() -> !jvm.isAnswering());
                assertThat(Watches.detach(jvm).sentence()).contains("not answering");
            } finally {
                Rig.signal("CONT", target.pid());
            }
            Watches.detach(Watches.start(target.pid()));
            assertThat(logOutputs(target)).doesNotContain("gc-workbench");
            assertUnharmed(target);
        }
    }

    @Test
    void rootCanWatchAnotherUsersJvm() throws IOException {
        assumeTrue(System.getProperty("user.name").equals("root") && Files.exists(Path.of("/usr/bin/setpriv")));
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        String asNobody =
                "cp \"$2/Service.class\" . && exec setpriv --reuid=65534 --regid=65534 --clear-groups \"$0\" Service";
        try (Target target =
                new Target(folder, Stream.of("sh", "-c", asNobody, Shell.JAVA).toList())) {
            LiveJvm jvm = Watches.start(target.pid());
            target.tell("collect 2");
            Watches.detach(jvm);
            assertThat(Watches.pauses(jvm.recording())).hasSize(2);
            assertThat(jvm.recording().has(Data.CODE_CACHE)).isTrue();
            assertUnharmed(target);
        }
    }
}
