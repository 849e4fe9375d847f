package gcworkbench.analysis.rules;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.workload.Unit;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Sums over some of a recording's events, without making an object of each: there may be millions. */
final class EventSum {
    private final GcEvents events;
    private int count;
    private double millis;
    private int first;
    private int last;
    private int longest;

    private EventSum(GcEvents events) {
        this.events = events;
    }

    static EventSum of(Recording recording, TimeRange range, Predicate<GcEvent.Title> wanted) {
        return of(recording, recording.gcEvents().rows(range, wanted));
    }

    static EventSum of(Recording recording, IntStream rows) {
        EventSum sum = new EventSum(recording.gcEvents());
        rows.forEachOrdered(sum::add);
        return sum;
    }

    private void add(int row) {
        first = count == 0 ? row : first;
        longest = count == 0 || events.millis(row) > events.millis(longest) ? row : longest;
        last = row;
        count++;
        millis += Double.isNaN(events.millis(row)) ? 0 : events.millis(row);
    }

    int count() {
        return count;
    }

    double millis() {
        return millis;
    }

    /** Of the time in which the workload ran, from 0 to 1; NaN for a source without time stamps. */
    double share(Recording recording, TimeRange range) {
        return recording.has(Data.TIME_STAMPS)
                ? millis / 1e3 / recording.workload().runningSeconds(range)
                : Double.NaN;
    }

    /** This and the next two need a count above 0. */
    int longestRow() {
        return longest;
    }

    GcEvent longest() {
        return events.event(longest);
    }

    TimeRange span() {
        return new TimeRange(events.event(first).start(), events.end(last));
    }

    /** Such as "120 ms in all and up to 48 ms at once". */
    String times() {
        return Unit.MILLIS.format(millis)
                + (count == 1 ? "" : " in all and up to " + Unit.MILLIS.format(events.millis(longest)) + " at once");
    }
}
