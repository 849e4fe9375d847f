package gcworkbench.protocol;

/** What the host can tell the child. */
public enum ChildRequest {
    START,
    PAUSE,
    CONTINUE,
    NEXT_GC,
    /** With the units of work per second; 0 is unlimited. */
    SPEED,
    /** With {@code name=value} of a live parameter. */
    SET,
    /** With the reason to note in the journal. */
    COLLECT,
    STOP,
    /** The workload has ended, and the child is to wait for {@link #EXIT} however long that takes. */
    STAY,
    /** The host has its last sample. */
    EXIT
}
