package gcworkbench.jvm;

import gcworkbench.model.Recording;
import gcworkbench.model.run.Ending;
import gcworkbench.store.run.RunFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A JVM that is being recorded into a run's folder. Any thread may call these methods, and none of them blocks. */
public interface LiveJvm {
    Recording recording();

    /** Empty until the folder is made, and if it cannot be. */
    Optional<RunFolder> folder();

    /** Completes once the recording has ended and the folder is whole. */
    CompletableFuture<Ending> done();

    Optional<Long> pid();

    /** False while polls go unanswered. */
    boolean isAnswering();

    boolean isStopping();

    /** Only a scenario has them, since they need the workload's help. */
    Optional<WorkloadControls> controls();

    /** Empty if the JVM takes no commands. */
    Optional<Diagnostics> diagnostics();

    /** Empty unless the JVM runs on this machine and takes commands. */
    default Optional<AllocationControls> allocations() {
        return Optional.empty();
    }

    /** Sends a line to the standard input of a program that the workbench started. */
    Optional<Consumer<String>> standardInput();

    /** The files of a GC log that the JVM was writing before the workbench came. */
    default List<Path> earlierLog() {
        return List.of();
    }

    /** Ends a JVM that the workbench started, but only detaches from any other. */
    void stop();
}
