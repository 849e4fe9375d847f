package gcworkbench.analysis.figures;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.protocol.Metric;
import org.jspecify.annotations.Nullable;

/** A number that only grows over a recording, and of which a rate can be taken over any range. */
public enum RunningTotal {
    ALLOCATED(GcEvents.Heap.ALLOCATED, Metric.ALLOCATED),
    PROMOTED(GcEvents.Heap.PROMOTED, null),
    COLLECTIONS(null, Metric.COLLECTIONS),
    PAUSE_MILLIS(null, Metric.PAUSE_TIME);

    /** Between two samples that are further apart, the JVM was not answering. */
    private static final double GAP_SECONDS = 3;

    private final GcEvents.@Nullable Heap atCollections;
    private final @Nullable Metric sampled;

    RunningTotal(GcEvents.@Nullable Heap atCollections, @Nullable Metric sampled) {
        this.atCollections = atCollections;
        this.sampled = sampled;
    }

    public boolean isKnown(Recording recording) {
        return isSampled(recording) || followsHeap(recording) || isLogged(recording);
    }

    /**
     * For a JVM that is sampled from outside, allocation is how much its heap has risen between samples and collections.
     * ZGC frees while it allocates, but logs its own count.
     */
    boolean followsHeap(Recording recording) {
        GcEvents events = recording.gcEvents();
        return this == ALLOCATED
                && recording.heap().growth().size() > 1
                && recording.has(Data.PAUSES)
                && (events.collections().size() == 0
                        || (events.heap().series(GcEvents.Heap.AFTER).hasValues()
                                && !recording.jvm().uses(CollectorKind.ZGC)));
    }

    private boolean isLogged(Recording recording) {
        Track<GcEvents.Heap> heap = recording.gcEvents().heap();
        return atCollections != null
                && recording.has(Data.TIME_STAMPS)
                && heap.size() > 1
                && !Double.isNaN(heap.series(atCollections).get(heap.size() - 1));
    }

    /** Growth per second while the workload ran, taking the total to have grown evenly between two readings. NaN outside the readings. */
    public double rate(Recording recording, TimeRange asked) {
        // A total takes in a pause all at once, so less than a second could seem to hold more pause than time.
        TimeRange range = atCollections == null && asked.length() < 1
                ? new TimeRange(
                        Math.floor(asked.from() + asked.length() / 2),
                        Math.floor(asked.from() + asked.length() / 2) + 1)
                : asked;
        double seconds = recording.workload().runningSeconds(range);
        return seconds < range.length() / 2
                ? Double.NaN
                : (at(recording, range.to()) - at(recording, range.from())) / seconds;
    }

    /** The JVM's own count is finer than the heap's growth between collections. */
    private boolean isSampled(Recording recording) {
        return sampled != null && !Double.isNaN(recording.samples().latest(sampled));
    }

    private double at(Recording recording, double time) {
        if (sampled != null && isSampled(recording)) {
            Samples samples = recording.samples();
            int next = samples.countUpTo(time);
            if (next == 0 || next == samples.size()) {
                return Double.NaN;
            }
            double interval = samples.get(Metric.UPTIME, next) - samples.get(Metric.UPTIME, next - 1);
            double share = atCollections == null && interval > GAP_SECONDS
                    ? Double.NaN
                    : (time - samples.get(Metric.UPTIME, next - 1)) / interval;
            return (1 - share) * samples.get(sampled, next - 1) + share * samples.get(sampled, next);
        } else if (atCollections == null) {
            return Double.NaN;
        }
        return followsHeap(recording)
                ? at(recording.heap().growth(), GcEvents.Single.VALUE, time)
                : at(recording.gcEvents().heap(), atCollections, time);
    }

    private static <K extends Enum<K>> double at(Track<K> totals, K key, double time) {
        int next = totals.countUpTo(time);
        return next == 0 || next == totals.size() ? Double.NaN : totals.between(key, next, time);
    }
}
