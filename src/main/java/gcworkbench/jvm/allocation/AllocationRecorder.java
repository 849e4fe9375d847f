package gcworkbench.jvm.allocation;

import gcworkbench.jvm.AllocationControls;
import gcworkbench.jvm.DiagnosticCommands;
import gcworkbench.jvm.SharedFolder;
import gcworkbench.model.run.OwnStop;
import gcworkbench.read.jfr.AllocationFollower;
import gcworkbench.store.run.AllocationsFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Records the allocations of one live JVM, any number of times, into its run's folder. It costs nothing until it is
 * first started. Starting and stopping are done one after the other, on threads of their own.
 */
public final class AllocationRecorder implements AllocationControls, Closeable {
    private interface Step {
        void run() throws IOException, InterruptedException;
    }

    private static final Pattern REPOSITORY = Pattern.compile("Repository path: (.+)");
    private static final Pattern UPTIME = Pattern.compile("(\\d+)[.,](\\d+) s");

    private final Path runFolder;
    private final boolean watched;
    private final boolean configurable;
    private final Supplier<Optional<DiagnosticCommands>> commands;
    private CompletableFuture<?> lastStep = CompletableFuture.completedFuture(null);
    private volatile boolean recording;
    private volatile boolean mayBeOnInJvm;
    private boolean closed;

    // Only the steps change these, and they never overlap.
    private volatile @Nullable RecordingSettings settings;
    private @Nullable AllocationsFile file;
    private volatile @Nullable AllocationFollower follower;

    private AllocationRecorder(
            Path runFolder, boolean watched, boolean configurable, Supplier<Optional<DiagnosticCommands>> commands) {
        this.runFolder = runFolder;
        this.watched = watched;
        this.configurable = configurable;
        this.commands = commands;
    }

    /** A JVM whose own arguments start a flight recording keeps the options that they give the recorder. */
    public static AllocationRecorder ofLaunched(
            Path runFolder, List<String> ownArguments, Supplier<Optional<DiagnosticCommands>> commands) {
        boolean hasItsOwn = ownArguments.stream().anyMatch(word -> word.matches("-XX:(Start)?FlightRecord.*"));
        return new AllocationRecorder(runFolder, false, !hasItsOwn, commands);
    }

    /** Detaching ends a recording. */
    public static AllocationRecorder ofWatched(Path runFolder, DiagnosticCommands commands) {
        AllocationRecorder recorder = new AllocationRecorder(runFolder, true, false, () -> Optional.of(commands));
        commands.beforeStop(recorder::stop);
        return recorder;
    }

    /** Present if the JVM may still be recording. For whoever detaches without waiting for {@link #stop}. */
    public Optional<String> commandToStop() {
        return Optional.ofNullable(settings).filter(any -> mayBeOnInJvm).map(RecordingSettings::stopCommand);
    }

    /** Begins a recording in a JVM that is yet to be started, and returns the flags to start it with. */
    public List<String> flagsToRecordFromStart(int jdkFeature) throws IOException {
        RecordingSettings prepared = prepare();
        recording = true;
        follow(0, prepared.repositories());
        return prepared.flags(jdkFeature);
    }

    @Override
    public boolean isRecording() {
        return recording;
    }

    @Override
    public String cost() {
        return "Starting the Flight Recorder takes about a second of the JVM's CPU time and 2 MiB of its heap."
                + " Before JDK 25 it also stops the JVM for up to half a second and discards most compiled code, so the"
                + " program runs slower for a while. Code that does nothing but allocate then runs 3 to 13% slower."
                + (watched
                        ? " The recording ends when you stop watching, or after an hour, and takes at most about "
                                + RecordingSettings.WATCHED_MEGABYTES + " MiB of disk."
                        : "");
    }

    @Override
    public synchronized CompletableFuture<?> start() {
        if (recording || closed) {
            return lastStep;
        }
        recording = true;
        return enqueue(() -> {
            try {
                begin();
            } catch (IOException e) {
                recording = false;
                file().failed("Allocations could not be recorded: the JVM did not start its Flight Recorder.");
                throw e;
            }
        });
    }

    @Override
    public synchronized CompletableFuture<?> stop() {
        if (!recording) {
            return lastStep.exceptionally(failure -> null);
        }
        recording = false;
        return enqueue(this::end);
    }

    private synchronized CompletableFuture<?> enqueue(Step step) {
        lastStep = lastStep.exceptionally(failure -> null)
                .thenRunAsync(
                        () -> {
                            try {
                                step.run();
                            } catch (IOException | InterruptedException e) {
                                throw new CompletionException(e);
                            }
                        },
                        task -> {
                            Thread thread = new Thread(task, "Allocation recorder");
                            thread.setDaemon(true);
                            thread.start();
                        });
        return lastStep;
    }

    private DiagnosticCommands commands() throws IOException {
        return commands.get().orElseThrow(() -> new IOException("This JVM takes no commands."));
    }

    private RecordingSettings prepare() throws IOException {
        if (settings == null) {
            SharedFolder folder =
                    watched ? commands().folder() : SharedFolder.of(Files.createTempDirectory("gc-workbench-jfr"));
            settings = new RecordingSettings(folder, watched, configurable);
        }
        settings.writeSettings();
        return settings;
    }

    private AllocationsFile file() throws IOException {
        if (file == null) {
            file = new AllocationsFile(runFolder);
        }
        return file;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void begin() throws IOException, InterruptedException {
        end(); // An earlier recording may have failed to stop.
        DiagnosticCommands jvm = commands();
        boolean isFirst = settings == null;
        RecordingSettings prepared = prepare();
        if (isFirst && prepared.configureCommand().isPresent()) {
            await(jvm.send(prepared.configureCommand().get()));
        }
        double since = uptime(jvm);
        mayBeOnInJvm = true;
        String reply = await(jvm.send(prepared.startCommand(), OwnStop.Reason.ALLOCATIONS_START));
        if (!reply.contains("Started recording")) {
            throw new IOException("The JVM did not start its Flight Recorder: "
                    + reply.strip().lines().findFirst().orElse("it gave no reason."));
        }
        Matcher repository = REPOSITORY.matcher(await(jvm.send("JFR.configure")));
        AllocationFollower started = follow(
                since, repository.find() ? prepared.here(repository.group(1).strip()) : prepared.repositories());
        if (watched) {
            CompletableFuture.delayedExecutor(RecordingSettings.WATCHED_DURATION.toSeconds(), TimeUnit.SECONDS)
                    .execute(() -> {
                        if (started.equals(follower)) {
                            stop();
                        }
                    });
        }
    }

    private AllocationFollower follow(double since, Path repository) throws IOException {
        AllocationsFile samples = file();
        samples.started(since);
        AllocationFollower started = new AllocationFollower(repository, since, samples::add, samples::flush);
        follower = started;
        return started;
    }

    /** If the JVM does not take the commands it goes on recording, and {@link #close} reads what it leaves. */
    private void end() throws IOException, InterruptedException {
        if (follower != null && settings != null) {
            double until = uptime(commands());
            await(commands().send(settings.stopCommand(), OwnStop.Reason.ALLOCATIONS_END));
            mayBeOnInJvm = false;
            file().stopped(until);
            readTheRest();
        }
    }

    private void readTheRest() throws IOException, InterruptedException {
        AllocationFollower ending = follower;
        follower = null;
        if (ending != null && settings != null) {
            if (!ending.finish(settings.dump())) {
                file().failed(
                                "The JVM ended before it wrote its allocation samples. JDK 17 and later write them every second.");
            }
            Files.deleteIfExists(settings.dump());
        }
    }

    private static double uptime(DiagnosticCommands jvm) throws IOException, InterruptedException {
        Matcher seconds = UPTIME.matcher(await(jvm.send("VM.uptime")));
        if (!seconds.find()) {
            throw new IOException("The JVM did not tell its uptime.");
        }
        return Double.parseDouble(seconds.group(1) + '.' + seconds.group(2));
    }

    private static String await(CompletableFuture<String> reply) throws IOException, InterruptedException {
        try {
            return reply.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    /** For when the JVM has ended, or has been detached from and takes no more commands. It blocks until the run's file is whole. */
    @Override
    public void close() throws IOException {
        CompletableFuture<?> done;
        synchronized (this) {
            if (closed || (lastStep.isDone() && file == null)) {
                closed = true;
                return;
            }
            closed = true;
            recording = false;
            done = enqueue(() -> {
                try (AllocationsFile closing = file()) {
                    readTheRest();
                    closing.flush();
                } finally {
                    if (settings != null) {
                        settings.deleteFiles();
                    }
                }
            });
        }
        try {
            done.join();
        } catch (CompletionException e) {
            throw new IOException("The allocation samples could not be saved.", e);
        }
    }
}
