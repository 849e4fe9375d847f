package gcworkbench.model.gc;

import gcworkbench.model.columns.Column;
import gcworkbench.model.columns.IntervalSet;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.run.Mark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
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
    public record Totals(long count, long micros, long longestMicros) {}

    /** An OutOfMemoryError that the source shows, with the JVM's message, such as "Java heap space". */
    public record OutOfMemory(double time, String message) {}

    private final EventTable events = new EventTable();
    private final BitSet seenIds = new BitSet();
    private final List<Mark> marks = Collections.synchronizedList(new ArrayList<>());
    private final Track<GcEvent.Kind> pauses = new Track<>(GcEvent.Kind.class);
    private final Track<GcEvent.Kind> stalls = new Track<>(GcEvent.Kind.class);
    private final Track<Single> collections = new Track<>(Single.class);
    private final Track<Single> evacuationFailures = new Track<>(Single.class);
    private final Track<Single> safepoints = new Track<>(Single.class);
    private final Track<Single> safepointStops = new Track<>(Single.class);
    private final List<OutOfMemory> outOfMemoryErrors = new CopyOnWriteArrayList<>();
    private final StopCosts costs = new StopCosts();
    private final SafepointMatcher matcher = new SafepointMatcher(this);
    private final HeapAtCollections heap = new HeapAtCollections();
    private final Track<Single> alive = new Track<>(Single.class);
    private final Track<Metaspace> metaspace = new Track<>(Metaspace.class);
    private final Column pauseMicrosSoFar = new Column();
    private final IntervalSet concurrent = new IntervalSet();

    private final StoppedTime stopped = new StoppedTime();

    private final RegionHistory regions = new RegionHistory();
    private final RunningTotals pauseTotals = new RunningTotals();
    private final RunningTotals stallTotals = new RunningTotals();
    private final RunningTotals pacingTotals = new RunningTotals();
    private final RunningTotals safepointTotals = new RunningTotals();
    private volatile DetailSource detailSource = DetailSource.NONE;

    /** {@code sharedMicros} is the part of a pause that pauses nested in it have already counted. */
    public void add(GcEvent event, long sharedMicros) {
        if (event.kind().isPause()) {
            pauseTotals.add(event.micros(), sharedMicros);
            pauseMicrosSoFar.add((double) pauseTotals.micros());
            pauses.addOnly(event.end(), event.kind(), event.millis());
            stopped.addStop(event, sharedMicros > 0);
        } else if (event.kind() == GcEvent.Kind.SAFEPOINT) {
            safepointStops.add(event.end(), event.millis());
            safepointTotals.add(event.micros(), 0);
            stopped.addStop(event, false);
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
            collections.addOnly(event.end(), Single.VALUE, Double.NaN);
        }
        if (sharedMicros == 0) {
            heap.add(event);
        }
        events.add(event);
    }

    private void addStall(GcEvent event) {
        if (event.kind() == GcEvent.Kind.PACING) {
            pacingTotals.add(event.micros(), 0);
            stopped.addPacing(event, stalls.lastTime());
        } else {
            stallTotals.add(event.micros(), 0);
            stopped.addStall(event);
        }
        stalls.addOnly(event.end(), event.kind(), event.millis());
    }

    /** The heap's size at a moment between collections, such as the JVM's start or its exit. */
    public void addHeapInUse(double time, double bytes) {
        heap.addInUse(time, bytes);
    }

    /** What a concurrent collector says was allocated since it last said so. */
    public void addAllocated(double time, double bytes) {
        heap.addReported(time, bytes);
    }

    /** Part of a concurrent cycle that is no event of its own. */
    public void addConcurrentPhase(double start, double end) {
        concurrent.add(start, end);
    }

    /** Comes after the pauses that ran in it. Returns whether it became an event of its own. */
    public boolean addSafepoint(Safepoint safepoint) {
        if (!Double.isNaN(safepoint.secondsToReach())) {
            safepoints.add(safepoint.start() + safepoint.secondsToReach(), safepoint.secondsToReach() * 1e3);
        }
        return matcher.add(safepoint);
    }

    /** One error is often told several times: by the collector, by each thread that it hits, and as a cause of others. */
    public void addOutOfMemory(OutOfMemory error) {
        int last = outOfMemoryErrors.size() - 1;
        if (last < 0 || error.time() - outOfMemoryErrors.get(last).time() > 1) {
            outOfMemoryErrors.add(error);
        }
    }

    public void setDetailSource(DetailSource source) {
        detailSource = source;
    }

    public void addMetaspace(double time, double total, double classSpace) {
        metaspace.add(time, total, classSpace);
    }

    public void addMark(Mark mark) {
        if (mark.kind() == Mark.Kind.RESTART) {
            seenIds.clear();
            heap.interrupt();
        } else if (mark.kind() == Mark.Kind.MISSING) {
            heap.interrupt();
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

    /** This and the next three make no object, so that a table can sort millions of rows. */
    public GcEvent.Title title(int row) {
        return events.titles().get(row);
    }

    /** NaN where the source does not tell. */
    public double millis(int row) {
        long micros = events.micros(row);
        return micros < 0 ? Double.NaN : micros / 1e3;
    }

    public int id(int row) {
        return events.id(row);
    }

    public double end(int row) {
        return events.end(row);
    }

    public double end() {
        return events.ends().last();
    }

    public StopCosts costs() {
        return costs;
    }

    /** It may read files, so it is not for the Swing thread. {@link TypicalPhases} has the medians to compare with. */
    public StopDetails details(int row) throws IOException {
        return details(List.of(row)).get(0);
    }

    /** Of several rows, in one pass over the source. */
    public List<StopDetails> details(List<Integer> rows) throws IOException {
        List<DetailSource.Breakdown> breakdowns = detailSource.read(rows);
        return IntStream.range(0, rows.size())
                .mapToObj(index -> details(rows.get(index), breakdowns.get(index)))
                .toList();
    }

    private StopDetails details(int row, DetailSource.Breakdown breakdown) {
        return new StopDetails(
                breakdown.phases(),
                costs.timeToSafepointMillis(row),
                costs.cpu(row),
                costs.workers(row),
                Double.isNaN(breakdown.copiedBytes()) ? event(row).copied() : breakdown.copiedBytes(),
                breakdown.lines());
    }

    /** The rows of the events that ended in the range. */
    public IntStream rows(TimeRange range) {
        return IntStream.range(countUpTo(Math.nextDown(range.from())), countUpTo(range.to()));
    }

    /** Those of them with a wanted title. The others cost next to nothing. */
    public IntStream rows(TimeRange range, Predicate<GcEvent.Title> wanted) {
        return events.titles().rows(countUpTo(Math.nextDown(range.from())), countUpTo(range.to()), wanted);
    }

    /** How many events have ended by the time. */
    public int countUpTo(double time) {
        return events.ends().firstAbove(time, 0, size());
    }

    /** The events that ended in the range. */
    public Stream<GcEvent> events(TimeRange range) {
        return events(range, title -> true);
    }

    public Stream<GcEvent> events(TimeRange range, Predicate<GcEvent.Title> wanted) {
        return rows(range, wanted).mapToObj(events::get);
    }

    /** The lengths of the events of the wanted kinds that ended in the range, ascending. */
    public double[] sortedMillis(TimeRange range, Predicate<GcEvent.Kind> wanted) {
        int from = countUpTo(Math.nextDown(range.from()));
        double[] lengths = new double[Math.max(0, countUpTo(range.to()) - from)];
        int count = 0;
        for (int row = from; row < from + lengths.length; row++) {
            if (wanted.test(title(row).kind())) {
                lengths[count++] = millis(row);
            }
        }
        Arrays.sort(lengths, 0, count);
        return count == lengths.length ? lengths : Arrays.copyOf(lengths, count);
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
        return heap.afterGc(range);
    }

    /** The sum of the pauses that ended in the range. */
    public double pauseMicros(TimeRange range) {
        int before = pauses.countBefore(range.from());
        int upTo = pauses.countUpTo(range.to());
        return upTo == before
                ? 0
                : pauseMicrosSoFar.get(upTo - 1) - (before == 0 ? 0 : pauseMicrosSoFar.get(before - 1));
    }

    /** Bytes that young collections in the range moved to old space, or NaN if the log has told of none. */
    public double promoted(TimeRange range) {
        return heap.promoted(range);
    }

    /** Bytes allocated in the range, as far as the heap's sizes or the collector tell; or NaN. */
    public double allocated(TimeRange range) {
        return heap.allocated(range);
    }

    public StoppedTime stopped() {
        return stopped;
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

    /** Milliseconds, at the end of each safepoint that is no GC pause. */
    public Track<Single> safepointStops() {
        return safepointStops;
    }

    public List<OutOfMemory> outOfMemoryErrors() {
        return Collections.unmodifiableList(outOfMemoryErrors);
    }

    /** Bytes that each marking of the whole heap found alive, for ZGC and Shenandoah. */
    public Track<Single> alive() {
        return alive;
    }

    public Track<Heap> heap() {
        return heap.track();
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
        return List.copyOf(marks);
    }

    /** The range, cut wherever another JVM starts. */
    public List<TimeRange> byJvm(TimeRange range) {
        List<TimeRange> parts = new ArrayList<>();
        double from = range.from();
        for (Mark mark : marks()) {
            if (mark.kind() == Mark.Kind.RESTART && mark.time() >= from && mark.time() < range.to()) {
                parts.add(new TimeRange(from, mark.time()));
                from = Math.nextUp(mark.time());
            }
        }
        parts.add(new TimeRange(from, range.to()));
        return parts;
    }

    public Totals pauseTotals() {
        return pauseTotals.get();
    }

    /** Of the safepoints that are no GC pause, each in full: a heap dump's includes the collection that it began with. */
    public Totals safepointTotals() {
        return safepointTotals.get();
    }

    public Totals stallTotals() {
        return stallTotals.get();
    }

    public Totals pacingTotals() {
        return pacingTotals.get();
    }
}
