package gcworkbench.analysis.rules;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Set;

/** Looks for one problem in a recording. */
public interface FindingRule {
    /** A finding, or a reason for there being none. */
    sealed interface Answer permits Finding, Fine, Undecided {}

    /** The rule looked, and the problem is not there. */
    enum Fine implements Answer {
        FINE
    }

    /** The rule cannot tell. The reason is a sentence. */
    record Undecided(String reason) implements Answer {}

    /** Without these the rule is not asked, and the user is told why. */
    Set<Data> needs();

    String title();

    /** The range is finite, and lies inside the recording. */
    Answer examine(Recording recording, TimeRange range);

    /** The part of the range in measured phases, which leaves out building a live set. For a log, it is all of it. */
    static TimeRange steady(Recording recording, TimeRange range) {
        return range.within(recording.measuredRange());
    }

    static TimeRange span(List<GcEvent> events) {
        return new TimeRange(
                events.get(0).start(), events.get(events.size() - 1).end());
    }

    static String totalTime(List<GcEvent> events) {
        return Unit.MILLIS.format(events.stream().mapToDouble(GcEvent::millis).sum());
    }
}
