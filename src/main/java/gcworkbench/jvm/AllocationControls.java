package gcworkbench.jvm;

import java.util.concurrent.CompletableFuture;

/** Turns the recording of allocation stacks on and off in a live JVM. Any thread may call these methods, and none of them blocks. */
public interface AllocationControls {
    /** Whether a recording is under way or has been asked for. */
    boolean isRecording();

    /** What recording will cost this JVM, in sentences to show beforehand. */
    String cost();

    /** It fails with an IOException that says why the JVM would not record. It does nothing during a recording. */
    CompletableFuture<?> start();

    /** Completes once all the samples are in the run's folder. */
    CompletableFuture<?> stop();
}
