package gcworkbench.model.run;

import static java.util.Objects.requireNonNull;

/** A moment worth pointing out on the time axis. */
public record Mark(double time, Kind kind, String text) {
    /** Where a mark comes from. */
    public enum Kind {
        CODE_CACHE_FULL,
        RESTART,
        /** A stretch begins that the log does not hold. */
        MISSING,
        ALLOCATIONS_START,
        ALLOCATIONS_STOP,
        /** A live parameter was changed. */
        CHANGE,
        /** The workbench asked for something that can stop the JVM. */
        OWN_STOP,
        /** Pinned by the user. */
        NOTE
    }

    public Mark {
        requireNonNull(kind);
        requireNonNull(text);
    }
}
