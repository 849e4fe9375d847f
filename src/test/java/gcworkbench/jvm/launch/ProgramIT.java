package gcworkbench.jvm.launch;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.figures.Figures;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.Jdk;
import gcworkbench.plan.RunInput;
import gcworkbench.store.Home;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs that were not written for the workbench. */
class ProgramIT {
    @TempDir
    Path folder;

    private RunInput program(String body) throws IOException {
        Path source = Files.writeString(
                folder.resolve("My program.java"),
                "package p;\n// class Decoy\npublic class Own { public static void main(String[] args) throws Exception { "
                        + body + " } }");
        return RunInput.ofProgram(source);
    }

    @ParameterizedTest
    @MethodSource("gcworkbench.testing.Rig#everyJdk")
    void itsOutputLoggingJmxAndLastThreadAreLeftAlone(Jdk jdk) throws IOException {
        Files.writeString(folder.resolve("data.txt"), "from the folder");
        RunInput draft = program("""
                System.setProperty("java.util.logging.manager", Manager.class.getName());
                System.out.println(java.util.logging.LogManager.getLogManager() instanceof Manager);
                System.out.println(javax.management.MBeanServerFactory.findMBeanServer(null).size());
                var own = javax.management.remote.JMXConnectorServerFactory.newJMXConnectorServer(
                        new javax.management.remote.JMXServiceURL("rmi", "127.0.0.1", 0), null, java.lang.management.ManagementFactory.getPlatformMBeanServer());
                own.start();
                try (var client = javax.management.remote.JMXConnectorFactory.connect(own.getAddress())) {
                    System.out.println(client.getMBeanServerConnection().getMBeanCount() > 10);
                }
                own.stop();
                System.out.println(java.nio.file.Files.readString(java.nio.file.Path.of("data.txt")) + " " + args[0]);
                new Thread(() -> { System.gc(); System.out.println("last thread"); }).start();
                } public static class Manager extends java.util.logging.LogManager {
                """);
        LaunchedJvm run = Rig.run(draft.with(RunInput.JDK, jdk.home())
                .with(RunInput.ARGUMENTS, "-Xlog:disable " + draft.text(RunInput.ARGUMENTS) + " '-a b'"));

        assertThat(run.recording().output().text().lines())
                .containsExactly("true", "0", "true", "from the folder -a b", "last thread");
        assertThat(Rig.ending(run).exitCode()).isZero();
        assertThat(run.recording()
                        .gcEvents()
                        .events(TimeRange.ALL, title -> title.cause().isRequest()))
                .hasSize(1);
        assertThat(run.recording().info().launch().orElseThrow().command())
                .as("javac is not in this JVM")
                .contains("p.Own");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("data.txt", "My program.java");
    }

    @Test
    void aProgramThatExitsAtOnceHasItsRunTimeAndItsExitCode() throws IOException {
        LaunchedJvm run = Rig.run(program("System.out.println(\"no java.lang.OutOfMemoryError\"); System.exit(130);"));
        assertThat(Rig.ending(run).sentence()).contains("exited with code 130");
        assertThat(Figures.WORK_RATE.measured(run.recording())).isPositive();
        assertThat(run.recording().clock().isKnown()).isTrue();
        assertThat(run.recording().results().failedChecks()).hasSize(1);
    }

    @Test
    void haltingWithTheCodeOfASignalIsStillAnExit() throws IOException {
        assertThat(Rig.ending(Rig.run(program("Runtime.getRuntime().halt(137);")))
                        .sentence())
                .contains("exited with code 137");
    }

    @ParameterizedTest
    @CsvSource({
        "run program -- Nowhere.java, Nowhere.java",
        "compare program --gc serial --folder nowhere -- Main, nowhere"
    })
    void aMissingFileIsWrongUsageAndLeavesNoRun(String arguments, String name) {
        ProcessBuilder builder = Shell.workbench(arguments);
        builder.environment().put(Home.VARIABLE, folder.toString());
        Shell.Result result = Shell.run(builder, "");
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(name);
        assertThat(new Home(folder).runs()).doesNotExist();
    }

    @Test
    void aMissingJarLeavesNoRunInTheWindowEither() {
        LaunchedJvm run = Rig.run(RunInput.ofProgram(folder.resolve("gone.jar")));
        assertThat(Rig.ending(run).sentence()).contains("There is no file", "gone.jar");
        assertThat(run.folder()).isEmpty();
    }

    @Test
    void typedLinesReachItsStandardInput() throws IOException {
        LaunchedJvm run = Rig.start(
                program("System.in.read(); System.out.print(new java.util.Scanner(System.in).nextLine().length());"));
        Rig.untilMoreSamples(run, 2);
        run.standardInput().orElseThrow().accept("");
        run.standardInput().orElseThrow().accept("four");
        Rig.ending(run);
        assertThat(run.recording().output().text().strip()).isEqualTo("4");
    }

    @Test
    void runningOutOfMemoryEndsIt() throws IOException {
        LaunchedJvm run =
                Rig.run(program("while (true) { kept = new Object[] {kept, new byte[4000]}; } } static Object kept; {")
                        .with(RunInput.HEAP, "16m"));
        assertThat(Rig.ending(run).outcome()).as(Rig.ending(run).toString()).isEqualTo(Outcome.OUT_OF_MEMORY);
    }

    @Test
    void itsErrorOutputBeginsWithTheErrorAndNotWithItsChatter() throws IOException {
        Ending ending = Rig.ending(
                Rig.run(program("for (int i = 0; i < 30; i++) System.err.println(i); Integer.parseInt(\"x\");")));
        assertThat(ending.errorOutput()).startsWith("Exception in thread \"main\" java.lang.NumberFormatException");
    }

    @Test
    void compileErrorsAndAMissingClassAreShownAsTheyAre() throws IOException {
        Ending broken = Rig.ending(Rig.run(program("int x = \"text\";")));
        assertThat(broken.outcome()).isEqualTo(Outcome.FAILED_TO_START);
        assertThat(broken.errorOutput()).contains("incompatible types", "int x = \"text\";");
        Ending missing = Rig.ending(Rig.run("program -- NoSuchClass"));
        assertThat(missing.outcome()).isEqualTo(Outcome.FAILED_TO_START);
        assertThat(missing.errorOutput()).contains("NoSuchClass");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void stopEndsItsChildProcessesEvenIfTheyIgnoreSigterm() throws IOException {
        LaunchedJvm run = Rig.start(
                program(
                        "Process child = new ProcessBuilder(\"sh\", \"-c\", \"trap '' TERM; echo $$; exec sleep 600\").inheritIO().start(); child.waitFor();"));
        Rig.until(() -> run.recording().output().text().endsWith("\n"));
        long grandchild = Long.parseLong(run.recording().output().text().strip());
        run.stop();
        assertThat(Rig.ending(run).outcome()).isEqualTo(Outcome.STOPPED);
        Rig.until(() -> !Rig.isRunning(grandchild));
    }

    @Test
    void theJdksCompilerRunsAsAModule() throws IOException {
        Files.writeString(folder.resolve("Empty.java"), "class Empty {}");
        LaunchedJvm run = Rig.run(
                "program --folder " + Shell.quoted(folder) + " -- -m jdk.compiler/com.sun.tools.javac.Main Empty.java");
        assertThat(folder.resolve("Empty.class")).exists();
        assertThat(Figures.WORK_RATE.measured(run.recording())).isPositive();
    }
}
