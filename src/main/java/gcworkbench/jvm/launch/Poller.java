package gcworkbench.jvm.launch;

import gcworkbench.jvm.ClockJournal;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.protocol.ChildRequest;
import gcworkbench.protocol.Metric;
import gcworkbench.store.run.RunReader;
import gcworkbench.store.run.SamplesCsv;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Polls one child, reads its files and passes on orders, until it exits. */
final class Poller {
    private static final long TICK_NANOS = 100_000_000;
    private static final long HELD_TICK_NANOS = 250_000_000;

    /** Soon enough to feel immediate, and late enough for the order to have taken hold. */
    private static final long AFTER_ORDER_NANOS = 15_000_000;

    private static final long HANDSHAKE_MILLIS = 2;
    private static final long CONNECT_LIMIT_NANOS = TimeUnit.SECONDS.toNanos(30);

    private final LaunchedJvm run;
    private final Recording recording;
    private final ChildProcess child;
    private final ChildConnection link;
    private final RunReader reader;
    private final SamplesCsv samples;
    private final ClockJournal clock;
    private long nextTick;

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
        child.onExit().thenRun(() -> run.request(ChildRequest.EXIT, ""));
        if (!handshake()) {
            return;
        }
        long started = System.nanoTime();
        nextTick = started + TICK_NANOS;
        while (child.isAlive()) {
            LaunchedJvm.Request request = run.requests().poll(nextTick - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (request != null && child.isAlive()) {
                pass(request);
            }
            if (System.nanoTime() - nextTick >= 0 && child.isAlive()) {
                tick();
                stopAtLimit(started);
            }
        }
    }

    /** Races the child's endpoint against its exit. The workload starts once there is a first sample. */
    private boolean handshake() throws IOException, InterruptedException {
        while (child.isAlive() && !link.findAddress()) {
            Thread.sleep(HANDSHAKE_MILLIS);
        }
        long opened = System.nanoTime();
        LaunchedJvm.Request start = run.newRequest(ChildRequest.START, "");
        while (child.isAlive()) {
            if (sample() && link.send(start.number(), start.order(), start.argument())) {
                return true;
            }
            // In a heap that is too small for the connection itself, the child would collect for ever.
            if (System.nanoTime() - opened > CONNECT_LIMIT_NANOS
                    || recording.output().text().contains("OutOfMemoryError")) {
                run.setUnreachable();
                child.kill();
            }
            Thread.sleep(HANDSHAKE_MILLIS);
        }
        return false;
    }

    private void pass(LaunchedJvm.Request request) throws InterruptedException {
        if (request.order() == ChildRequest.STOP && run.spec().isProgram()) {
            child.askToEnd();
        } else if (!link.send(request.number(), request.order(), request.argument())) {
            run.requests().addFirst(request);
            TimeUnit.NANOSECONDS.sleep(AFTER_ORDER_NANOS);
        } else if (request.order() != ChildRequest.SPEED) {
            nextTick = Math.min(nextTick, System.nanoTime() + AFTER_ORDER_NANOS);
        }
    }

    private void tick() throws IOException, InterruptedException {
        sample();
        if (reader.end().isPresent() && !run.spec().isProgram()) {
            // The child waits for this, so that the chart has its very end.
            sample();
            LaunchedJvm.Request exit = run.newRequest(ChildRequest.EXIT, "");
            link.send(exit.number(), exit.order(), exit.argument());
            child.awaitExit();
        }
        long interval = recording.workload().currentHold().isPresent() ? HELD_TICK_NANOS : TICK_NANOS;
        long now = System.nanoTime();
        nextTick = nextTick + interval > now ? nextTick + interval : now + interval;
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
        } else {
            // Any later sample is later than all that the log holds now.
            run.writer().flushHeap();
        }
        run.setAnswering(sample.isPresent());
        run.writer().publish();
        return sample.isPresent();
    }

    private void stopAtLimit(long started) {
        TimeRange recorded = recording.range();
        double held = recorded.length() - recording.workload().runningSeconds(recorded);
        double limit = run.spec().limitSeconds();
        if (limit > 0 && !run.isStopping() && (System.nanoTime() - started) / 1e9 - held >= limit) {
            run.stopAtLimit();
        }
    }
}
