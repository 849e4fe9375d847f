package gcworkbench.read.input;

import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * One of several JVMs in a log, for choosing among them.
 *
 * @param number from 1, as {@link ReadRequest#jvm} takes it
 * @param pid -1 if the log does not tell
 * @param firstLine when its first line was written, if the log tells
 * @param seconds from its first line to its last, or NaN
 */
public record JvmSummary(int number, long pid, @Nullable OffsetDateTime firstLine, double seconds) {}
