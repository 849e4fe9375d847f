package gcworkbench.jvm.launch;

import gcworkbench.jvm.RunRecorder;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.protocol.ChildRequest;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Polls and steers a scenario over JMX. */
final class ScenarioLink implements ChildLink {
    private static final long CONNECT_LIMIT_NANOS = TimeUnit.SECONDS.toNanos(30);
    private static final double NEARLY_FULL_BYTES = 256 * 1024;
    private static final long NEARLY_FULL_WAIT_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final LaunchedJvm run;
    private final ChildProcess child;
    private final ChildConnection connection;
    private final Attachment attachment;
    private final RunRecorder recorder;
    private final RequestQueue.Request start;
    private Optional<Long> openedAt = Optional.empty();
    private int eventsSeen;
    private long pollAgainAt = System.nanoTime();

    ScenarioLink(
            LaunchedJvm run,
            ChildProcess child,
            ChildConnection connection,
            Attachment attachment,
            RunRecorder recorder) {
        this.run = run;
        this.child = child;
        this.connection = connection;
        this.attachment = attachment;
        this.recorder = recorder;
        start = run.requests().numbered(ChildRequest.START, "");
    }

    /** The workload starts once there is a first sample. */
    @Override
    public boolean start(Sampling sampling) throws IOException, InterruptedException {
        if (!connection.findAddress()) {
            return false;
        } else if (openedAt.isEmpty()) {
            openedAt = Optional.of(System.nanoTime());
            attachment.connect(() -> {});
        }
        if (sampling.sample() && connection.send(start)) {
            return true;
        }
        // In a heap that is too small for the connection itself, the child would collect for ever.
        if (System.nanoTime() - openedAt.get() > CONNECT_LIMIT_NANOS
                || ErrorOutput.reportsOutOfMemory(child.errorText())) {
            run.moveTo(RunState.UNREACHABLE);
            child.kill();
        }
        return false;
    }

    @Override
    public void tick(Sampling sampling) throws IOException, InterruptedException {
        recorder.reader().catchUp();
        if (isHeapNearlyFull()) {
            recorder.record(Optional.empty());
        } else {
            sampling.sample();
        }
        if (recorder.reader().end().isPresent()) {
            release(sampling);
        }
    }

    /** The child waits for this, so that the chart has its very end and a heap dump can still be taken. */
    private void release(Sampling sampling) throws IOException, InterruptedException {
        connection.send(run.requests().numbered(ChildRequest.STAY, ""));
        attachment.finishCommands().join();
        sampling.sample();
        if (!connection.send(run.requests().numbered(ChildRequest.EXIT, ""))) {
            child.killAfter(ChildProcess.STOP_GRACE_MILLIS);
        }
        child.awaitExit();
    }

    /**
     * A poll needs more of the heap at once than most workloads do, so it would run out of memory first. Only a JVM's first
     * four OutOfMemoryErrors have a stack trace, and the workload's must be among them.
     */
    private boolean isHeapNearlyFull() {
        GcEvents events = run.recording().gcEvents();
        for (; eventsSeen < events.size(); eventsSeen++) {
            if (events.title(eventsSeen).kind() == GcEvent.Kind.FULL) {
                pollAgainAt = System.nanoTime() + (freedLittle(events.event(eventsSeen)) ? NEARLY_FULL_WAIT_NANOS : 0);
            }
        }
        return System.nanoTime() - pollAgainAt < 0;
    }

    private static boolean freedLittle(GcEvent event) {
        HeapUse before = event.before();
        HeapUse after = event.after();
        return event.title().cause() == GcCause.ALLOCATION
                && before != null
                && after != null
                && before.total() - after.total() < NEARLY_FULL_BYTES;
    }

    @Override
    public Optional<double[]> sample() {
        return connection.sample();
    }

    @Override
    public boolean send(RequestQueue.Request request) {
        return connection.send(request);
    }

    @Override
    public Optional<Throwable> lastFailure() {
        return connection.lastFailure();
    }
}
