package gcworkbench.jvm.attach;

import gcworkbench.model.gc.CollectorKind;
import gcworkbench.protocol.Metric;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Samples a local JVM without making garbage in it or stopping it: by commands once it is connected, and otherwise from
 * its counters alone. Used by one thread.
 */
public final class OutsideSampler implements AutoCloseable {
    private static final long WAIT_MILLIS = 250;
    private static final int ATTEMPTS = 3;

    /** Without counters to tell, a reply that took longer than this may have waited for a pause. */
    private static final double QUICK_REPLY_SECONDS = 0.002;

    private static final String HEAP_AND_CODE = "GC.heap_info\nCompiler.codecache";

    /** Without "basic" this would take a safepoint. */
    private static final String METASPACE = "\nVM.metaspace basic";

    private final LocalJvm jvm;
    private final ExecutorService poller = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "Poll JVM");
        thread.setDaemon(true);
        return thread;
    });
    private @Nullable Future<double[]> unanswered;
    private volatile String commands = HEAP_AND_CODE;
    private double lastFrozenHeap = Double.NaN;

    public OutsideSampler(LocalJvm jvm) {
        this.jvm = jvm;
    }

    /**
     * A sample in the order of {@link Metric}, taken during this call. It is empty if the JVM has not answered within a
     * quarter of a second, as in a long pause or behind a long command. No further poll is sent until that one is answered.
     */
    public Optional<double[]> sample() throws InterruptedException {
        if (!jvm.isConnected()) {
            return fromCounters();
        }
        try {
            double now = jvm.uptime();
            double[] sample = answer();
            // An answer that came between two calls may be older than log lines that the caller has read since.
            return Optional.of(Metric.UPTIME.of(sample) < now ? answer() : sample)
                    .filter(taken -> !Double.isNaN(Metric.UPTIME.of(taken)));
        } catch (TimeoutException e) {
            return Optional.empty();
        } catch (ExecutionException e) {
            unanswered = null;
            if (e.getCause() instanceof IOException) {
                // The JVM is ending, or its socket has been deleted.
                return jvm.process().isAlive() ? fromCounters() : Optional.empty();
            }
            throw new IllegalStateException(e.getCause());
        }
    }

    private double[] answer() throws InterruptedException, ExecutionException, TimeoutException {
        if (unanswered == null) {
            unanswered = poller.submit(this::byCommands);
        }
        double[] sample = unanswered.get(WAIT_MILLIS, TimeUnit.MILLISECONDS);
        unanswered = null;
        return sample;
    }

    /** A reading that a pause overlapped could be put on the wrong side of that pause, so it is taken again. */
    private double[] byCommands() throws IOException {
        for (int attempt = 1; ; attempt++) {
            Counters before = jvm.counters();
            double asked = jvm.uptime();
            String reply = jvm.send(commands);
            double time = jvm.uptime();
            Counters after = jvm.counters();
            if (commands.equals(HEAP_AND_CODE) && !reply.contains("Metaspace")) {
                // From JDK 25 on, GC.heap_info leaves it out.
                commands = HEAP_AND_CODE + METASPACE;
                continue;
            }
            boolean undisturbed = after.exist()
                    ? safepointsSoFar(before) == safepointsSoFar(after)
                    : time - asked < QUICK_REPLY_SECONDS || attempt >= ATTEMPTS;
            if (undisturbed || attempt >= ATTEMPTS) {
                double[] sample = begin(time, after);
                MemoryReport.read(reply, sample);
                new HeapCounters(after).divideHeap(sample);
                if (!undisturbed) {
                    forgetHeap(sample);
                }
                return sample;
            }
        }
    }

    /** Changes both when a safepoint begins and when it ends. */
    private static double safepointsSoFar(Counters counters) {
        return counters.number("sun.rt.safepoints") + counters.number("sun.rt.safepointTime");
    }

    private Optional<double[]> fromCounters() {
        Counters before = jvm.counters();
        double time = jvm.uptime();
        Counters counters = jvm.counters();
        if (!counters.hasStarted() || Double.isNaN(time)) {
            return Optional.empty();
        }
        double[] sample = begin(time, counters);
        HeapCounters heap = new HeapCounters(counters);
        heap.readHeap(sample);
        heap.readTotals(sample);
        double used = Metric.HEAP_USED.of(sample);
        boolean isCollecting =
                heap.collector().filter(CollectorKind::hasSurvivorSpaces).isPresent()
                        && !counters.text("sun.gc.cause").orElse("No GC").equals("No GC");
        if (isCollecting || safepointsSoFar(before) != safepointsSoFar(counters)) {
            forgetHeap(sample);
        } else if (heap.areFrozenBetweenCollections()) {
            // Repeating the last collection's figure would draw a heap in which nothing is allocated.
            if (used == lastFrozenHeap || Double.isNaN(lastFrozenHeap)) {
                forgetHeap(sample);
            }
            lastFrozenHeap = used;
        }
        double metaspace = counters.number("sun.gc.metaspace.used");
        if (metaspace > 0) {
            Metric.METASPACE_USED.set(sample, metaspace);
            Metric.CLASS_SPACE_USED.set(sample, counters.number("sun.gc.compressedclassspace.used"));
        }
        return Optional.of(sample);
    }

    private double[] begin(double time, Counters counters) {
        double[] sample = Metric.emptySample();
        Metric.UPTIME.set(sample, time);
        Metric.LOADED_CLASSES.set(
                sample,
                counters.number("java.cls.loadedClasses")
                        + counters.number("java.cls.sharedLoadedClasses")
                        - counters.number("java.cls.unloadedClasses")
                        - counters.number("java.cls.sharedUnloadedClasses"));
        Metric.COMPILE_TIME.set(sample, Math.floor(counters.seconds("java.ci.totalTime") * 1e3));
        jvm.process()
                .handle()
                .info()
                .totalCpuDuration()
                .ifPresent(cpu -> Metric.CPU_TIME.set(sample, cpu.toMillis() / 1e3));
        return sample;
    }

    private static void forgetHeap(double[] sample) {
        for (Metric metric : EnumSet.range(Metric.HEAP_USED, Metric.OLD_COMMITTED)) {
            metric.set(sample, Double.NaN);
        }
    }

    @Override
    public void close() {
        poller.shutdownNow();
    }
}
