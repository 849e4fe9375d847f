package gcworkbench.protocol;

/** Why a workload stands still. */
public enum Hold {
    USER,
    CHECKPOINT,
    NEXT_GC
}
