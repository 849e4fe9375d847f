package gcworkbench.model.gc;

/** Sums up events of one sort without making an object for each. */
final class RunningTotals {
    private long count;
    private long micros;
    private long longestMicros;

    synchronized void add(long eventMicros, long sharedMicros) {
        count++;
        micros += eventMicros - sharedMicros;
        longestMicros = Math.max(longestMicros, eventMicros);
    }

    synchronized long micros() {
        return micros;
    }

    synchronized GcEvents.Totals get() {
        return new GcEvents.Totals(count, micros, longestMicros);
    }
}
