package gcworkbench.workload;

import java.time.Duration;

/** What a running workload can ask of the workbench. As a {@link Gate} it belongs to the workload's main thread. */
public interface Context extends Gate {
    /** The current values: a live parameter may have changed since the last call. */
    Values values();

    /**
     * Ends the current phase and begins another.
     *
     * @param work the sum that {@link #advance} will reach in it. In an untimed phase this is only a weight, which
     *     sets how long the phase takes in a paced run.
     */
    void begin(Phase phase, double work);

    /** Begins a phase that lasts a set time on the workload's clock. */
    void begin(Phase phase, Duration length);

    /** Shows the message and waits for Continue, unless checkpoints are off. */
    void checkpoint(String message);

    /** A gate for one further thread. */
    Gate newGate();

    /** Seconds on a clock that stands still while the workload is paused. */
    double seconds();

    /** How many collections have finished, without the pauses inside a concurrent cycle. */
    long collections();

    Report report();
}
