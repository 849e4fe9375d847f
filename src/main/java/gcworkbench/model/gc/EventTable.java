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

    private final TitleColumn titles = new TitleColumn();

    /** For each event that has ages: its threshold, how many ages there are, and the bytes of each. */
    private final Column ages = new Column();

    private final Column agesAt = new Column();

    private double latestEnd = Double.NaN;

    void add(GcEvent event) {
        titles.add(event.title());
        addAges(event.ages());
        ids.add(event.id());
        micros.add((double) event.micros());
        promoted.add(event.promoted());
        before.add(event.before());
        after.add(event.after());
        boolean late = event.end() < latestEnd;
        latestEnd = late ? latestEnd : event.end();
        earlierEnds.add(late ? event.end() : Double.NaN);
        // Goes in last: its size is what readers go by.
        ends.add(latestEnd);
    }

    private void addAges(GcEvent.@Nullable Ages given) {
        agesAt.add(given == null ? Double.NaN : ages.size());
        if (given != null) {
            ages.add(given.threshold());
            ages.add(given.bytes().length);
            for (long bytes : given.bytes()) {
                ages.add((double) bytes);
            }
        }
    }

    private GcEvent.@Nullable Ages ages(int row) {
        if (Double.isNaN(agesAt.get(row))) {
            return null;
        }
        int at = (int) agesAt.get(row);
        long[] bytes = new long[(int) ages.get(at + 1)];
        Arrays.setAll(bytes, age -> (long) ages.get(at + 2 + age));
        return new GcEvent.Ages((int) ages.get(at), bytes);
    }

    int size() {
        return ends.size();
    }

    /** Ascending. */
    Column ends() {
        return ends;
    }

    TitleColumn titles() {
        return titles;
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
                titles.get(row),
                end(row),
                micros(row),
                before.get(row),
                after.get(row),
                promoted.get(row),
                ages(row));
    }
}
