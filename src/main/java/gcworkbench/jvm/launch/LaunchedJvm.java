package gcworkbench.jvm.launch;

import static java.util.Objects.requireNonNull;

import gcworkbench.jvm.AllocationControls;
import gcworkbench.jvm.DiagnosticCommands;
import gcworkbench.jvm.Diagnostics;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.WorkloadControls;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Origin;
import gcworkbench.model.run.OwnStop;
import gcworkbench.model.run.RunInfo;
import gcworkbench.model.run.ScenarioLabels;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.protocol.ChildRequest;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.RunReader;
import gcworkbench.workload.Description;
import gcworkbench.workload.Param;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A JVM that the workbench has started: its recording and its controls. Any thread may call these methods, and none blocks. */
public final class LaunchedJvm implements LiveJvm, WorkloadControls, Diagnostics {
    private static final Set<LaunchedJvm> RUNNING = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(LaunchedJvm::stopAll, "Stop runs"));
    }

    private final RunSpec spec;
    private final RecordingWriter writer;
    private final Recording recording;
    private final RequestQueue requests = new RequestQueue();
    private final AtomicReference<RunState> state = new AtomicReference<>(RunState.STARTING);
    private final CompletableFuture<Ending> done = new CompletableFuture<>();
    private final ExecutorService stdinWriter =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
    private volatile @Nullable RunFolder folder;
    private volatile @Nullable ChildProcess child;
    private volatile @Nullable Attachment attachment;
    private volatile @Nullable AllocationControls allocations;

    private LaunchedJvm(RunSpec spec) {
        this.spec = spec;
        Description about = Catalogue.describe(spec.scenario());
        writer = RunReader.writerFor(new RunInfo(new Origin.Launched(
                spec,
                new ScenarioLabels(about.title(), about.unit(), about.units(), about.subject()),
                List.of(),
                Instant.now(),
                Stream.of("os.name", "os.version", "os.arch")
                        .map(System::getProperty)
                        .collect(Collectors.joining(" ")),
                ChildProcess.ignoredVariables())));
        recording = writer.recording();
    }

    /** The run's folder is made in {@code parent}. */
    static LaunchedJvm start(ChildLauncher launcher, RunSpec spec, Terminal terminal, Path parent) {
        LaunchedJvm run = new LaunchedJvm(spec);
        RUNNING.add(run);
        Thread thread = new Thread(
                () -> run.finish(new RunDriver(launcher, run, terminal).run(parent)), "Run " + spec.scenario());
        thread.setDaemon(true);
        thread.start();
        return run;
    }

    private void finish(Ending ending) {
        writer.end(ending);
        RUNNING.remove(this);
        child = null;
        attachment = null;
        allocations = null;
        done.complete(ending);
    }

    private static void stopAll() {
        List<LaunchedJvm> runs = List.copyOf(RUNNING);
        runs.forEach(LaunchedJvm::stop);
        CompletableFuture.allOf(runs.stream().map(run -> run.done).toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, 3 * ChildProcess.STOP_GRACE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    public RunSpec spec() {
        return spec;
    }

    @Override
    public Recording recording() {
        return recording;
    }

    @Override
    public CompletableFuture<Ending> done() {
        return done;
    }

    @Override
    public Optional<RunFolder> folder() {
        return Optional.ofNullable(folder);
    }

    @Override
    public Optional<Long> pid() {
        return Optional.ofNullable(child).map(ChildProcess::pid);
    }

    @Override
    public boolean isAnswering() {
        return state() != RunState.NOT_ANSWERING;
    }

    @Override
    public boolean isStopping() {
        return state().isStopped();
    }

    @Override
    public void pause() {
        requests.add(ChildRequest.PAUSE, "");
    }

    @Override
    public void resume() {
        requests.add(ChildRequest.CONTINUE, "");
    }

    @Override
    public void nextCollection() {
        requests.add(ChildRequest.NEXT_GC, "");
    }

    @Override
    public void collect() {
        Attachment attached = attachment;
        if (!spec.isProgram()) {
            requests.add(ChildRequest.COLLECT, OwnStop.Reason.COLLECTION.name());
        } else if (attached != null) {
            attached.commands().collect();
        }
    }

    @Override
    public Optional<DiagnosticCommands> commands() {
        return Optional.ofNullable(attachment)
                .filter(attached -> attached.jvm().isConnected())
                .map(Attachment::commands);
    }

    @Override
    public void setSpeed(double unitsPerSecond) {
        requests.add(ChildRequest.SPEED, Double.toString(unitsPerSecond));
    }

    @Override
    public <T> void set(Param<T> liveParam, String text) {
        requests.add(ChildRequest.SET, liveParam.name() + "=" + liveParam.write(liveParam.read(text)));
    }

    @Override
    public Optional<WorkloadControls> controls() {
        return spec.isProgram() ? Optional.empty() : Optional.of(this);
    }

    @Override
    public Optional<Diagnostics> diagnostics() {
        return spec.isProgram() && commands().isEmpty() ? Optional.empty() : Optional.of(this);
    }

    @Override
    public Optional<Consumer<String>> standardInput() {
        return spec.isProgram() ? Optional.of(this::type) : Optional.empty();
    }

    RecordingWriter writer() {
        return writer;
    }

    private void type(String line) {
        stdinWriter.execute(() -> {
            try {
                ChildProcess process = child;
                if (process != null) {
                    process.type(line);
                }
            } catch (IOException e) {
                // The program has ended, or closed its input.
            }
        });
    }

    /** Asks the child to stop, and kills it if it does not. */
    @Override
    public void stop() {
        stop(RunState.STOPPED_BY_USER);
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    void stop(RunState reason) {
        RunState before = moveTo(reason);
        ChildProcess process = child;
        Attachment attached = attachment;
        if (process == null || before.isStopped()) {
            return;
        } else if (attached == null || before == RunState.STARTING) {
            process.killAfter(0);
            return;
        }
        attached.finishCommands().thenRun(() -> {
            requests.add(ChildRequest.STOP, "");
            process.killAfter(ChildProcess.STOP_GRACE_MILLIS);
        });
    }

    /** Whether it was its duration that stopped the run. */
    public boolean reachedLimit() {
        return state() == RunState.STOPPED_AT_LIMIT;
    }

    RunState state() {
        return requireNonNull(state.get());
    }

    /** Returns the state before. */
    RunState moveTo(RunState next) {
        return requireNonNull(state.getAndUpdate(current -> current.moveTo(next)));
    }

    RequestQueue requests() {
        return requests;
    }

    void setFolder(RunFolder made) {
        folder = made;
    }

    @Override
    public Optional<AllocationControls> allocations() {
        return commands().map(any -> allocations);
    }

    void setAllocations(AllocationControls controls) {
        allocations = controls;
    }

    void setAttachment(Attachment attached) {
        attachment = attached;
    }

    void setChild(ChildProcess started) {
        child = started;
        if (isStopping()) {
            started.kill();
        }
    }
}
