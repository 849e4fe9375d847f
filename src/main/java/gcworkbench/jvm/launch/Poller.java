package gcworkbench.jvm.launch;

import gcworkbench.jvm.ClockJournal;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.protocol.ChildRequest;
import gcworkbench.protocol.Metric;
import gcworkbench.store.run.RunReader;
import gcworkbench.store.run.SamplesCsv;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Polls one child, reads its files and passes on requests, until it exits. */
final class Poller {
    private static final long TICK_NANOS = 100_000_000;
    private static final long HELD_TICK_NANOS = 250_000_000;

    /** Soon enough to feel immediate, and late enough for the request to have taken effect. */
    private static final long AFTER_REQUEST_NANOS = 15_000_000;

    private static final long HANDSHAKE_MILLIS = 2;
    private static final long CONNECT_LIMIT_NANOS = TimeUnit.SECONDS.toNanos(30);

    /** A duration that is shorter than this still leaves the JVM this long to start. */
    private static final double START_UP_SECONDS = 5;

    private static final double NEARLY_FULL_BYTES = 256 * 1024;
    private static final long NEARLY_FULL_WAIT_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final LaunchedJvm run;
    private final Recording recording;
    private final ChildProcess child;
    private final ChildConnection link;
    private final RunReader reader;
    private final SamplesCsv samples;
    private final ClockJournal clock;
    private long nextTick;
    private int eventsSeen;
    private long pollAgainAt = System.nanoTime();

    Poller(
            LaunchedJvm run,
            ChildProcess child,
            ChildConnection link,
            RunReader reader,
            SamplesCsv samples,
            ClockJournal clock) {
        this.clock = clock;
        this.run = run;
        this.child = child;
        this.link = link;
        this.reader = reader;
        this.samples = samples;
        recording = run.recording();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    void pollUntilExit() throws IOException, InterruptedException {
        // Any request ends the wait for the next tick.
        child.onExit().thenRun(() -> run.requests().add(ChildRequest.EXIT, ""));
        if (!handshake()) {
            return;
        }
        long started = System.nanoTime();
        nextTick = started + TICK_NANOS;
        while (child.isAlive()) {
            Optional<RequestQueue.Request> request = run.requests().take(nextTick - System.nanoTime());
            if (request.isPresent() && child.isAlive()) {
                pass(request.get());
            }
            if (System.nanoTime() - nextTick >= 0 && child.isAlive()) {
                tick();
                stopAtLimit(started, 0);
            }
        }
    }

    /** Waits until the child answers or exits. The workload starts once there is a first sample. */
    private boolean handshake() throws IOException, InterruptedException {
        long spawned = System.nanoTime();
        while (child.isAlive() && !link.findAddress()) {
            stopAtLimit(spawned, START_UP_SECONDS);
            Thread.sleep(HANDSHAKE_MILLIS);
        }
        long opened = System.nanoTime();
        RequestQueue.Request start = run.requests().numbered(ChildRequest.START, "");
        while (child.isAlive()) {
            if (sample() && link.send(start)) {
                return true;
            }
            // In a heap that is too small for the connection itself, the child would collect for ever.
            if (System.nanoTime() - opened > CONNECT_LIMIT_NANOS || ErrorOutput.reportsOutOfMemory(child.errorText())) {
                run.stop(RunState.UNREACHABLE);
                child.kill();
            }
            stopAtLimit(spawned, START_UP_SECONDS);
            Thread.sleep(HANDSHAKE_MILLIS);
        }
        return false;
    }

    private void pass(RequestQueue.Request request) throws InterruptedException {
        if (request.kind() == ChildRequest.STOP && run.spec().isProgram()) {
            child.askToEnd();
        } else if (!link.send(request)) {
            run.requests().putBack(request);
            TimeUnit.NANOSECONDS.sleep(AFTER_REQUEST_NANOS);
        } else if (request.kind() != ChildRequest.SPEED) {
            nextTick = Math.min(nextTick, System.nanoTime() + AFTER_REQUEST_NANOS);
        }
    }

    private void tick() throws IOException, InterruptedException {
        reader.catchUp();
        if (isHeapNearlyFull()) {
            run.writer().flushHeap();
            run.writer().publish();
        } else {
            sample();
        }
        if (reader.end().isPresent() && !run.spec().isProgram()) {
            // The child waits for this, so that the chart has its very end.
            sample();
            link.send(run.requests().numbered(ChildRequest.EXIT, ""));
            child.awaitExit();
        }
        long interval = recording.workload().currentHold().isPresent() ? HELD_TICK_NANOS : TICK_NANOS;
        long now = System.nanoTime();
        nextTick = nextTick + interval > now ? nextTick + interval : now + interval;
    }

    /**
     * A poll needs more of the heap at once than most workloads do, so it would run out of memory first. Only a JVM's first
     * four OutOfMemoryErrors have a stack trace, and the workload's must be among them.
     */
    private boolean isHeapNearlyFull() {
        GcEvents events = recording.gcEvents();
        if (events.size() > eventsSeen) {
            eventsSeen = events.size();
            pollAgainAt = System.nanoTime() + (freedLittle(events.event(eventsSeen - 1)) ? NEARLY_FULL_WAIT_NANOS : 0);
        }
        return System.nanoTime() - pollAgainAt < 0;
    }

    private static boolean freedLittle(GcEvent event) {
        HeapUse before = event.before();
        HeapUse after = event.after();
        return event.kind() == GcEvent.Kind.FULL
                && event.title().cause() == GcCause.ALLOCATION
                && before != null
                && after != null
                && before.total() - after.total() < NEARLY_FULL_BYTES;
    }

    private boolean sample() throws IOException {
        Instant sent = Instant.now();
        Optional<double[]> sample = link.sample();
        sample.ifPresent(values -> clock.polled(Metric.UPTIME.of(values), sent));
        reader.catchUp();
        if (sample.isPresent()) {
            Metric.RESIDENT.set(sample.get(), child.residentBytes());
            run.writer().addSample(sample.get());
            samples.add(sample.get());
            samples.flush();
            run.moveTo(RunState.ANSWERING);
        } else {
            // Any later sample is later than all that the log holds now.
            run.writer().flushHeap();
            if (run.state() == RunState.ANSWERING) {
                run.moveTo(RunState.NOT_ANSWERING);
            }
        }
        run.writer().publish();
        return sample.isPresent();
    }

    private void stopAtLimit(long started, double leastSeconds) {
        TimeRange recorded = recording.range();
        double held = recorded.length() - recording.workload().runningSeconds(recorded);
        double limit = run.spec().limitSeconds();
        if (limit > 0
                && !run.isStopping()
                && (System.nanoTime() - started) / 1e9 - held >= Math.max(limit, leastSeconds)) {
            run.stop(RunState.STOPPED_AT_LIMIT);
        }
    }
}
