package gcworkbench.jvm.launch;

import java.io.IOException;
import java.util.Optional;

/** What differs between polling a scenario and polling a program. Used by the run's own thread. */
sealed interface ChildLink extends AutoCloseable permits ScenarioLink, ProgramLink {
    /** Takes a sample and records it. */
    interface Sampling {
        /** Returns whether the child answered. */
        boolean sample() throws IOException, InterruptedException;
    }

    /** Is called again and again, until it returns true because the workload has started. */
    boolean start(Sampling sampling) throws IOException, InterruptedException;

    /** Does what is due about ten times a second. */
    void tick(Sampling sampling) throws IOException, InterruptedException;

    /** Does what is due more often, and returns in how many nanoseconds it wants to be called again. */
    default long betweenTicks() {
        return Long.MAX_VALUE;
    }

    /** Empty if the child did not answer. */
    Optional<double[]> sample() throws InterruptedException;

    /** Returns false if the request has to be sent again. */
    boolean send(RequestQueue.Request request);

    /** Called once the child has exited, before the rest of its folder is read. */
    default void finish() throws IOException {}

    /** Why the last poll failed. */
    default Optional<Throwable> lastFailure() {
        return Optional.empty();
    }

    @Override
    default void close() {}
}
