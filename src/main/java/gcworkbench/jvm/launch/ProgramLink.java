package gcworkbench.jvm.launch;

import gcworkbench.jvm.attach.OutsideFacts;
import gcworkbench.jvm.attach.OutsideSampler;
import gcworkbench.protocol.ChildRequest;
import gcworkbench.protocol.Journal;
import java.io.IOException;
import java.util.Optional;

/** Watches a user's program from outside, and keeps the journal that a scenario would keep itself. */
final class ProgramLink implements ChildLink {
    private static final String PHASE = "Program";

    /** A process's CPU time goes with it. Reading it this often in its life so far leaves out 2% at most. */
    private static final int CPU_READINGS = 50;

    private static final long SHORTEST_CPU_NANOS = 5_000_000;

    private final ChildProcess child;
    private final Attachment attachment;
    private final Journal journal;
    private final LogEnds log;
    private final OutsideSampler sampler;
    private final long spawned = System.nanoTime();
    private boolean hasBegun;
    private double cpuSeconds = Double.NaN;

    ProgramLink(ChildProcess child, Attachment attachment, Journal journal, LogEnds log) {
        this.child = child;
        this.attachment = attachment;
        this.journal = journal;
        this.log = log;
        sampler = new OutsideSampler(attachment.jvm());
    }

    @Override
    public boolean start(Sampling sampling) throws IOException, InterruptedException {
        Optional<Double> started = log.started();
        if (started.isEmpty() && !isPastStartWithoutLog()) {
            return false;
        }
        readCpuTime();
        begin(started.orElseGet(attachment.jvm()::uptime));
        attachment.connect(() -> OutsideFacts.write(attachment.jvm(), journal));
        sampling.sample();
        return true;
    }

    /** An argument file can turn our log off. Only then do the counters, which are less exact, tell of the start. */
    private boolean isPastStartWithoutLog() {
        return attachment.jvm().counters().hasStarted() && log.log().toFile().length() == 0;
    }

    private void begin(double uptime) {
        journal.write(Journal.Entry.PHASE, uptime, cpuSeconds, 0, Double.NaN, PHASE, true, 0, 0);
        hasBegun = true;
    }

    @Override
    public void tick(Sampling sampling) throws IOException, InterruptedException {
        sampling.sample();
    }

    @Override
    public long betweenTicks() {
        readCpuTime();
        return Math.max(SHORTEST_CPU_NANOS, (System.nanoTime() - spawned) / CPU_READINGS);
    }

    private void readCpuTime() {
        attachment.cpuTime().ifPresent(cpu -> cpuSeconds = cpu.toMillis() / 1e3);
    }

    @Override
    public Optional<double[]> sample() throws InterruptedException {
        return sampler.sample();
    }

    @Override
    public boolean send(RequestQueue.Request request) {
        if (request.kind() == ChildRequest.STOP) {
            child.askToEnd();
        }
        return true;
    }

    /** The phase of a JVM that was killed is left open, and so ends with the last thing that was recorded. */
    @Override
    public void finish() throws IOException {
        if (!hasBegun) {
            log.started().ifPresent(this::begin);
        }
        log.exited()
                .filter(exited -> hasBegun)
                .ifPresent(exited ->
                        journal.write(Journal.Entry.END, exited, cpuSeconds, 0, Double.NaN, Journal.End.FINISHED, ""));
    }

    @Override
    public void close() {
        sampler.close();
    }
}
