package gcworkbench.jvm.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.analysis.figures.Figures;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.Jdk;
import gcworkbench.plan.RunInput;
import gcworkbench.protocol.Metric;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A program is watched from outside, so that nothing of the workbench's runs in it. */
class UnchangedProgramIT {
    private static final String WAIT = "System.out.println(\"waiting\"); System.in.read();";

    @TempDir
    Path folder;

    private RunInput program(String body) throws IOException {
        return RunInput.ofProgram(Files.writeString(
                folder.resolve("Own.java"),
                "public class Own { static Object kept; public static void main(String[] args) throws Exception { "
                        + body + " } }"));
    }

    private static LaunchedJvm startAndAwait(RunInput input) {
        LaunchedJvm run = Rig.start(input);
        Rig.until(() -> run.recording().output().text(), text -> text.contains("waiting"));
        Rig.untilMoreSamples(run, 2);
        return run;
    }

    private static void release(LaunchedJvm run) {
        run.standardInput().orElseThrow().accept("");
        assertThat(Rig.ending(run).exitCode()).as(Rig.ending(run).toString()).isZero();
    }

    @Test
    void nothingIsLoadedSetOrAllocatedInIt() throws IOException {
        LaunchedJvm run = startAndAwait(program("""
                java.io.ObjectInputFilter.Config.setSerialFilterFactory((first, second) -> second);
                System.setProperty("java.net.preferIPv4Stack", "true");
                System.out.println(java.net.InetAddress.getLoopbackAddress().getHostAddress());
                try (var socket = java.nio.channels.ServerSocketChannel.open(java.net.StandardProtocolFamily.INET6)) {
                    System.out.println("IPv6 is on");
                } catch (UnsupportedOperationException e) {}
                System.out.println(System.getProperty("java.rmi.server.hostname"));
                """ + WAIT)
                .with(RunInput.COLLECTOR, "serial")
                .withMoreFlags("-XX:-UseTLAB -Xlog:class+load:file=classes.txt"));
        Rig.until(() -> run.recording().has(Data.CODE_CACHE));
        Rig.untilMoreSamples(run, 2);
        double used = run.recording().samples().latest(Metric.HEAP_USED);
        Rig.untilMoreSamples(run, 5);
        assertThat(run.recording().samples().latest(Metric.HEAP_USED)).isEqualTo(used);
        release(run);
        assertThat(run.recording().output().text().lines()).containsExactly("127.0.0.1", "null", "waiting");
        assertThat(folder.resolve("classes.txt"))
                .content()
                .doesNotContain("gcworkbench", "java.rmi", "javax.management");
    }

    @Test
    void itRunsOnTheBaseModuleAloneAndCollectNowIsOurOwnStop() throws IOException {
        LaunchedJvm run = startAndAwait(program(WAIT).withMoreFlags("--limit-modules java.base"));
        Rig.until(run::diagnostics, Optional::isPresent).orElseThrow().collect();
        Recording recording = run.recording();
        Rig.until(() -> recording.gcEvents().collections().size(), count -> count > 0);
        release(run);
        assertThat(recording
                        .gcEvents()
                        .events(TimeRange.ALL, title -> title.cause().isRequest()))
                .isNotEmpty()
                .allMatch(event -> recording.ownStops().covering(event.range()).isPresent());
        assertThat(recording.jvm().version()).isPresent();
        assertThat(recording.jvm().chosenFlags()).isNotEmpty();
        assertThat(Figures.CPU_TIME.measured(recording)).isNotNegative();
    }

    @Test
    void withAttachingDisabledItHasNoCodeCacheAndNoCollectNow() throws IOException {
        LaunchedJvm run = startAndAwait(program(WAIT).withMoreFlags("-XX:+DisableAttachMechanism"));
        assertThat(run.diagnostics()).isEmpty();
        release(run);
        assertThat(run.recording().whyMissing(Data.CODE_CACHE).orElseThrow()).contains("attach");
        assertThat(run.recording().has(Data.HEAP)).isTrue();
        assertThat(run.recording().output().text().strip()).isEqualTo("waiting");
    }

    @Test
    void withNeitherCountersNorSocketItHasItsLogAndItsShutdownHooks() throws IOException {
        LaunchedJvm run = Rig.start(program(
                        "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(\"hook\"))); System.gc();"
                                + WAIT)
                .withMoreFlags("-XX:+DisableAttachMechanism -XX:-UsePerfData"));
        Rig.until(() -> run.recording().gcEvents().collections().size(), count -> count > 0);
        Rig.until(() -> run.recording().output().text(), text -> text.contains("waiting"));
        run.stop();
        assertThat(Rig.ending(run).outcome()).isEqualTo(Outcome.STOPPED);
        assertThat(run.recording().output().text()).endsWith("hook");
    }

    @Test
    @Tag("soak")
    void anAotCacheIsUsed() throws IOException {
        Optional<Jdk> jdk =
                Rig.jdks().stream().filter(found -> found.feature() >= 25).findFirst();
        assumeTrue(jdk.isPresent(), "There is no JDK 25");
        String cache = folder.resolve("javac.aot").toString();
        String main = "jdk.compiler/com.sun.tools.javac.Main";
        assertThat(Shell.run(jdk.get().tool("java").toString(), "-XX:AOTCacheOutput=" + cache, "-m", main, "--version")
                        .exitCode())
                .isZero();
        LaunchedJvm run =
                Rig.run(jdk.get(), "program -- -XX:AOTMode=on -XX:AOTCache=" + cache + " -m " + main + " --version");
        assertThat(Rig.ending(run).exitCode()).as(Rig.ending(run).toString()).isZero();
        assertThat(run.recording().output().text()).startsWith("javac").hasLineCount(1);
    }

    @ParameterizedTest
    @Tag("soak")
    @ValueSource(
            strings = {
                "serial",
                "parallel",
                "g1",
                "zgc",
                "shenandoah",
                "epsilon",
                "zgc 25",
                "shenandoah-generational 25"
            })
    void allocationIsDerivedOnEveryCollector(String collectorAndJdk) throws IOException {
        String[] words = (collectorAndJdk + " ").split(" ", -1);
        RunInput input = program(
                        "for (int i = 0; i < 600; i++) { for (int j = 0; j < 1024; j++) kept = new byte[1008]; Thread.sleep(3); }")
                .with(RunInput.COLLECTOR, words[0])
                .with(RunInput.JDK, words[1])
                .with(RunInput.HEAP, words[0].equals("epsilon") ? "700m" : "128m");
        assumeTrue(Rig.WORKBENCH.validate(input).problems().isEmpty(), "No JDK here has that");
        Recording recording = Rig.run(input).recording();
        assertThat(Figures.ALLOCATION_RATE.measured(recording)
                        * recording.measuredRange().length())
                .isCloseTo(600.0 * Unit.MIB, withinPercentage(15));
    }
}
