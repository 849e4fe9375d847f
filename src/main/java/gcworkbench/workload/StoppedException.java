package gcworkbench.workload;

/** Unwinds a workload that has been told to stop. Let it pass; report what was done in a {@code finally} block. */
public final class StoppedException extends RuntimeException {
    public StoppedException() {
        super("stopped", null, false, false);
    }
}
