package gcworkbench.model.gc;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the source tells about one pause, safepoint or concurrent cycle. What it does not tell is NaN, null or empty.
 *
 * @param phases in the order in which they ran, each followed by those nested in it
 * @param copiedBytes what a young or mixed collection copied, to survivor space or to old space
 * @param lines as the log has them
 */
public record StopDetails(
        List<Phase> phases,
        double timeToSafepointMillis,
        @Nullable CpuTimes cpu,
        @Nullable Workers workers,
        double copiedBytes,
        List<String> lines) {

    /** The whole process's CPU time during a pause. Logs give all three in steps of 10 ms. */
    public record CpuTimes(double userMillis, double systemMillis, double realMillis) {}

    /** How many of its threads the collector used. {@code available} is 0 where the source does not tell. */
    public record Workers(int used, int available) {}
}
