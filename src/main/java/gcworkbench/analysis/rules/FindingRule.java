package gcworkbench.analysis.rules;

import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.workload.Unit;
import java.util.List;

/** Looks for one problem in a recording. */
public interface FindingRule {
    /** A finding, or a reason for there being none. */
    sealed interface Answer permits Finding, NoFinding {}

    /** Why a rule has nothing to say. */
    enum NoFinding implements Answer {
        FINE,
        NOT_ENOUGH_DATA
    }

    String title();

    /** {@code steady} spans the measured phases, and so leaves out building a live set; for a log, it is all of it. */
    Answer examine(Recording recording, TimeRange steady);

    static TimeRange span(List<GcEvent> events) {
        return new TimeRange(
                events.get(0).start(), events.get(events.size() - 1).end());
    }

    static String totalTime(List<GcEvent> events) {
        return Unit.MILLIS.format(events.stream().mapToDouble(GcEvent::millis).sum());
    }
}
