package gcworkbench.suite;

import gcworkbench.analysis.rules.Findings;
import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.model.Recording;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.open.Opener;
import gcworkbench.plan.RunInput;
import gcworkbench.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** One program of the suite, run on one JVM. */
record SuiteRun(Recording recording, Path log) {
    private static final Path SOURCES =
            Path.of("src/test/java/gcworkbench/suite/programs").toAbsolutePath();
    private static final Path FOLDER = Path.of("target/suite").toAbsolutePath();
    private static boolean compiled;

    /** The workbench cannot launch JDK 8, so that runs by itself, from JAVA8_HOME, and only its log is read. */
    static Optional<String> home(int feature) {
        return feature == 8
                ? Optional.ofNullable(System.getenv("JAVA8_HOME"))
                : Rig.jdks().stream()
                        .filter(jdk -> jdk.feature() == feature)
                        .map(jdk -> jdk.home())
                        .findFirst();
    }

    static SuiteRun of(SuiteProgram program, SuiteJvm jvm, List<String> moreFlags)
            throws IOException, InterruptedException {
        List<String> flags = Stream.of(jvm.flags(), program.flags(), moreFlags)
                .flatMap(List::stream)
                .toList();
        List<String> arguments = new ArrayList<>(
                List.of("-cp", classes().toString(), "gcworkbench.suite.programs." + program.className()));
        if (program == SuiteProgram.JAVAC) {
            arguments.addAll(List.of(
                    SOURCES.toString(),
                    Files.createDirectories(FOLDER.resolve("javac")).toString()));
        } else if (program == SuiteProgram.TIGHT_HEAP) {
            // A concurrent collector cannot go on at all in a heap as full as the others can.
            arguments.add(jvm.isConcurrent() ? "48000" : "53000");
        }
        String home = home(jvm.feature()).orElseThrow();
        if (jvm.feature() == 8) {
            return onJdk8(home, flags, arguments);
        }
        LaunchedJvm run = Rig.run(Rig.input("program --duration 45s")
                .with(RunInput.JDK, home)
                .with(RunInput.FLAGS, ShellWords.join(flags))
                .with(RunInput.ARGUMENTS, ShellWords.join(arguments)));
        return new SuiteRun(run.recording(), Rig.folder(run).resolve("gc.log"));
    }

    private static SuiteRun onJdk8(String home, List<String> flags, List<String> arguments)
            throws IOException, InterruptedException {
        Path log = FOLDER.resolve("jdk8.log");
        List<String> command = new ArrayList<>(List.of(
                Path.of(home, "bin", "java").toString(),
                "-Xloggc:" + log,
                "-XX:+PrintGCDetails",
                "-XX:+PrintTenuringDistribution",
                "-XX:+PrintGCApplicationStoppedTime"));
        command.addAll(flags);
        command.addAll(arguments);
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        if (!process.waitFor(Rig.PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
            process.destroyForcibly().waitFor();
        }
        return new SuiteRun(Opener.openRecording(log).recording(), log);
    }

    private static synchronized Path classes() throws IOException {
        Path classes = Files.createDirectories(FOLDER.resolve("classes"));
        if (!compiled) {
            try (Stream<Path> sources = Files.list(SOURCES)) {
                String[] options = Stream.concat(
                                Stream.of("--release", "8", "-Xlint:-options", "-proc:none", "-d", classes.toString()),
                                sources.map(Path::toString))
                        .toArray(String[]::new);
                if (ToolProvider.getSystemJavaCompiler().run(System.in, System.out, System.err, options) != 0) {
                    throw new IOException("The suite's programs do not compile.");
                }
            }
            compiled = true;
        }
        return classes;
    }

    static List<String> causes(Recording recording) {
        return Findings.of(recording).problems().stream()
                .map(problem -> problem.cause().id())
                .toList();
    }

    static boolean isJudgedRightly(SuiteProgram program, Recording recording) {
        return program.isJudgedRightly(causes(recording), Rig.findingIds(recording));
    }

    Recording logAlone() throws IOException {
        return Opener.openRecording(log).recording();
    }

    /** The findings that only the run or only its log gives. No log has the process's memory, and not every one shows an error that ended the run. */
    List<String> disagreements() throws IOException {
        List<String> ofRun = Rig.findingIds(recording);
        List<String> ofLog = Rig.findingIds(logAlone());
        return Stream.concat(ofRun.stream(), ofLog.stream())
                .filter(id -> ofRun.contains(id) != ofLog.contains(id))
                .filter(id -> !id.endsWith("-memory-growth"))
                .filter(id -> !(id.equals("out-of-memory") && recording.info().ranOutOfMemory()))
                .toList();
    }
}
