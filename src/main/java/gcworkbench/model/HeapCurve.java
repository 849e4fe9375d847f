package gcworkbench.model;

import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.workload.Unit;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The heap over time: polled samples and the sizes around each collection, merged on the JVM's uptime. The JVM logs a
 * pause before it ends, so whatever precedes a sample is in the log by the time that sample arrives. Logged points
 * therefore wait for the next sample, and the result is the same live and reopened.
 */
public final class HeapCurve {
    /** Stacked: each level includes those before it. Old and survivor are NaN where the heap is not so divided. */
    public enum Level {
        OLD,
        SURVIVOR,
        TOTAL,
        COMMITTED
    }

    private record Point(double loggedAt, double time, HeapUse use, double oldFreed) {}

    private static final double LEAST_SILENCE_SECONDS = 5;
    private static final double SILENCE_FACTOR = 20;

    private final Track<Level> track = new Track<>(Level.class);
    private final Track<GcEvents.Single> growth = new Track<>(GcEvents.Single.class);
    private final double[] row = new double[Level.values().length];
    private final Queue<Point> waiting = new ArrayDeque<>();
    private final @Nullable GapRule gaps;
    private double lastTotal = Double.NaN;
    private double grown;
    private double usualWait = Double.NaN;
    private double lastSurvivor = Double.NaN;
    private double lastAnswer = Double.NaN;
    private double lastOld = Double.NaN;
    private double lastCommitted = Double.NaN;

    /** Without a rule for gaps there will be no samples, and logged points do not wait. */
    HeapCurve(@Nullable GapRule gaps) {
        this.gaps = gaps;
    }

    /** The running sum of the curve's rises. Empty unless the JVM is sampled. */
    public Track<GcEvents.Single> growth() {
        return growth;
    }

    public Track<Level> track() {
        return track;
    }

    /**
     * Adds a size from the log. Spaces that it does not give stay as they last were.
     *
     * @param oldFreed how much of the drop to this size is known to have come out of old space
     */
    public void addLogged(double loggedAt, double time, HeapUse use, double oldFreed) {
        if (gaps == null) {
            takeIn(loggedAt, time, use, oldFreed);
        } else {
            waiting.add(new Point(loggedAt, time, use, oldFreed));
        }
    }

    void addSample(double time, HeapUse use) {
        flush(time);
        if (!Double.isNaN(use.total())) {
            // From outside, generational Shenandoah tells its old size only in its log.
            double old = Double.isNaN(use.old()) && Double.isNaN(lastSurvivor) ? lastOld : use.old();
            append(time, use.survivor(), old, use.total(), use.committed());
        } else if (gaps != null && !gaps.isGap(lastHeardOf(), time)) {
            lastAnswer = time;
        }
    }

    /** A JVM that answers without telling its heap leaves no gap: some counters change only at collections. */
    private double lastHeardOf() {
        return lastAnswer > track.lastTime() ? lastAnswer : track.lastTime();
    }

    /** Takes in the points logged up to the time. No sample from before it may follow. */
    void flush(double upTo) {
        while (!waiting.isEmpty() && waiting.element().loggedAt() <= upTo) {
            Point point = waiting.remove();
            takeIn(point.loggedAt(), point.time(), point.use(), point.oldFreed());
        }
    }

    private void takeIn(double loggedAt, double time, HeapUse use, double oldFreed) {
        double old = Double.isNaN(use.old()) ? Math.max(0, lastOld - oldFreed) : use.old();
        double survivor = Double.isNaN(use.survivor()) ? lastSurvivor : use.survivor();
        // The log rounds the committed size down to whole MiB, which would make its line tremble.
        boolean sameCommitted = Double.isNaN(use.committed()) || Math.abs(use.committed() - lastCommitted) < Unit.MIB;
        double committed = sameCommitted ? lastCommitted : use.committed();
        // The logged size is that after the collection, and says nothing of the time before it.
        if (time < loggedAt && !Double.isNaN(lastCommitted)) {
            committed = Math.max(lastCommitted, use.total());
        }
        // The heap has grown by more than rounding explains. Unless samples tell, nothing says when or how far.
        if (time < loggedAt
                && gaps == null
                && use.total() > (Double.isNaN(lastCommitted) ? committed : lastCommitted) + Unit.MIB) {
            committed = Double.NaN;
        }
        append(time, survivor, old, use.total(), committed);
    }

    private void append(double time, double survivor, double old, double total, double committed) {
        double previous = track.lastTime();
        // A concurrent cycle reports its start when it ends. If samples have covered that time, they are the truth.
        // Within the rounding of a log's time stamps, one pause can also seem to start before the last one ended.
        if (time < previous - (gaps == null ? 1e-3 : 1e-5)) {
            return;
        }
        if (gaps == null ? endsSilence(time - previous, total) : gaps.isGap(lastHeardOf(), time)) {
            track.add(gaps == null ? Math.nextUp(previous) : previous);
        }
        double floor = Math.min(old, total);
        row[Level.OLD.ordinal()] = floor;
        row[Level.SURVIVOR.ordinal()] = Math.min(floor + survivor, total);
        row[Level.TOTAL.ordinal()] = total;
        row[Level.COMMITTED.ordinal()] = committed;
        track.add(time, row);
        if (gaps != null && !Double.isNaN(total)) {
            grown += total > lastTotal ? total - lastTotal : 0;
            growth.add(time, grown);
        }
        lastSurvivor = survivor;
        lastOld = old;
        lastCommitted = committed;
        lastTotal = total;
    }

    /**
     * Between two collections the heap is drawn as growing evenly. That would be a guess after a silence that is far longer
     * than the usual wait: the program may have been idle for all of it but the end.
     */
    private boolean endsSilence(double seconds, double total) {
        if (!(total > lastTotal && seconds > 0)) {
            return false;
        }
        boolean isSilence = seconds > LEAST_SILENCE_SECONDS && seconds > SILENCE_FACTOR * usualWait;
        usualWait = Double.isNaN(usualWait) ? seconds : usualWait + (seconds - usualWait) / 4;
        return isSilence;
    }

    /** What follows has nothing to do with what came before: lines are missing, or another JVM starts. */
    void interrupt(double time) {
        track.add(Math.nextUp(time));
        lastSurvivor = Double.NaN;
        lastOld = Double.NaN;
        lastCommitted = Double.NaN;
        lastTotal = Double.NaN;
    }

    /** The last size that was measured by the time: never one between two measurements. All NaN in a gap. */
    public HeapUse at(double time) {
        double old = track.valueAt(Level.OLD, time);
        return new HeapUse(
                track.valueAt(Level.TOTAL, time),
                track.valueAt(Level.SURVIVOR, time) - old,
                old,
                track.valueAt(Level.COMMITTED, time));
    }
}
