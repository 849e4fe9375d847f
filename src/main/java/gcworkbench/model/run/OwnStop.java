package gcworkbench.model.run;

import gcworkbench.model.columns.TimeRange;

/**
 * A time in which the JVM was doing something that the workbench asked for, and that no finding may blame on the program.
 *
 * @param range its end is infinite while it lasts
 */
public record OwnStop(TimeRange range, Reason reason) {
    /** What the workbench asked for. The names are stored in the journal. */
    public enum Reason {
        COLLECTION("Collect now"),
        HEAP_DUMP("Heap dump"),
        ALLOCATIONS_START("Allocation recording starts"),
        ALLOCATIONS_END("Allocation recording ends");

        private final String label;

        Reason(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public Mark mark() {
        return new Mark(range.from(), Mark.Kind.OWN_STOP, reason.label());
    }
}
