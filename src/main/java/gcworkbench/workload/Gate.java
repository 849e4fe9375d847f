package gcworkbench.workload;

/** Where one workload thread counts its work, and is paused, paced and stopped. */
public interface Gate {
    /**
     * Ends a batch. Call it at least once a millisecond, and after at most about 40 KB of allocation, so that Next GC
     * stops after one collection. It allocates nothing.
     *
     * @param work units of work done since the last call; may be 0 or a fraction
     * @throws StoppedException when the run has been told to stop
     */
    void advance(double work);

    /** Waits on purpose. Neither the wait nor the time since the last batch counts as a delay of the application. */
    void idle(long nanos);
}
