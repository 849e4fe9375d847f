package gcworkbench.jvm.watch;

import static java.util.Objects.requireNonNull;

import gcworkbench.jvm.AllocationControls;
import gcworkbench.jvm.Diagnostics;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.RunRecorder;
import gcworkbench.jvm.WorkloadControls;
import gcworkbench.jvm.watch.source.WatchSource;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.columns.ChunkFile;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.run.RunInfo;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.Home;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.RunReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A JVM that the workbench did not start, being recorded on a thread of its own. Stopping only detaches from it. */
public final class WatchedJvm implements LiveJvm {
    private static final System.Logger LOG = System.getLogger(WatchedJvm.class.getName());

    /** A shorter silence is an ordinary pause. */
    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** How long quitting waits for a heap dump or the like, before it detaches without it. */
    private static final long QUIT_PATIENCE_SECONDS = 20;

    private final WatchSource source;
    private final RecordingWriter writer;
    private final CompletableFuture<Ending> done = new CompletableFuture<>();
    private final CompletableFuture<Boolean> begun = new CompletableFuture<>();
    private final Thread quitHook = new Thread(this::detachAndWait, "Detach");
    private final Semaphore wakeUp = new Semaphore(0);
    private volatile @Nullable RunFolder folder;
    private volatile boolean stopping;
    private volatile boolean hurried;
    private volatile boolean answering = true;
    private boolean detached;

    private WatchedJvm(WatchSource source) {
        this.source = source;
        writer = RunReader.writerFor(new RunInfo(source.origin()));
    }

    /** Blocks until the JVM has been polled once. The run's folder is made in {@code parent}, unless the JVM cannot be watched. */
    public static WatchedJvm start(WatchTarget target, Path parent) throws IOException {
        WatchedJvm jvm;
        try {
            jvm = new WatchedJvm(target.connect());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Connecting was interrupted.");
        }
        Runtime.getRuntime().addShutdownHook(jvm.quitHook);
        Thread thread = new Thread(() -> jvm.finish(jvm.run(parent)), "Watch " + target.label());
        thread.setDaemon(true);
        thread.start();
        CompletableFuture.anyOf(jvm.begun, jvm.done).join();
        return jvm;
    }

    private Ending run(Path parent) {
        try {
            RunFolder made = new RunFolder(Home.newFolder(parent, "watch"));
            Closeable lock = made.lock();
            try (lock) {
                made.writeInfo(recording().info());
                folder = made;
                Ending ending = record(made);
                made.writeInfo(recording().info().with(ending));
                return ending;
            }
        } catch (IOException e) {
            return couldNotRecord(e);
        } catch (UncheckedIOException e) {
            return couldNotRecord(requireNonNull(e.getCause()));
        } catch (InterruptedException | RuntimeException | Error e) {
            LOG.log(System.Logger.Level.ERROR, "Watching a JVM failed", e);
            return new Ending(Outcome.INTERRUPTED, "The workbench could not go on recording: " + e, "", null);
        }
    }

    private static Ending couldNotRecord(IOException cause) {
        return new Ending(
                Outcome.INTERRUPTED,
                "The watch could not be recorded, so the workbench has detached.",
                UnreadableFileException.explain(cause),
                null);
    }

    private Ending record(RunFolder made) throws IOException, InterruptedException {
        ChunkFile chunks = ChunkFile.forThisThread(made.path(), ChunkFile.USUAL_HEAP_BYTES);
        try (chunks;
                RunRecorder recorder = new RunRecorder(made, writer)) {
            source.begin(made, recorder);
            pollUntilOver(recorder);
            detached = true;
            Ending ending = source.detach();
            recorder.finish();
            return ending;
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void pollUntilOver(RunRecorder recorder) throws IOException, InterruptedException {
        long interval = Math.round(source.origin().sampleSeconds() * 1e9);
        long lastAnswer = System.nanoTime();
        long nextPoll = lastAnswer;
        CompletableFuture<?> readyToDetach = null;
        while (true) {
            Optional<double[]> sample = source.poll(recorder);
            long now = System.nanoTime();
            lastAnswer = sample.isPresent() || source.isBusy() ? now : lastAnswer;
            answering = now - lastAnswer < SILENCE_NANOS;
            recorder.record(sample);
            begun.complete(true);
            if (stopping && readyToDetach == null) {
                readyToDetach = source.prepareToDetach();
                readyToDetach.thenRun(wakeUp::release);
            }
            if (hurried || source.isOver() || (readyToDetach != null && readyToDetach.isDone())) {
                return;
            }
            nextPoll = Math.max(nextPoll + interval, now);
            wakeUp.tryAcquire(nextPoll - System.nanoTime(), TimeUnit.NANOSECONDS);
        }
    }

    private void finish(Ending ending) {
        try {
            if (!detached) {
                source.detach();
            }
        } catch (IOException | RuntimeException e) {
            LOG.log(System.Logger.Level.WARNING, "Detaching after a failure failed too", e);
        }
        writer.end(ending);
        done.complete(ending);
        try {
            Runtime.getRuntime().removeShutdownHook(quitHook);
        } catch (IllegalStateException e) {
            // The workbench is quitting, and the hook is running.
        }
    }

    private void detachAndWait() {
        stopping = true;
        wakeUp.release();
        CompletableFuture.delayedExecutor(QUIT_PATIENCE_SECONDS, TimeUnit.SECONDS)
                .execute(this::stop);
        done.copy()
                .completeOnTimeout(null, 2 * QUIT_PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    /** Detaches once the commands under way are done. Called again, it no longer waits for them. */
    @Override
    public void stop() {
        hurried = stopping;
        stopping = true;
        wakeUp.release();
    }

    @Override
    public Recording recording() {
        return writer.recording();
    }

    @Override
    public Optional<RunFolder> folder() {
        return Optional.ofNullable(folder);
    }

    @Override
    public CompletableFuture<Ending> done() {
        return done;
    }

    @Override
    public Optional<Long> pid() {
        return source.origin().pid();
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
    public Optional<WorkloadControls> controls() {
        return Optional.empty();
    }

    @Override
    public Optional<Diagnostics> diagnostics() {
        return source.diagnostics();
    }

    @Override
    public Optional<AllocationControls> allocations() {
        return source.allocations();
    }

    @Override
    public Optional<Consumer<String>> standardInput() {
        return Optional.empty();
    }

    @Override
    public List<Path> earlierLog() {
        return source.earlierLog();
    }
}
