package gcworkbench.analysis.memory;

import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import java.util.ArrayList;
import java.util.List;

/** Finds the collections that covered old space. Only after one of those is what the heap holds known to be alive. */
public final class OldCollections {
    /**
     * One of them.
     *
     * @param left the least that the heap held from then until the next, since G1 and CMS free memory only some pauses later; or what its marking found alive, if that is less
     */
    public record Collection(int row, double time, double left) {}

    private OldCollections() {}

    /** Whether it stopped the application to collect the whole heap, and nobody had asked for that. */
    public static boolean isForcedFull(GcEvent.Title title) {
        return (title.kind() == GcEvent.Kind.FULL || title.kind() == GcEvent.Kind.DEGENERATED)
                && !title.cause().isRequest();
    }

    /** The range must lie in the life of one JVM. */
    public static List<Collection> of(Recording recording, TimeRange range) {
        GcEvents events = recording.gcEvents();
        Track<GcEvents.Heap> heap = events.heap();
        List<Integer> rows = rows(recording, range);
        List<Collection> found = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            int row = rows.get(index);
            int end = index + 1 < rows.size()
                    ? heap.countBefore(events.end(rows.get(index + 1)))
                    : heap.countUpTo(range.to());
            double left = heap.series(GcEvents.Heap.AFTER).min(heap.countBefore(events.end(row)), end);
            if (!Double.isNaN(left)) {
                TimeRange since = new TimeRange(
                        index == 0 ? range.from() : Math.nextUp(events.end(rows.get(index - 1))), events.end(row));
                double alive = events.alive().max(GcEvents.Single.VALUE, since);
                found.add(new Collection(row, events.end(row), alive < left ? alive : left));
            }
        }
        return found;
    }

    /** The first row of each. These are also the collections that can unload classes. */
    public static List<Integer> rows(Recording recording, TimeRange range) {
        GcEvents events = recording.gcEvents();
        boolean remarks =
                recording.jvm().uses(CollectorKind.G1) || recording.jvm().uses(CollectorKind.CMS);
        List<Integer> rows = new ArrayList<>();
        events.rows(range, title -> title.kind() != GcEvent.Kind.YOUNG).forEach(row -> {
            GcEvent.Title title = events.title(row);
            int last = rows.isEmpty() ? -1 : rows.get(rows.size() - 1);
            boolean isOld = switch (title.kind()) {
                case FULL, DEGENERATED -> true;
                case CYCLE_PAUSE -> title.name().contains("Remark");
                // Mixed collections finish the work of the marking before them.
                case MIXED -> last < 0 || events.title(last).kind() != GcEvent.Kind.CYCLE_PAUSE;
                case CONCURRENT -> !remarks;
                default -> false;
            };
            if (isOld
                    && !title.has(GcEvent.Trait.YOUNG_ONLY)
                    && (last < 0 || events.id(row) < 0 || events.id(row) != events.id(last))) {
                rows.add(row);
            }
        });
        return rows;
    }
}
