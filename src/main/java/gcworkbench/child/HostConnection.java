package gcworkbench.child;

import static java.util.Objects.requireNonNull;

import gcworkbench.protocol.ChildRequest;
import gcworkbench.protocol.Hold;
import gcworkbench.protocol.Journal;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Phase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import javax.management.JMException;
import org.jspecify.annotations.Nullable;

/** The child's side of a run: carries out the host's requests, answers its polls, and keeps the journal. */
final class HostConnection implements WorkloadController.Listener, Endpoint.Handler {
    private static final long LAST_SAMPLE_WAIT_SECONDS = 2;

    private final Path folder;
    private final Journal journal;
    private final WorkloadController controller;
    private final Sampler sampler;
    private final CountDownLatch started = new CountDownLatch(1);
    private final CountDownLatch sampledLast = new CountDownLatch(1);
    private final AtomicLong lastRequest = new AtomicLong(-1);
    private volatile boolean staying;
    private @Nullable Workload workload;
    private @Nullable Endpoint endpoint;

    HostConnection(Path folder) throws IOException {
        this.folder = folder;
        journal = new Journal(folder);
        controller = new WorkloadController(this, new CollectionCount());
        sampler = new Sampler();
    }

    WorkloadController controller() {
        return controller;
    }

    Journal journal() {
        return journal;
    }

    /** Opens the endpoint, and returns once the host has its first sample. */
    void connect(Workload scenario) throws IOException, JMException, InterruptedException {
        workload = scenario;
        endpoint = new Endpoint(folder, this);
        JvmFacts.write(journal);
        started.await();
    }

    void end(Journal.End end, String message) {
        double gap = gapMillis(controller.endPhase());
        journal.write(Journal.Entry.END, sampler.uptime(), sampler.cpuSeconds(), controller.work(), gap, end, message);
    }

    private static double gapMillis(long nanos) {
        return nanos == 0 ? Double.NaN : nanos / 1e6;
    }

    void awaitLastSample() throws InterruptedException {
        if (!sampledLast.await(LAST_SAMPLE_WAIT_SECONDS, TimeUnit.SECONDS) && staying) {
            sampledLast.await();
        }
    }

    /** An exiting JVM would wait for the threads that the endpoint keeps in native code. */
    void close() throws IOException {
        requireNonNull(endpoint).close();
    }

    @Override
    public double[] sample() {
        double[] sample = sampler.sample();
        Metric.WORK.set(sample, controller.work());
        Metric.WORK_TIME.set(sample, controller.workSeconds());
        Metric.PHASE_PROGRESS.set(sample, controller.phaseProgress());
        Metric.LONGEST_GAP.set(sample, gapMillis(controller.takeLongestGapNanos()));
        return sample;
    }

    @Override
    public void handle(long number, ChildRequest request, String argument) {
        // The host repeats a request if a long pause has held up the answer.
        if (lastRequest.getAndSet(number) == number) {
            return;
        }
        switch (request) {
            case START:
                started.countDown();
                break;
            case PAUSE:
                controller.hold(Hold.USER, "");
                break;
            case CONTINUE:
                controller.resume();
                break;
            case NEXT_GC:
                journal.write(Journal.Entry.STEP, sampler.uptime());
                controller.runToNextCollection();
                break;
            case SPEED:
                controller.setSpeed(Double.parseDouble(argument));
                journal.write(Journal.Entry.SPEED, sampler.uptime(), argument);
                break;
            case SET:
                requireNonNull(workload).set(argument);
                journal.write(Journal.Entry.SET, sampler.uptime(), argument);
                break;
            case COLLECT:
                journal.write(Journal.Entry.OWN_STOP, sampler.uptime(), argument);
                System.gc();
                journal.write(Journal.Entry.OWN_STOP_END, sampler.uptime());
                break;
            case STOP:
                controller.stop();
                break;
            case STAY:
                staying = true;
                break;
            case EXIT:
                sampledLast.countDown();
                break;
        }
    }

    @Override
    public void began(Phase phase, double phaseWork, double phaseSeconds, long lastPhasesLongestGap) {
        journal.write(
                Journal.Entry.PHASE,
                sampler.uptime(),
                sampler.cpuSeconds(),
                controller.work(),
                gapMillis(lastPhasesLongestGap),
                phase.name(),
                phase.isMeasured(),
                phaseWork,
                phaseSeconds);
    }

    @Override
    public void held(Hold reason, String message) {
        journal.write(Journal.Entry.HOLD, sampler.uptime(), reason, message);
    }

    @Override
    public void resumed() {
        journal.write(Journal.Entry.RESUME, sampler.uptime());
    }
}
