package gcworkbench.child;

import gcworkbench.workload.Gate;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** One workload thread's gate. Only that thread advances it; the sampler reads its two counters. */
final class ThreadGate implements Gate {
    private final WorkloadController controller;
    private final AtomicLong progressBits = new AtomicLong();
    private final AtomicLong longestGapNanos = new AtomicLong();
    private double progress;
    private long batchStart = System.nanoTime();

    ThreadGate(WorkloadController controller) {
        this.controller = controller;
    }

    @Override
    public void advance(double work) {
        progress += work;
        progressBits.lazySet(Double.doubleToRawLongBits(progress));
        long now = System.nanoTime();
        if (now - batchStart > longestGapNanos.get()) {
            longestGapNanos.set(now - batchStart);
        }
        batchStart = controller.needsAttention() ? controller.pass(work, now) : now;
    }

    @Override
    public void idle(long nanos) {
        long planned = System.nanoTime() + nanos;
        LockSupport.parkNanos(nanos);
        batchStart = Math.min(planned, System.nanoTime());
    }

    double progress() {
        return Double.longBitsToDouble(progressBits.get());
    }

    long takeLongestGapNanos() {
        return longestGapNanos.getAndSet(0);
    }
}
