package gcworkbench.model.gc;

/**
 * One time that the JVM stopped all threads, for a collection or for anything else.
 *
 * @param operation HotSpot's name for what was done, such as HeapDumper; empty where the source does not tell
 * @param end when the threads went on
 * @param seconds from the request to the end
 * @param secondsToReach from the request until the last thread had stopped, or NaN
 */
public record Safepoint(String operation, double end, double seconds, double secondsToReach) {
    public double start() {
        return end - seconds;
    }
}
