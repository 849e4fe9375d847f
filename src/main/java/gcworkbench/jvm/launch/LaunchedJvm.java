package gcworkbench.jvm.launch;

import gcworkbench.jvm.Diagnostics;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.WorkloadControls;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Origin;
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
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run in progress, as its user sees it: a recording that fills, and controls. Any thread may call these; none blocks. */
public final class LaunchedJvm implements LiveJvm, WorkloadControls, Diagnostics {
    /** How long a child may take to stop by itself. */
    private static final long STOP_GRACE_MILLIS = 2000;

    private static final Set<LaunchedJvm> RUNNING = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(LaunchedJvm::stopAll, "Stop runs"));
    }

    /** An order for the child, numbered so that it can be repeated. */
    record Request(long number, ChildRequest order, String argument) {}

    private final RunSpec spec;
    private final RecordingWriter writer;
    private final Recording recording;
    private final BlockingDeque<Request> requests = new LinkedBlockingDeque<>();
    private final AtomicLong requestNumbers = new AtomicLong();
    private final CompletableFuture<Ending> done = new CompletableFuture<>();
    private final ExecutorService stdinWriter =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
    private volatile @Nullable RunFolder folder;
    private volatile @Nullable ChildProcess child;
    private volatile boolean stopping;
    private volatile boolean reachedLimit;
    private volatile boolean unreachable;
    private volatile boolean answering = true;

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
        done.complete(ending);
        // RMI ends the thread that it keeps for a child only once the stubs are collected, which in a quiet heap can
        // take hours.
        System.gc();
    }

    private static void stopAll() {
        List<LaunchedJvm> runs = List.copyOf(RUNNING);
        runs.forEach(LaunchedJvm::stop);
        CompletableFuture.allOf(runs.stream().map(run -> run.done).toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, 3 * STOP_GRACE_MILLIS, TimeUnit.MILLISECONDS)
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
        return answering;
    }

    @Override
    public boolean isStopping() {
        return stopping;
    }

    @Override
    public void pause() {
        request(ChildRequest.PAUSE, "");
    }

    @Override
    public void resume() {
        request(ChildRequest.CONTINUE, "");
    }

    @Override
    public void nextCollection() {
        request(ChildRequest.NEXT_GC, "");
    }

    @Override
    public void collect() {
        request(ChildRequest.COLLECT, "");
    }

    @Override
    public void setSpeed(double unitsPerSecond) {
        requests.removeIf(waiting -> waiting.order() == ChildRequest.SPEED);
        request(ChildRequest.SPEED, Double.toString(unitsPerSecond));
    }

    @Override
    public <T> void set(Param<T> liveParam, String text) {
        request(ChildRequest.SET, liveParam.name() + "=" + liveParam.write(liveParam.read(text)));
    }

    @Override
    public Optional<WorkloadControls> controls() {
        return spec.isProgram() ? Optional.empty() : Optional.of(this);
    }

    @Override
    public Optional<Diagnostics> diagnostics() {
        return Optional.of(this);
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
        stopping = true;
        ChildProcess process = child;
        if (process == null) {
            return;
        }
        requests.clear();
        request(ChildRequest.STOP, "");
        CompletableFuture.delayedExecutor(
                        recording.samples().size() == 0 ? 0 : STOP_GRACE_MILLIS, TimeUnit.MILLISECONDS)
                .execute(process::kill);
    }

    void stopAtLimit() {
        reachedLimit = true;
        stop();
    }

    void setUnreachable() {
        unreachable = true;
    }

    /** Whether the child was given up on before its workload had started. */
    boolean wasUnreachable() {
        return unreachable;
    }

    public boolean reachedLimit() {
        return reachedLimit;
    }

    void request(ChildRequest order, String argument) {
        requests.add(newRequest(order, argument));
    }

    Request newRequest(ChildRequest order, String argument) {
        return new Request(requestNumbers.incrementAndGet(), order, argument);
    }

    BlockingDeque<Request> requests() {
        return requests;
    }

    void setFolder(RunFolder made) {
        folder = made;
    }

    void setChild(ChildProcess started) {
        child = started;
        if (stopping) {
            started.kill();
        }
    }

    void setAnswering(boolean answered) {
        answering = answered;
    }
}
