package gcworkbench.model.gc;

import gcworkbench.model.columns.Column;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Events in the order of the log, kept as columns: a million objects would cost more to collect than to read. */
final class EventTable {
    /** The heap on one side of each event. */
    private record Sizes(
            Column total, Column survivor, Column old, Column committed, Column humongous, Column survivorLimit) {
        private static final HeapUse UNKNOWN = HeapUse.undivided(Double.NaN, Double.NaN);

        Sizes() {
            this(new Column(), new Column(), new Column(), new Column(), new Column(), new Column());
        }

        void add(@Nullable HeapUse given) {
            HeapUse use = given == null ? UNKNOWN : given;
            total.add(use.total());
            survivor.add(use.survivor());
            old.add(use.old());
            committed.add(use.committed());
            humongous.add(use.humongous());
            survivorLimit.add(use.survivorLimit());
        }

        @Nullable
        HeapUse get(int row) {
            return Double.isNaN(total.get(row))
                    ? null
                    : new HeapUse(
                            total.get(row),
                            survivor.get(row),
                            old.get(row),
                            committed.get(row),
                            humongous.get(row),
                            survivorLimit.get(row));
        }
    }

    private final Column ids = new Column();
    private final Column micros = new Column();
    private final Column promoted = new Column();
    private final Sizes before = new Sizes();
    private final Sizes after = new Sizes();
    private final Column ends = new Column();
    /** The true end of an event that was logged out of order, and NaN for the others. */
    private final Column earlierEnds = new Column();

    private volatile GcEvent.Title[] titles = new GcEvent.Title[16];
    private volatile GcEvent.@Nullable Ages[] ages = new GcEvent.Ages[16];

    void add(GcEvent event) {
        int row = size();
        if (row == titles.length) {
            titles = Arrays.copyOf(titles, 2 * row);
            ages = Arrays.copyOf(ages, 2 * row);
        }
        titles[row] = event.title();
        ages[row] = event.ages();
        ids.add(event.id());
        micros.add((double) event.micros());
        promoted.add(event.promoted());
        before.add(event.before());
        after.add(event.after());
        boolean late = event.end() < ends.last();
        earlierEnds.add(late ? event.end() : Double.NaN);
        // Goes in last: its size is what readers go by.
        ends.add(late ? ends.last() : event.end());
    }

    int size() {
        return ends.size();
    }

    /** Ascending. */
    Column ends() {
        return ends;
    }

    GcEvent.Title title(int row) {
        return titles[row];
    }

    int id(int row) {
        return (int) ids.get(row);
    }

    long micros(int row) {
        return (long) micros.get(row);
    }

    double end(int row) {
        double earlier = earlierEnds.get(row);
        return Double.isNaN(earlier) ? ends.get(row) : earlier;
    }

    GcEvent get(int row) {
        return new GcEvent(
                id(row),
                titles[row],
                end(row),
                micros(row),
                before.get(row),
                after.get(row),
                promoted.get(row),
                ages[row]);
    }
}
