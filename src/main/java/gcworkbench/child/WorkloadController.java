package gcworkbench.child;

import gcworkbench.protocol.Hold;
import gcworkbench.workload.Phase;
import gcworkbench.workload.StoppedException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides when the workload's threads may go on: holds, paces, steps and stops them, and keeps the workload's clock.
 * Its monitor guards all of that; an unpaced, running workload reads one volatile flag and never takes it.
 */
final class WorkloadController {
    /** Told of each change, while the controller's monitor is held. */
    interface Listener {
        default void began(Phase phase, double phaseWork, double phaseSeconds, long lastPhasesLongestGap) {}

        default void held(Hold reason, String message) {}

        default void resumed() {}
    }

    /** How far a paced workload may catch up after a delay, and how far it may run ahead before it sleeps. */
    private static final double CATCH_UP_SECONDS = 0.05;

    private static final double RUN_AHEAD_SECONDS = 0.002;
    private static final long NOT_STEPPING = -1;

    private final Listener listener;
    private final LongSupplier collections;
    private final StoppedException stopped = new StoppedException();
    private final List<ThreadGate> gates = new ArrayList<>();
    private volatile boolean needsAttention;

    private @Nullable Hold wantedHold;
    private String holdMessage = "";
    private boolean held;
    private long heldSince;
    private long heldNanos;
    private boolean stopping;
    private long collectionsAtStep = NOT_STEPPING;

    private double speed;
    private double workAhead;
    private long pacedAt;

    private long longestGapInSample;
    private long longestGapInPhase;

    private boolean measuring;
    private double phaseStartProgress;
    private double phaseStartSeconds;
    private double earlierWork;
    private double earlierWorkSeconds;

    WorkloadController(Listener listener, LongSupplier collections) {
        this.listener = listener;
        this.collections = collections;
    }

    boolean needsAttention() {
        return needsAttention;
    }

    long collections() {
        return collections.getAsLong();
    }

    synchronized ThreadGate newGate() {
        ThreadGate gate = new ThreadGate(this);
        gates.add(gate);
        return gate;
    }

    synchronized void begin(Phase phase, double phaseWork, double phaseSeconds) {
        long longestGap = endPhase();
        measuring = phase.isMeasured();
        listener.began(phase, phaseWork, phaseSeconds, longestGap);
    }

    /** Returns the phase's longest gap in nanoseconds, or 0. */
    synchronized long endPhase() {
        gatherGaps();
        long longestGap = longestGapInPhase;
        longestGapInPhase = 0;
        earlierWork = work();
        earlierWorkSeconds = workSeconds();
        phaseStartProgress += phaseProgress();
        phaseStartSeconds = seconds();
        measuring = false;
        return longestGap;
    }

    synchronized double phaseProgress() {
        double progress = -phaseStartProgress;
        for (ThreadGate gate : gates) {
            progress += gate.progress();
        }
        return progress;
    }

    synchronized double work() {
        return earlierWork + (measuring ? phaseProgress() : 0);
    }

    synchronized double workSeconds() {
        return earlierWorkSeconds + (measuring ? seconds() - phaseStartSeconds : 0);
    }

    synchronized double seconds() {
        return ((held ? heldSince : System.nanoTime()) - heldNanos) / 1e9;
    }

    /** The longest gap of any thread since the last call, or 0 if no batch has ended. */
    synchronized long takeLongestGapNanos() {
        gatherGaps();
        long longest = longestGapInSample;
        longestGapInSample = 0;
        return longest;
    }

    private void gatherGaps() {
        for (ThreadGate gate : gates) {
            long gap = gate.takeLongestGapNanos();
            longestGapInSample = Math.max(longestGapInSample, gap);
            longestGapInPhase = Math.max(longestGapInPhase, gap);
        }
    }

    synchronized void hold(Hold reason, String message) {
        if (!held) {
            wantedHold = reason;
            holdMessage = message;
            collectionsAtStep = NOT_STEPPING;
            changed();
        }
    }

    synchronized void resume() {
        wantedHold = null;
        collectionsAtStep = NOT_STEPPING;
        if (held) {
            held = false;
            pacedAt = System.nanoTime();
            heldNanos += pacedAt - heldSince;
            listener.resumed();
        }
        changed();
    }

    synchronized void runToNextCollection() {
        resume();
        collectionsAtStep = collections();
        changed();
    }

    synchronized void setSpeed(double unitsPerSecond) {
        settlePace();
        workAhead = speed == 0 ? 0 : Math.min(workAhead, 1);
        speed = unitsPerSecond;
        changed();
    }

    synchronized void stop() {
        stopping = true;
        resume();
    }

    private void changed() {
        needsAttention = stopping || wantedHold != null || speed > 0 || collectionsAtStep != NOT_STEPPING;
        notifyAll();
    }

    /**
     * Keeps the calling thread for as long as it is held or ahead of its pace.
     *
     * @return when it was due to go on; any delay after that counts
     */
    synchronized long pass(double work, long arrival) {
        long due = arrival;
        workAhead += work;
        try {
            while (!stopping) {
                if (collectionsAtStep != NOT_STEPPING && collections() > collectionsAtStep) {
                    hold(Hold.NEXT_GC, "");
                }
                settlePace();
                if (wantedHold != null) {
                    enterHold(wantedHold);
                    wait();
                    due = System.nanoTime();
                } else if (speed > 0 && workAhead > speed * RUN_AHEAD_SECONDS) {
                    long millis = (long) Math.min(1000 * workAhead / speed, 1000 * CATCH_UP_SECONDS);
                    long planned = System.nanoTime() + millis * 1_000_000;
                    wait(millis);
                    due = Math.min(planned, System.nanoTime());
                } else {
                    return due;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw stopped;
    }

    private void enterHold(Hold reason) {
        if (!held) {
            held = true;
            heldSince = System.nanoTime();
            listener.held(reason, holdMessage);
        }
    }

    private void settlePace() {
        long now = System.nanoTime();
        if (!held) {
            workAhead = Math.max(workAhead - speed * (now - pacedAt) / 1e9, -speed * CATCH_UP_SECONDS);
        }
        pacedAt = now;
    }
}
