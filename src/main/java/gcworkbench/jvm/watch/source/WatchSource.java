package gcworkbench.jvm.watch.source;

import gcworkbench.jvm.AllocationControls;
import gcworkbench.jvm.Diagnostics;
import gcworkbench.jvm.RunRecorder;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Origin;
import gcworkbench.store.run.RunFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** An open connection to a JVM that is being watched. Used by one thread at a time, unless a method says otherwise. */
public interface WatchSource {
    Origin.Watched origin();

    /** Journals what the JVM is and what can be seen of it, and starts to follow its log if it can. */
    void begin(RunFolder folder, RunRecorder recorder) throws IOException, InterruptedException;

    /** Empty if the JVM did not answer in time. Afterwards the folder's GC log is up to date. */
    Optional<double[]> poll(RunRecorder recorder) throws IOException, InterruptedException;

    /** Whether the JVM has ended, or has been given up on. */
    boolean isOver();

    /** For any thread. */
    Optional<Diagnostics> diagnostics();

    /** For any thread. */
    default Optional<AllocationControls> allocations() {
        return Optional.empty();
    }

    /** For any thread. Whether the JVM is busy with a command of ours, and so cannot answer polls. */
    default boolean isBusy() {
        return false;
    }

    /** For any thread. The files of a GC log that the JVM was writing already. */
    default List<Path> earlierLog() {
        return List.of();
    }

    /** Completes when all that has to be done before detaching is done. */
    default CompletableFuture<?> prepareToDetach() {
        return CompletableFuture.completedFuture(null);
    }

    /** Undoes all that was done to the JVM, and tells how the watch ended. It is called once, whatever has failed before. */
    Ending detach() throws IOException;
}
