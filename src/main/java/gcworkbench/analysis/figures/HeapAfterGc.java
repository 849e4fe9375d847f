package gcworkbench.analysis.figures;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * What the workload's last collection left. A closing System.gc() is not the workload's, nor is a collection after its
 * death: a program that has run out of memory lets go of its data, and would seem to have had none.
 */
final class HeapAfterGc extends Figure {
    /** A heap that is this full after a collection, and under half of that at the very end, was given up. */
    private static final double FULL_SHARE = 0.85;

    private static final int MOST_COLLECTIONS_AFTER_DEATH = 3;

    /** Bounds the search backwards, since this is asked for every frame. */
    private static final int MOST_ROWS = 2000;

    HeapAfterGc() {
        super(
                "heapAfterGcBytes",
                "Heap after GC",
                Unit.BYTES,
                "After the workload's last collection in view; the highest, if memory ran out.");
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        GcEvents events = recording.gcEvents();
        double last = events.heapAfter(range);
        if (recording.info().ranOutOfMemory() && !Double.isNaN(last)) {
            return events.heap().max(GcEvents.Heap.AFTER, range);
        }
        // While a JVM is being recorded, its latest collection is not yet a closing one.
        boolean isLive = recording.has(Data.SAMPLES) && recording.ending().isEmpty();
        if (isLive || events.heap().lastTime() > range.to()) {
            return last;
        }
        List<HeapUse> latest = latestOfWorkload(recording, range);
        return latest.isEmpty()
                ? last
                : latest.stream()
                        .filter(after -> after.total() >= FULL_SHARE * after.committed()
                                && latest.get(0).total() < after.total() / 2)
                        .findFirst()
                        .orElse(latest.get(0))
                        .total();
    }

    /** The heap after the last few collections that nobody asked for, the latest first. */
    private static List<HeapUse> latestOfWorkload(Recording recording, TimeRange range) {
        GcEvents events = recording.gcEvents();
        int end = events.countUpTo(
                recording.workload().phases().isEmpty()
                        ? range.to()
                        : Math.min(range.to(), recording.measuredRange().to()));
        int first = Math.max(events.countUpTo(Math.nextDown(range.from())), end - MOST_ROWS);
        return IntStream.iterate(end - 1, row -> row >= first, row -> row - 1)
                .filter(row -> !events.title(row).cause().isRequest()
                        && events.title(row).kind() != GcEvent.Kind.CYCLE_PAUSE)
                .mapToObj(row -> events.event(row).after())
                .filter(Objects::nonNull)
                .limit(MOST_COLLECTIONS_AFTER_DEATH + 1)
                .toList();
    }

    @Override
    public Headline headline(Recording recording, TimeRange range) {
        return Headline.of(this, label() + (recording.info().ranOutOfMemory() ? ", peak" : ""), of(recording, range));
    }
}
