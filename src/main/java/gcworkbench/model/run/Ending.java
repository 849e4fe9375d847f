package gcworkbench.model.run;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A run's outcome, told to a person.
 *
 * @param errorOutput what the JVM itself printed about a failure
 */
public record Ending(
        Outcome outcome,
        String sentence,
        String errorOutput,
        @Nullable Integer exitCode) {
    /** A process that a signal ended exits with this plus the number of the signal. */
    public static final int SIGNAL_BASE = 128;

    public Ending {
        requireNonNull(outcome);
        requireNonNull(sentence);
        requireNonNull(errorOutput);
    }
}
