package gcworkbench.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.rules.Findings;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.jvm.launch.Terminal;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Ending;
import gcworkbench.model.setup.Jdk;
import gcworkbench.open.Opener;
import gcworkbench.plan.RunInput;
import gcworkbench.plan.RunLine;
import gcworkbench.product.Product;
import gcworkbench.protocol.Metric;
import gcworkbench.services.Workbench;
import gcworkbench.store.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.awaitility.core.ConditionTimeoutException;
import org.junit.jupiter.api.Named;

/** Runs real child JVMs from inside the test's JVM, in the home that the build sets for tests. */
public final class Rig {
    public static final Workbench WORKBENCH = new Workbench(Home.standard());
    public static final Duration PATIENCE = Duration.ofSeconds(90);

    private static final AtomicReference<LaunchedJvm> LAST_STARTED = new AtomicReference<>();

    private Rig() {}

    /** One of each feature release. */
    public static List<Jdk> jdks() {
        Set<Integer> seen = new HashSet<>();
        return WORKBENCH.jdks().all().stream()
                .filter(jdk -> seen.add(jdk.feature()))
                .toList();
    }

    public static Stream<Named<Jdk>> everyJdk() {
        return jdks().stream().map(jdk -> Named.of(jdk.label(), jdk));
    }

    /** From what would follow "gc-workbench run". */
    public static RunInput input(String options) {
        return RunLine.read(Product.COMMAND + " run " + options);
    }

    public static LaunchedJvm start(String options) {
        return start(input(options));
    }

    public static LaunchedJvm start(RunInput input) {
        LaunchedJvm run = WORKBENCH.start(WORKBENCH.validate(input).require(), Terminal.silent(Terminal.Input.TYPED));
        LAST_STARTED.set(run);
        return run;
    }

    public static LaunchedJvm run(String options) {
        return run(input(options));
    }

    public static LaunchedJvm run(Jdk jdk, String options) {
        return run(input(options).with(RunInput.JDK, jdk.home()));
    }

    public static LaunchedJvm run(RunInput input) {
        LaunchedJvm run = start(input.with(RunInput.CHECKPOINTS, "false"));
        ending(run);
        return run;
    }

    public static Ending ending(LaunchedJvm run) {
        try {
            return run.done()
                    .copy()
                    .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .join();
        } finally {
            run.stop();
        }
    }

    public static void until(Callable<Boolean> condition) {
        until(condition, holds -> holds);
    }

    /** If it waits in vain, it says which value it last saw, and how the last run that it started stands. */
    public static <T> T until(Callable<T> value, Predicate<T> isWanted) {
        try {
            return await().atMost(PATIENCE)
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(10))
                    .until(value, isWanted);
        } catch (ConditionTimeoutException e) {
            LaunchedJvm run = LAST_STARTED.get();
            throw new AssertionError(e.getMessage() + (run == null ? "" : describe(run)), e);
        }
    }

    private static String describe(LaunchedJvm run) {
        Recording recording = run.recording();
        return String.format(
                "%nThe last run, of %s, has %d samples and %d events, and is %s. It printed:%n%s",
                run.spec().subject(),
                recording.samples().size(),
                recording.gcEvents().size(),
                recording
                        .ending()
                        .map(ending -> "over: " + ending.sentence())
                        .orElse(run.isAnswering() ? "going on" : "not answering"),
                recording.output().text());
    }

    public static void untilMoreSamples(LaunchedJvm run, int more) {
        int wanted = run.recording().samples().size() + more;
        until(() -> run.recording().samples().size(), size -> size >= wanted);
    }

    public static void untilWorking(LaunchedJvm run) {
        until(() -> run.recording().samples().latest(Metric.WORK), work -> work > 0);
    }

    /** The children of a process whose command line has this text in it, such as a test's own folder. */
    public static Stream<ProcessHandle> childrenWith(ProcessHandle parent, String text) {
        return parent.children()
                .filter(child -> child.info().commandLine().orElse("").contains(text));
    }

    public static Path folder(LiveJvm run) {
        return run.folder().orElseThrow().path();
    }

    public static void signal(String name, long pid) {
        assertThat(Shell.run("kill", "-" + name, Long.toString(pid)).exitCode()).isZero();
    }

    /** A process that has ended counts as gone, even if no parent has reaped it yet. */
    public static boolean isRunning(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    public static Recording log(Path folder, String text) throws IOException {
        return Opener.openRecording(Files.writeString(folder.resolve("gc.log"), text))
                .recording();
    }

    public static List<String> findingIds(Recording recording) {
        return Findings.of(recording).raised().stream().map(Finding::id).toList();
    }
}
