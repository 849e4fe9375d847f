package gcworkbench.read.input;

/** Follows a long job, on the job's thread. It cancels the job by throwing {@link CancellationException}. */
public interface Progress {
    Progress NONE = fraction -> {};

    void reached(double fraction);
}
