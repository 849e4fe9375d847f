package gcworkbench.jvm.launch;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.HeapCurve;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.Metaspace;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.run.OutputTail;
import gcworkbench.open.Opener;
import gcworkbench.protocol.Protocol;
import gcworkbench.services.Workbench;
import gcworkbench.store.Home;
import gcworkbench.store.run.RunFiles;
import gcworkbench.testing.Rig;
import gcworkbench.workload.Check;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which a child can end. Each has its outcome, a sentence, the JVM's error output and the data so far. */
class EndingsIT {
    private static final String ENDLESS = "gc-old --size 5 --steps 2000000000 --heap 64m --speed 100";

    private static Ending assertEnds(LaunchedJvm run, Outcome outcome, String sentence) throws IOException {
        Ending ending = Rig.ending(run);
        assertThat(ending.outcome()).as(ending.toString()).isEqualTo(outcome);
        assertThat(ending.sentence()).contains(sentence);
        Recording reopened = Opener.openRecording(Rig.folder(run)).recording();
        assertThat(reopened.ending()).contains(ending);
        assertThat(reopened.samples().size())
                .isEqualTo(run.recording().samples().size());
        assertThat(Rig.folder(run).toFile().list())
                .doesNotContain(Protocol.SECRET_FILE, Protocol.ADDRESS_FILE, Protocol.LOCK_FILE);
        return ending;
    }

    @ParameterizedTest
    @CsvSource({"-J-XX:+NoSuchFlag, NoSuchFlag", "--heap 1m, Too small", "-J-XX:HeapDumpOnOutOfMemoryError, Missing +/-"
    })
    void aJvmThatDoesNotStartIsQuoted(String options, String words) throws IOException {
        assertThat(assertEnds(Rig.start("gc-old " + options), Outcome.FAILED_TO_START, "did not start. Check the flags")
                        .errorOutput())
                .contains(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--gc g1", "--gc serial -J-XX:+ExitOnOutOfMemoryError", "--gc epsilon"})
    void aFullHeapShowsTheWayThere(String options) throws IOException {
        LaunchedJvm run = Rig.start("gc-old --heap 32m --speed 60 " + options);
        assertThat(assertEnds(run, Outcome.OUT_OF_MEMORY, "ran out of heap").errorOutput())
                .contains("OutOfMemoryError");
        assertThat(run.recording().heap().track().max(HeapCurve.Level.TOTAL, TimeRange.ALL))
                .isGreaterThan(26.0 * Unit.MIB);
    }

    @Test
    void aHeapTooSmallForTheConnectionEndsTheRun() throws IOException {
        // Epsilon frees nothing, so that the heap is sure to be full before the endpoint is open.
        assertEnds(Rig.start("gc-old --gc epsilon --heap 2m"), Outcome.FAILED_TO_START, "too little memory");
    }

    @Test
    void aLeakEndsWithItsOwnErrorAndStack() throws IOException {
        Ending ending = assertEnds(
                Rig.start("leak --gc serial --heap 12m --speed 20000"), Outcome.OUT_OF_MEMORY, "ran out of heap");
        assertThat(ending.errorOutput())
                .startsWith("java.lang.OutOfMemoryError: Java heap space")
                .contains("at gcworkbench.scenario.Leak.run(")
                .doesNotContain("RMI", "gcworkbench.child");
    }

    @Test
    void stoppingEarlyFailsNoCheck() throws IOException {
        LaunchedJvm run = Rig.start("g1-evacuation --speed 0.05");
        Rig.untilWorking(run);
        run.stop();
        assertEnds(run, Outcome.STOPPED, "Stopped after");
        assertThat(run.recording().results().checks())
                .isNotEmpty()
                .allMatch(check -> check.status() == Check.Status.NOT_APPLICABLE);
    }

    @Test
    @Tag("soak")
    void aDurationAlsoEndsAJvmThatNeverGetsGoing() throws IOException {
        LaunchedJvm run = Rig.start("gc-old --duration 1s -J-XX:+UnlockDiagnosticVMOptions -J-XX:+PauseAtStartup");
        assertEnds(run, Outcome.STOPPED, "before the workload had started");
        assertThat(run.reachedLimit()).isTrue();
    }

    @Test
    void aFullMetaspaceShowsTheWayThere() throws IOException {
        LaunchedJvm run = Rig.start("class-loader-leak --speed 100 -J-XX:MaxMetaspaceSize=16m");
        assertThat(assertEnds(run, Outcome.OUT_OF_MEMORY, "ran out of metaspace")
                        .errorOutput())
                .contains("Metaspace");
        assertThat(run.recording().metaspace().max(Metaspace.TOTAL, TimeRange.ALL))
                .isGreaterThan(10.0 * Unit.MIB);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCrashKeepsItsReport() throws IOException {
        LaunchedJvm run = Rig.start(ENDLESS + " -J-XX:-CreateCoredumpOnCrash");
        Rig.untilWorking(run);
        long pid = run.pid().orElseThrow();
        Rig.signal("SEGV", pid);
        assertThat(assertEnds(run, Outcome.CRASHED, "hs_err_pid" + pid).errorOutput())
                .contains("SIGSEGV");
        assertThat(Rig.folder(run).resolve("hs_err_pid" + pid + ".log")).isNotEmptyFile();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aKillIsToldAsOne() throws IOException {
        LaunchedJvm run = Rig.start(ENDLESS);
        Rig.untilWorking(run);
        Rig.signal("KILL", run.pid().orElseThrow());
        assertEnds(run, Outcome.CRASHED, "killed by signal 9");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFrozenChildLeavesAGapAndCanBeStopped() throws IOException {
        LaunchedJvm run = Rig.start("gc-old --size 1 --steps 2000000000 --heap 256m --speed 1");
        Rig.untilWorking(run);
        long pid = run.pid().orElseThrow();
        Rig.signal("STOP", pid);
        Rig.until(() -> !run.isAnswering());
        double frozenAt = run.recording().range().to();
        Rig.signal("CONT", pid);
        Rig.untilMoreSamples(run, 2);
        assertThat(run.recording().heap().at(frozenAt + 0.5).total()).isNaN();
        assertThat(run.recording().heap().at(run.recording().range().to()).total())
                .isPositive();

        Rig.signal("STOP", pid);
        run.stop();
        assertEnds(run, Outcome.STOPPED, "Stopped after");
        assertThat(Rig.isRunning(pid)).isFalse();
    }

    @Test
    void stopWorksDuringStartUp() throws IOException {
        LaunchedJvm atOnce = Rig.start(ENDLESS);
        atOnce.stop();
        assertEnds(atOnce, Outcome.STOPPED, "Stopped");

        LaunchedJvm launched = Rig.start(ENDLESS + " -J-Xint");
        Rig.until(() -> launched.pid().isPresent());
        long pid = launched.pid().orElseThrow();
        launched.stop();
        assertEnds(launched, Outcome.STOPPED, "Stopped");
        assertThat(Rig.isRunning(pid)).isFalse();
    }

    @Test
    void aDurationEndsTheRunAsStopped() throws IOException {
        assertEnds(Rig.start(ENDLESS + " --duration 300ms"), Outcome.STOPPED, "Stopped after");
    }

    @Test
    void aFloodOfOutputIsKeptOnDiskAndNotInMemory() throws IOException {
        LaunchedJvm run = Rig.run("klass-interleave -n 15000 -c 1 --print-hashes");
        assertEnds(run, Outcome.FINISHED, "Finished");
        try (Stream<String> lines = Files.lines(Rig.folder(run).resolve(RunFiles.OUTPUT))) {
            assertThat(lines.count()).isEqualTo(256 * 15_000 / 16);
        }
        assertThat(run.recording().output().text()).hasSize(OutputTail.KEPT_BYTES);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-J-Xlog:disable",
                "-J-Xlog:gc:stdout:none",
                "-J-Xlog:disable -J-Xlog:gc:file=gc.log:time:filecount=2,filesize=2k",
                "-J-Xloggc:gc.log"
            })
    void theUsersOwnLogFlagsLoseNoCollection(String flags) throws IOException {
        LaunchedJvm run = Rig.run("klass-interleave -C 2 -n 2 -c 20 --gc serial " + flags);
        assertEnds(run, Outcome.FINISHED, "Finished");
        assertThat(run.recording()
                        .gcEvents()
                        .events(TimeRange.ALL, title -> title.cause().isRequest()))
                .hasSize(21);
    }

    @Test
    void aHomeThatCannotBeWrittenToIsNamed(@TempDir Path folder) throws IOException {
        Workbench workbench = new Workbench(
                new Home(Files.createFile(folder.resolve("a-file")).resolve("home")));
        Ending ending = Rig.ending(workbench.start(
                Rig.WORKBENCH.validate(Rig.input("gc-old")).require(), Terminal.silent(Terminal.Input.NONE)));
        assertThat(ending.outcome()).isEqualTo(Outcome.FAILED_TO_START);
        assertThat(ending.sentence()).contains("a-file", Home.VARIABLE);
    }
}
