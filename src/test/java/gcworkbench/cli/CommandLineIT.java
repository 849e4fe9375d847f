package gcworkbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.store.HistoryEntry;
import gcworkbench.store.Home;
import gcworkbench.store.RunStore;
import gcworkbench.store.run.RunFiles;
import gcworkbench.testing.MadeUpRun;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged jar, as a script would use it: no display and no terminal. */
class CommandLineIT {
    private static final String BRIEF = "run gc-old 1 1 1 1 50 --heap 32m";
    private static final String ENDLESS = "run gc-old --size 5 --steps 2000000000 --heap 64m --speed 100";

    @TempDir
    Path folder;

    private final List<Process> endless = new ArrayList<>();

    /** A test that fails must not leave an endless run behind. */
    @AfterEach
    void endWorkbenches() {
        endless.forEach(Process::destroyForcibly);
    }

    private Shell.Result inFolder(String arguments) {
        return Shell.run(Shell.workbench(arguments).directory(folder.toFile()), "");
    }

    private static String outcome(Shell.Result result) {
        return result.json().get("outcome").getAsString();
    }

    @Test
    void runShowAndExportAgree() throws IOException {
        Shell.Result run = inFolder(BRIEF + " --gc serial --json --out 'my run.gcrun'");
        JsonObject json = run.json();
        assertThat(run.exitCode()).isZero();
        assertThat(json.keySet())
                .contains("scenario", "outcome", "jvm", "samples", "pauses", "stalls", "results", "checks", "findings");
        assertThat(json.getAsJsonObject("jvm").get("collector").getAsString()).isEqualTo("serial");
        assertThat(json.getAsJsonObject("results").get("checksum").toString()).isEqualTo("5000100");
        assertThat(inFolder("show 'my run.gcrun' --json").json()).isEqualTo(json);

        for (String export : List.of("a.png", "a.svg", "a.csv --events")) {
            assertThat(inFolder("export 'my run.gcrun' --to " + export)).isEqualTo(new Shell.Result(0, "", ""));
        }
        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth()).isEqualTo(2400);
        assertThat(Files.readAllLines(folder.resolve("a.csv")))
                .filteredOn(row -> !row.contains(",safepoint,"))
                .hasSize(1 + json.getAsJsonObject("pauses").get("count").getAsInt());
    }

    @Test
    void whatALogCannotTellIsNull() throws IOException {
        Files.writeString(
                folder.resolve("z.log"), "[1.2s][info][gc] GC(0) Garbage Collection (Warmup) 208M(20%)->164M(16%)\n");
        JsonObject json = inFolder("show z.log --json").json();
        assertThat(Stream.of(
                        json.get("scenario"),
                        json.get("outcome"),
                        json.get("samples"),
                        json.getAsJsonObject("pauses").get("count")))
                .allMatch(JsonElement::isJsonNull);
        assertThat(json.getAsJsonObject("jvm").get("collector").getAsString()).isEqualTo("zgc");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--version|0|GC Workbench 1.",
                "--help|0|min-heap",
                "run heap-sampling --help|0|--tolerance",
                "list --json|0|\"classroom\"",
                "jdks --json|0|\"serial\"",
                "completion|0|--num-classes",
                "run gc-old --steps 1.000|2|ambiguous",
                "run gc-old 1 2 3|2|all 5 numbers",
                "run gc-olde|2|gc-old",
                "run gc-old --out /no/such/folder/x.gcrun|2|does not exist",
                "run gc-old --out gc.log|2|must end in .gcrun",
                "run gc-old -Xmx1g|2|-J-Xmx1g",
                "compare gc-old --vary nonsense=1,2|2|no parameter",
                "run gc-old -J-XX:+Nonsense|1|Unrecognized VM option",
                "run klass-interleave -n 1 -J-XX:+DisableExplicitGC|1|A check failed",
                "show no-such-file|1|does not exist",
                "open|1|needs a display"
            })
    void exitCodesAndMessages(String arguments, int exitCode, String words) {
        Shell.Result result = inFolder(arguments);
        assertThat(result.exitCode()).as(result.err()).isEqualTo(exitCode);
        assertThat(exitCode == 0 ? result.out() : result.err()).contains(words).doesNotContain("\tat ");
    }

    @Test
    void theCommandLineThatVerbosePrintsRunsByItself() {
        List<String> told = inFolder(BRIEF + " --verbose").err().lines().toList();
        assertThat(told)
                .anyMatch(line -> line.endsWith("Phase: Steady state"))
                .anyMatch(line -> line.contains("GC 0: young"));
        assertThat(Shell.run(new ProcessBuilder(ShellWords.split(told.get(0))).directory(folder.toFile()), "")
                        .out())
                .contains("5,000,100", "pass: ");
    }

    @Tag("soak")
    @Test
    void autoYesWaitsAtEachCheckpoint() {
        Shell.Result result = inFolder("run klass-interleave -n 1 -c 1 -y --json");
        assertThat(result.err().lines().filter(line -> line.startsWith("Checkpoint: ")))
                .hasSize(2);
        assertThat(outcome(result)).isEqualTo("finished");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void onATerminalThereIsProgressAndEnterContinues() throws IOException {
        assumeTrue(Files.exists(Path.of("/usr/bin/script")), "There is nothing to make a terminal with");
        Path screen = folder.resolve("screen.txt");
        String command = ShellWords.join(
                Shell.workbench("run klass-interleave -n 100 -c 2 --speed 8").command());
        Process terminal = new ProcessBuilder("/usr/bin/script", "-qefc", command, screen.toString()).start();
        for (int checkpoint = 1; checkpoint <= 2; checkpoint++) {
            int wanted = checkpoint;
            Rig.until(() -> Files.exists(screen) && Files.readString(screen).split("Press Enter", -1).length > wanted);
            terminal.getOutputStream().write('\n');
            terminal.getOutputStream().flush();
        }
        Shell.Result result = Shell.finish(terminal);
        assertThat(result.exitCode()).isZero();
        assertThat(result.out()).contains("\rFill · ", "pass: ");
    }

    @Test
    void aProgramKeepsItsOwnStreams() throws IOException {
        Files.writeString(
                folder.resolve("Echo.java"),
                "class Echo { public static void main(String[] a) throws Exception { System.in.transferTo(System.out); } }");
        Shell.Result result =
                Shell.run(Shell.workbench("run program -- Echo.java").directory(folder.toFile()), "in and out");
        assertThat(result.out()).isEqualTo("in and out");
        assertThat(result.err()).contains("exited with code 0");
    }

    @Test
    void compareRunsVariantsAndComparesFiles() throws IOException {
        JsonArray variants = inFolder("compare gc-old 1 1 1 1 50 --gc serial,serial --repeat 1 --json --to table.md")
                .json()
                .getAsJsonArray("variants");
        assertThat(variants.asList())
                .extracting(variant -> variant.getAsJsonObject().get("verdict").getAsString())
                .containsExactly("baseline", "no-verdict");
        assertThat(variants.get(1).getAsJsonObject().get("reason").getAsString())
                .contains("3 or more runs");
        assertThat(variants.get(1)
                        .getAsJsonObject()
                        .getAsJsonObject("workPerSecond")
                        .get("median")
                        .getAsDouble())
                .isPositive();
        assertThat(folder.resolve("table.md")).content().startsWith("|  | serial | serial \\#2 |");

        Path run = MadeUpRun.write(folder, 10).path();
        assertThat(inFolder("compare " + Shell.quoted(run) + " " + Shell.quoted(run.resolve(RunFiles.GC_LOG)))
                        .out())
                .contains("Pause p99", "Flags");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void oddPathsLocalesProxiesAndVariablesChangeNothingAndTwoWorkbenchesShareAHome() throws IOException {
        String odd =
                "-Duser.language=de -Duser.country=DE -DsocksProxyHost=127.0.0.1 -DsocksProxyPort=9 -DsocksNonProxyHosts= ";
        List<Process> both = new ArrayList<>();
        for (int index = 0; index < 2; index++) {
            // The shell makes the name, so that it does not depend on the locale that the tests run in.
            List<String> command = new ArrayList<>(List.of(
                    "sh",
                    "-c",
                    "export GC_WORKBENCH_HOME=\"$(printf 'h\\303\\264me with spaces')\"; exec \"$@\"",
                    "sh"));
            command.addAll(Shell.workbench(odd + BRIEF + " --json").command());
            ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
            builder.environment().putAll(Map.of("LC_ALL", "C.UTF-8", "JAVA_TOOL_OPTIONS", "-XX:+UseParallelGC"));
            both.add(builder.start());
        }
        for (Shell.Result result : both.stream().map(Shell::finish).toList()) {
            assertThat(result.exitCode()).as(result.err()).isZero();
            assertThat(result.err()).contains("hôme with spaces");
            assertThat(result.json().getAsJsonObject("jvm").get("collector").getAsString())
                    .isNotEqualTo("parallel");
            assertThat(result.json().getAsJsonObject("pauses").get("totalMs").getAsDouble())
                    .isPositive();
        }
    }

    /** Starts a workbench in a home of its own, and waits until its child has been sampled for a while. */
    private Process startEndless(ProcessBuilder builder) throws IOException {
        builder.environment().put(Home.VARIABLE, folder.toString());
        Process workbench = builder.start();
        endless.add(workbench);
        Rig.until(() -> runs().size() == 1
                && runs().get(0).folder().resolve(RunFiles.SAMPLES).toFile().length() > 2000);
        return workbench;
    }

    private List<HistoryEntry> runs() throws IOException {
        return new RunStore(new Home(folder)).list(10);
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @ValueSource(strings = {"INT", "TERM"})
    void ctrlCStopsTheRunAndStillReportsIt(String signal) throws IOException {
        // A process that was started in the background ignores SIGINT, and so do its descendants.
        assumeFalse(
                signal.equals("INT")
                        && Shell.run("sh", "-c", "kill -INT $$; exit 0").exitCode() == 0,
                "SIGINT is ignored here");
        Process workbench = startEndless(Shell.workbench(ENDLESS + " --json"));
        long child = Rig.childrenWith(workbench.toHandle(), "-Xlog")
                .findFirst()
                .orElseThrow()
                .pid();

        Rig.signal(signal, workbench.pid());
        assertThat(outcome(Shell.finish(workbench))).isEqualTo("stopped");
        assertThat(Rig.isRunning(child)).isFalse();
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @ValueSource(strings = {ENDLESS, "run program --heap 16m -- Full.java"})
    void aKilledWorkbenchTakesItsChildAlongAndLeavesARunThatOpens(String arguments) throws IOException {
        Files.writeString(folder.resolve("Full.java"), """
                class Full { static Object kept; public static void main(String[] a) throws Exception {
                    Thread.sleep(1500); java.io.FileOutputStream flag = new java.io.FileOutputStream("full"); flag.write(0);
                    while (true) try { kept = new Object[] {kept}; } catch (OutOfMemoryError e) { flag.write(0); Thread.sleep(600_000); } } }""");
        Process workbench = startEndless(Shell.workbench(arguments).directory(folder.toFile()));
        Rig.until(() ->
                arguments.equals(ENDLESS) || folder.resolve("full").toFile().length() > 1);
        long child = Rig.childrenWith(workbench.toHandle(), "-Xlog")
                .findFirst()
                .orElseThrow()
                .pid();
        assertThat(runs().get(0).run().orElseThrow().ending()).isEmpty();
        workbench.destroyForcibly();

        Rig.until(() -> !Rig.isRunning(child));
        Shell.Result shown =
                Shell.runWorkbench("show --json " + Shell.quoted(runs().get(0).folder()));
        assertThat(outcome(shown)).isEqualTo("interrupted");
        assertThat(shown.json().get("samples").getAsInt()).isGreaterThan(3);
    }

    /** A limit on the size of files makes writes fail as a full disk does, and needs no privileges. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFullDiskEndsTheRunWithTheDataSoFar() throws IOException {
        Rig.WORKBENCH.launcher().jars().unpack(Set.of());
        List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 12; exec \"$@\"", "sh"));
        command.addAll(Shell.workbench(ENDLESS + " --json").command());
        Shell.Result result = Shell.run(new ProcessBuilder(command), "");
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(outcome(result)).isEqualTo("interrupted");
        assertThat(result.err()).contains("could no longer be recorded", "File too large");
        assertThat(result.json().get("samples").getAsInt()).isPositive();
    }
}
