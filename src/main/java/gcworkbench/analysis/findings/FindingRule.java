package gcworkbench.analysis.findings;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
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

    /** The part of the range in measured phases, which leaves out building a live set. For a program it is all of it, as for its log. */
    static TimeRange steady(Recording recording, TimeRange range) {
        return recording.has(Data.WORK) ? range.within(recording.measuredRange()) : range;
    }

    /** Whether the workbench asked for the event in this row, with Collect now or a heap dump. No rule blames the program for it. */
    static boolean isOwnStop(Recording recording, int row) {
        return recording
                .ownStops()
                .covering(recording.gcEvents().event(row).range())
                .isPresent();
    }
}
