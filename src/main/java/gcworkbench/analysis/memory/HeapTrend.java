package gcworkbench.analysis.memory;

import gcworkbench.model.HeapCurve;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import java.util.List;
import java.util.Optional;

/**
 * How one JVM's live data moved.
 *
 * @param range where it rose
 * @param from bytes at the start of the rise
 * @param to bytes at its end
 */
public record HeapTrend(Shape shape, TimeRange range, double from, double to) {
    /** The first three are leaks. */
    public enum Shape {
        ROSE_UNTIL_OUT_OF_MEMORY,
        ROSE_TO_THE_LIMIT,
        STILL_RISING,
        /** It rises, but so briefly and so far from the limit that the program may just be loading its data. */
        RISING_EARLY,
        /** The heap's floor rises, but that may be dead objects in old space. */
        RISING_UNCONFIRMED,
        TOO_FEW_COLLECTIONS,
        LEVEL;

        public boolean isLeak() {
            return compareTo(STILL_RISING) <= 0;
        }
    }

    private static final int FEWEST_POINTS = 5;
    private static final double SMALLEST_GROWTH = 0.1;
    private static final double MOSTLY_FULL = 0.7;
    private static final double FULL = 0.93;
    private static final double FULL_WHEN_MARKED = 0.88;

    /** A rise that is shorter must have filled this share of the heap to be a leak. */
    private static final double START_UP_SECONDS = 120;

    private static final double EARLY_SHARE = 0.55;

    /** After so long, growth counts against the size that the heap has, however large it may get. */
    private static final double LONG_SECONDS = 1800;

    /** The range must lie in the life of one JVM. */
    public static HeapTrend of(Recording recording, TimeRange life) {
        GcEvents events = recording.gcEvents();
        HeapLimit limit = HeapLimit.of(recording, life);
        double peak = events.heap().max(GcEvents.Heap.AFTER, life);
        double capacity = Double.isNaN(limit.capacity()) ? peak : limit.capacity();
        Optional<Floor> fatal = MemoryFailures.of(recording, life).stream()
                .filter(failure -> failure.space() == MemoryFailures.Space.HEAP)
                .map(failure -> new TimeRange(life.from(), failure.time()))
                .filter(before -> events.heap().max(GcEvents.Heap.AFTER, before) >= MOSTLY_FULL * capacity)
                .findFirst()
                .map(before -> floor(events, upToFullest(events, before)));
        if (fatal.isPresent() && roseGradually(fatal.get(), capacity)) {
            return of(Shape.ROSE_UNTIL_OUT_OF_MEMORY, fatal.get());
        }
        TimeRange working = withoutEnding(recording, life, capacity);
        List<OldCollections.Collection> old = OldCollections.of(recording, working);
        Floor floor = floor(events, working);
        if (floor.size() == 0 || events.heap().count(working) < FEWEST_POINTS) {
            return new HeapTrend(Shape.TOO_FEW_COLLECTIONS, life, Double.NaN, Double.NaN);
        }
        double size = working.length() >= LONG_SECONDS && limit.couldGrow() ? limit.committed() : capacity;
        if (old.isEmpty()
                || old.get(old.size() - 1).time()
                        < floor.range().to() - floor.range().length() / 3) {
            return of(
                    floor.growth() >= SMALLEST_GROWTH * size && floor.stillRises()
                            ? Shape.RISING_UNCONFIRMED
                            : Shape.LEVEL,
                    floor);
        }
        // What has been promoted since the last collection of old space may be dead.
        OldCollections.Collection last = old.get(old.size() - 1);
        Floor live = floor(events, new TimeRange(working.from(), timeOfLow(events, last, working)));
        if (live.size() < FEWEST_POINTS || wasFreed(old, live)) {
            return of(Shape.LEVEL, live.size() == 0 ? floor : live);
        }

        if (isAtLimit(events, last, capacity) && roseGradually(live, capacity) && !isLoading(events, live)) {
            return of(Shape.ROSE_TO_THE_LIMIT, live);
        }
        // In a heap that is mostly full, the dead objects that collections leave behind make the floor uneven.
        boolean rises = live.stillRises() || (last.left() >= MOSTLY_FULL * capacity && live.risesUnevenly());
        if (live.growth() < SMALLEST_GROWTH * size || !rises || hasLevelled(old, live)) {
            return of(Shape.LEVEL, live);
        }
        boolean nearLimit = last.left() >= EARLY_SHARE * capacity && !mayStillGrow(recording, limit, live.range());
        return of(
                nearLimit || live.range().length() >= START_UP_SECONDS ? Shape.STILL_RISING : Shape.RISING_EARLY, live);
    }

    private static HeapTrend of(Shape shape, Floor floor) {
        return new HeapTrend(shape, floor.range(), floor.at(0), floor.at(1));
    }

    private static boolean roseGradually(Floor floor, double capacity) {
        Floor rise = floor.beforePlateau();
        return rise.size() > 2 && rise.gradualGrowth() >= SMALLEST_GROWTH * capacity;
    }

    private static Floor floor(GcEvents events, TimeRange range) {
        return events.alive().count(range) >= 2 * FEWEST_POINTS
                ? Floor.of(events.alive(), GcEvents.Single.VALUE, range)
                : Floor.of(events.heap(), GcEvents.Heap.AFTER, range);
    }

    /** What follows is the error unwinding the stack, which frees the data. */
    private static TimeRange upToFullest(GcEvents events, TimeRange range) {
        double fullest = events.heap().max(GcEvents.Heap.AFTER, range);
        int row = events.heap().countUpTo(range.to()) - 1;
        while (!(events.heap().series(GcEvents.Heap.AFTER).get(row) >= 0.9 * fullest)) {
            row--;
        }
        return new TimeRange(range.from(), events.heap().time(row));
    }

    /** Leaves out the last few collections, if the program had let go of a full heap by then, or asked for them as it closed. */
    private static TimeRange withoutEnding(Recording recording, TimeRange life, double capacity) {
        GcEvents events = recording.gcEvents();
        int end = events.heap().countUpTo(life.to());
        int start = Math.max(events.heap().countBefore(life.from()), end - 4);
        if (end - start < 2) {
            return life;
        }
        TimeRange tail = new TimeRange(events.heap().time(start), life.to());
        boolean wasAsked = events.events(tail, title -> title.cause().isRequest())
                .findAny()
                .isPresent();
        double fullest = events.heap().max(GcEvents.Heap.AFTER, tail);
        boolean wasFull = OldCollections.of(recording, tail).stream()
                .anyMatch(collection -> isAtLimit(events, collection, capacity));
        return (wasAsked || wasFull) && events.heapAfter(tail) < fullest / 2
                ? new TimeRange(life.from(), upToFullest(events, tail).to())
                : life;
    }

    private static double timeOfLow(GcEvents events, OldCollections.Collection collection, TimeRange range) {
        int row = events.heap().countBefore(collection.time());
        int end = events.alive().size() > 0 ? row : events.heap().countUpTo(range.to());
        while (row + 1 < end && !(events.heap().series(GcEvents.Heap.AFTER).get(row) <= collection.left())) {
            row++;
        }
        return events.heap().time(row);
    }

    /** Whether much that two collections of old space in a row had found alive was let go later, as by a job or a soft cache. */
    private static boolean wasFreed(List<OldCollections.Collection> old, Floor live) {
        int inARow = 0;
        for (OldCollections.Collection collection : old) {
            inARow = collection.left() - live.atTime(collection.time()) > 0.6 * live.growth() ? inARow + 1 : 0;
            if (inARow == 2) {
                return true;
            }
        }
        return false;
    }

    /** Whether the collections of old space in the last quarter left no more than those in the quarter before. */
    private static boolean hasLevelled(List<OldCollections.Collection> old, Floor live) {
        double quarter = live.range().length() / 4;
        double split = live.range().to() - quarter;
        return leastLeft(old, new TimeRange(split, Double.POSITIVE_INFINITY))
                        - leastLeft(old, new TimeRange(split - quarter, split))
                < 0.05 * live.growth();
    }

    private static double leastLeft(List<OldCollections.Collection> old, TimeRange range) {
        return old.stream()
                .filter(collection -> range.contains(collection.time()))
                .mapToDouble(OldCollections.Collection::left)
                .min()
                .orElse(Double.NaN);
    }

    /** Parallel's survivor spaces stay empty to the end, so there only the little that is freed shows it. */
    private static boolean isAtLimit(GcEvents events, OldCollections.Collection collection, double capacity) {
        GcEvent event = events.event(collection.row());
        // A concurrent collector is at its limit while part of the heap is still garbage.
        return collection.left() >= (events.alive().size() > 0 ? FULL_WHEN_MARKED : FULL) * capacity
                || (collection.left() >= MOSTLY_FULL * capacity
                        && event.kind() == GcEvent.Kind.FULL
                        && !event.title().cause().isRequest()
                        && event.before() != null
                        && event.before().total() - collection.left() < 0.02 * capacity);
    }

    /** Loading data is over early, and keeps most of what it allocates. */
    private static boolean isLoading(GcEvents events, Floor whole) {
        Floor rise = whole.beforePlateau();
        double allocated = events.heap()
                        .valueAt(GcEvents.Heap.ALLOCATED, rise.range().to())
                - events.heap().valueAt(GcEvents.Heap.ALLOCATED, rise.range().from());
        return rise.range().length() < whole.range().length() / 4 && !(allocated > 2 * (rise.at(1) - rise.at(0)));
    }

    /** A heap that has grown lately, and whose maximum is not known, may be far from its limit. */
    private static boolean mayStillGrow(Recording recording, HeapLimit limit, TimeRange range) {
        TimeRange firstHalf = new TimeRange(range.from(), range.from() + range.length() / 2);
        return Double.isNaN(limit.max())
                && !(recording.heap().track().max(HeapCurve.Level.COMMITTED, firstHalf) >= 0.9 * limit.committed());
    }
}
