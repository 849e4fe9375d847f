package gcworkbench.jvm.launch;

import gcworkbench.model.Recording;
import gcworkbench.model.run.Annotations;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.RunInfo;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.protocol.ChildRequest;
import gcworkbench.store.run.RunFolder;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run in progress, as its user sees it: a recording that fills, and controls. Any thread may call these; none blocks. */
public final class LaunchedJvm {
    /** How long a child may take to stop by itself. */
    private static final long STOP_GRACE_MILLIS = 2000;

    private static final Set<LaunchedJvm> RUNNING = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(LaunchedJvm::stopAll, "Stop runs"));
    }

    /** An order for the child, numbered so that it can be repeated. */
    record Request(long number, ChildRequest order, String argument) {}

    private final RunSpec spec;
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
        recording = Recording.ofRun(new RunInfo(
                spec,
                new RunInfo.ScenarioLabels(about.title(), about.unit(), about.units(), about.subject()),
                List.of(),
                Instant.now().toString(),
                Stream.of("os.name", "os.version", "os.arch")
                        .map(System::getProperty)
                        .collect(Collectors.joining(" ")),
                ChildProcess.ignoredVariables(),
                null,
                Annotations.NONE));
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
        recording.end(ending);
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

    public Recording recording() {
        return recording;
    }

    /** Completes once the child has gone and the folder is whole. */
    public CompletableFuture<Ending> done() {
        return done;
    }

    /** Empty until the folder is made, and if it cannot be. */
    public Optional<RunFolder> folder() {
        return Optional.ofNullable(folder);
    }

    public Optional<Long> pid() {
        return Optional.ofNullable(child).map(ChildProcess::pid);
    }

    /** False while polls go unanswered. */
    public boolean isAnswering() {
        return answering;
    }

    public boolean isStopping() {
        return stopping;
    }

    public void pause() {
        request(ChildRequest.PAUSE, "");
    }

    public void resume() {
        request(ChildRequest.CONTINUE, "");
    }

    public void nextCollection() {
        request(ChildRequest.NEXT_GC, "");
    }

    public void collect() {
        request(ChildRequest.COLLECT, "");
    }

    /** 0 is unlimited. */
    public void setSpeed(double unitsPerSecond) {
        requests.removeIf(waiting -> waiting.order() == ChildRequest.SPEED);
        request(ChildRequest.SPEED, Double.toString(unitsPerSecond));
    }

    /** Throws {@link BadValueException} if the text is no valid value. */
    public <T> void set(Param<T> liveParam, String text) {
        request(ChildRequest.SET, liveParam.name() + "=" + liveParam.write(liveParam.read(text)));
    }

    /** Sends a line to a program's standard input. */
    public void type(String line) {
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
