package gcworkbench.model.gc;

import gcworkbench.model.columns.IntervalSet;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.run.Mark;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A recording's collections, stalls and safepoints, indexed by time. Only its writer adds; any thread may read. */
public final class GcEvents {
    /** The series of a track that has only one. */
    public enum Single {
        VALUE
    }

    /** For each event that tells the heap's size. The last two are running sums. */
    public enum Heap {
        AFTER,
        ALLOCATED,
        PROMOTED
    }

    /**
     * Exact sums over the whole log.
     *
     * @param micros for pauses, time that nested ones share counts once; for stalls, each thread's time counts
     */
    public record Totals(long count, long micros, long longestMicros) {
        static final Totals NONE = new Totals(0, 0, 0);

        Totals plus(long eventMicros, long sharedMicros) {
            return new Totals(count + 1, micros + eventMicros - sharedMicros, Math.max(longestMicros, eventMicros));
        }
    }

    private final EventTable events = new EventTable();
    private final BitSet seenIds = new BitSet();
    private final List<Mark> marks = new CopyOnWriteArrayList<>();
    private final Track<GcEvent.Kind> pauses = new Track<>(GcEvent.Kind.class);
    private final Track<GcEvent.Kind> stalls = new Track<>(GcEvent.Kind.class);
    private final Track<Single> collections = new Track<>(Single.class);
    private final Track<Single> evacuationFailures = new Track<>(Single.class);
    private final Track<Single> safepoints = new Track<>(Single.class);
    private final Track<Heap> heap = new Track<>(Heap.class);
    private final Track<Metaspace> metaspace = new Track<>(Metaspace.class);
    private final IntervalSet concurrent = new IntervalSet();

    private final StoppedTime stopped = new StoppedTime();

    private final RegionHistory regions = new RegionHistory();
    private volatile Totals pauseTotals = Totals.NONE;
    private volatile Totals stallTotals = Totals.NONE;
    private volatile Totals pacingTotals = Totals.NONE;

    private double allocated;
    private double promoted = Double.NaN;
    private double lastAfter = Double.NaN;

    /** {@code sharedMicros} is the part of a pause that pauses nested in it have already counted. */
    public void add(GcEvent event, long sharedMicros) {
        if (event.kind().isPause()) {

            pauses.addOnly(event.end(), event.kind(), event.millis());
            pauseTotals = pauseTotals.plus(event.micros(), sharedMicros);
            stopped.addPause(event, sharedMicros > 0);
        } else if (event.kind() == GcEvent.Kind.CONCURRENT) {
            concurrent.add(event.start(), event.end());
        } else {
            addStall(event);
        }
        if (event.title().has(GcEvent.Trait.EVACUATION_FAILED)) {
            evacuationFailures.add(event.end(), event.millis());
        }
        if (event.id() >= 0 && event.kind() != GcEvent.Kind.STALL && !seenIds.get(event.id())) {
            seenIds.set(event.id());
            collections.add(event.end());
        }
        if (sharedMicros == 0) {
            addSizes(event);
        }
        events.add(event);
    }

    private void addStall(GcEvent event) {
        if (event.kind() == GcEvent.Kind.PACING) {
            pacingTotals = pacingTotals.plus(event.micros(), 0);
            stopped.addPacing(event, stalls.lastTime());
        } else {
            stallTotals = stallTotals.plus(event.micros(), 0);
            stopped.addStall(event);
        }
        stalls.addOnly(event.end(), event.kind(), event.millis());
    }

    private void addSizes(GcEvent event) {
        if (event.before() == null || event.after() == null) {
            return;
        }
        if (event.kind() == GcEvent.Kind.CONCURRENT) {
            allocated = Double.NaN; // What is allocated during a cycle is in neither size.
        } else if (event.before().total() > lastAfter) {
            allocated += event.before().total() - lastAfter;
        }
        if (!Double.isNaN(event.promoted())) {
            promoted = (Double.isNaN(promoted) ? 0 : promoted) + event.promoted();
        }
        lastAfter = event.after().total();
        // A remark or cleanup leaves eden as it was, so it says nothing of what is alive.
        heap.add(event.end(), event.kind() == GcEvent.Kind.CYCLE_PAUSE ? Double.NaN : lastAfter, allocated, promoted);
    }

    /** Part of a concurrent cycle that is no event of its own. */
    public void addConcurrentPhase(double start, double end) {
        concurrent.add(start, end);
    }

    /** The time from the request for a safepoint until the last thread had stopped. The others stood still meanwhile. */
    public void addTimeToSafepoint(double start, double reached) {
        safepoints.add(reached, (reached - start) * 1e3);
        stopped.addWait(start, reached);
    }

    public void addMetaspace(double time, double total, double classSpace) {
        metaspace.add(time, total, classSpace);
    }

    public void addMark(Mark mark) {
        if (mark.kind() == Mark.Kind.RESTART) {
            seenIds.clear();
            lastAfter = Double.NaN;
        } else if (mark.kind() == Mark.Kind.MISSING) {
            lastAfter = Double.NaN;
            if (metaspace.size() > 0) {
                metaspace.add(mark.time());
            }
        }
        marks.add(mark);
    }

    public int size() {
        return events.size();
    }

    public GcEvent event(int index) {
        return events.get(index);
    }

    /** How many events have ended by the time. */
    public int countUpTo(double time) {
        return events.ends().firstAbove(time, 0, size());
    }

    /** The events that ended in the range. */
    public Stream<GcEvent> events(TimeRange range) {
        return events(range, title -> true);
    }

    /** Those of them with a wanted title. The others cost next to nothing. */
    public Stream<GcEvent> events(TimeRange range, Predicate<GcEvent.Title> wanted) {
        return IntStream.range(countUpTo(Math.nextDown(range.from())), countUpTo(range.to()))
                .filter(row -> wanted.test(events.title(row)))
                .mapToObj(events::get);
    }

    /** The index of the event that is closest to the time, or -1. */
    public int nearest(double time) {
        int next = countUpTo(time);
        if (next == size() || next == 0) {
            return Math.min(next, size() - 1);
        }
        return time - event(next - 1).end() <= Math.max(0, event(next).start() - time) ? next - 1 : next;
    }

    /** The time itself or, in the middle of a pause, when that began: the heap is in no state to be shown then. */
    public double outsidePause(double time) {
        int next = countUpTo(time);
        return next < size() && event(next).kind().isPause()
                ? Math.min(time, event(next).start())
                : time;
    }

    /** The heap after the last collection that ended in the range, or NaN. */
    public double heapAfter(TimeRange range) {
        int first = heap.countBefore(range.from());
        for (int row = heap.countUpTo(range.to()) - 1; row >= first; row--) {
            if (!Double.isNaN(heap.series(Heap.AFTER).get(row))) {
                return heap.series(Heap.AFTER).get(row);
            }
        }
        return Double.NaN;
    }

    /** Bytes that young collections in the range moved to old space, or NaN if the log has told of none. */
    public double promoted(TimeRange range) {
        double earlier = heap.valueAt(Heap.PROMOTED, range.from());
        return heap.valueAt(Heap.PROMOTED, range.to()) - (Double.isNaN(earlier) ? 0 : earlier);
    }

    public StoppedTime stopped() {
        return stopped;
    }

    public double end() {
        return events.ends().last();
    }

    /** Milliseconds, at each pause's end. */
    public Track<GcEvent.Kind> pauses() {
        return pauses;
    }

    /** Milliseconds, at the end of each stall and each sum of pacing. */
    public Track<GcEvent.Kind> stalls() {
        return stalls;
    }

    /** A row for each collection, at its first event. */
    public Track<Single> collections() {
        return collections;
    }

    /** The pause's milliseconds. */
    public Track<Single> evacuationFailures() {
        return evacuationFailures;
    }

    /** Milliseconds that it took to reach each safepoint, at the moment it was reached. */
    public Track<Single> safepoints() {
        return safepoints;
    }

    public Track<Heap> heap() {
        return heap;
    }

    public Track<Metaspace> metaspace() {
        return metaspace;
    }

    public IntervalSet concurrent() {
        return concurrent;
    }

    public RegionHistory regions() {
        return regions;
    }

    public List<Mark> marks() {
        return Collections.unmodifiableList(marks);
    }

    public Totals pauseTotals() {
        return pauseTotals;
    }

    public Totals stallTotals() {
        return stallTotals;
    }

    public Totals pacingTotals() {
        return pacingTotals;
    }
}
