package gcworkbench.jvm.launch;

import gcworkbench.jvm.RunRecorder;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.protocol.ChildRequest;
import gcworkbench.protocol.Metric;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.SocketTimeoutException;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Polls one child, reads its files and passes on requests, until it exits. Runs on the run's own thread. */
final class Poller {
    private static final long TICK_NANOS = 100_000_000;
    private static final long HELD_TICK_NANOS = 250_000_000;

    /** Soon enough to feel immediate, and late enough for the request to have taken effect. */
    private static final long AFTER_REQUEST_NANOS = 15_000_000;

    private static final long START_POLL_MILLIS = 2;

    /** A duration that is shorter than this still leaves the JVM this long to start. */
    private static final double START_UP_SECONDS = 5;

    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final LaunchedJvm run;
    private final Recording recording;
    private final ChildProcess child;
    private final ChildLink link;
    private final Attachment attachment;
    private final RunRecorder recorder;
    private long nextTick;
    private long answeredAt;

    Poller(LaunchedJvm run, ChildProcess child, ChildLink link, Attachment attachment, RunRecorder recorder) {
        this.run = run;
        this.child = child;
        this.link = link;
        this.attachment = attachment;
        this.recorder = recorder;
        recording = run.recording();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    void pollUntilExit() throws IOException, InterruptedException {
        // Any request ends the wait for the next tick.
        child.onExit().thenRun(() -> run.requests().add(ChildRequest.EXIT, ""));
        long spawned = System.nanoTime();
        while (child.isAlive() && !link.start(this::sample)) {
            stopAtLimit(spawned, START_UP_SECONDS);
            Thread.sleep(START_POLL_MILLIS);
        }
        long started = System.nanoTime();
        nextTick = started + TICK_NANOS;
        // A program that has neither counters nor a socket never gives a sample.
        run.moveTo(RunState.ANSWERING);
        while (child.isAlive()) {
            Optional<RequestQueue.Request> request =
                    run.requests().take(Math.min(nextTick - System.nanoTime(), link.betweenTicks()));
            if (request.isPresent() && child.isAlive()) {
                pass(request.get());
            }
            if (System.nanoTime() - nextTick >= 0 && child.isAlive()) {
                tick();
                stopAtLimit(started, 0);
            }
        }
    }

    private void pass(RequestQueue.Request request) throws InterruptedException {
        if (!link.send(request)) {
            run.requests().putBack(request);
            TimeUnit.NANOSECONDS.sleep(AFTER_REQUEST_NANOS);
        } else if (request.kind() != ChildRequest.SPEED) {
            nextTick = Math.min(nextTick, System.nanoTime() + AFTER_REQUEST_NANOS);
        }
    }

    private void tick() throws IOException, InterruptedException {
        link.tick(this::sample);
        long interval = recording.workload().currentHold().isPresent() ? HELD_TICK_NANOS : TICK_NANOS;
        long now = System.nanoTime();
        nextTick = nextTick + interval > now ? nextTick + interval : now + interval;
    }

    private boolean sample() throws IOException, InterruptedException {
        Instant sent = Instant.now();
        Optional<double[]> sample = link.sample();
        if (sample.isPresent()) {
            recorder.clock().polled(Metric.UPTIME.of(sample.get()), sent);
            attachment.memory().addTo(sample.get());
            answeredAt = System.nanoTime();
            run.moveTo(RunState.ANSWERING);
        } else if (recording.samples().size() > 0
                && System.nanoTime() - answeredAt > SILENCE_NANOS
                && !attachment.commands().isBusy()
                && run.moveTo(RunState.NOT_ANSWERING) == RunState.ANSWERING) {
            // A time-out is routine in a long pause.
            link.lastFailure()
                    .filter(failure -> !(ExitClassifier.rootCause(failure) instanceof SocketTimeoutException))
                    .ifPresent(failure -> System.getLogger(Poller.class.getName())
                            .log(Level.WARNING, "A JVM has stopped answering", failure));
        }
        recorder.record(sample);
        return sample.isPresent();
    }

    private void stopAtLimit(long since, double leastSeconds) {
        TimeRange recorded = recording.range();
        double held = recorded.length() - recording.workload().runningSeconds(recorded);
        double limit = run.spec().limitSeconds();
        if (limit > 0 && (System.nanoTime() - since) / 1e9 - held >= Math.max(limit, leastSeconds)) {
            run.stop(RunState.STOPPED_AT_LIMIT);
        }
    }
}
