package gcworkbench.model.gc;

import gcworkbench.model.columns.Series;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;

/** Keeps the track of the heap after each collection, with the running sums of what was allocated and promoted. */
final class HeapAtCollections {
    private final Track<GcEvents.Heap> track = new Track<>(GcEvents.Heap.class);
    private final double[] row = new double[GcEvents.Heap.values().length];
    private double allocated;
    private double promoted = Double.NaN;
    private double lastInUse = Double.NaN;

    /** What is allocated during a concurrent cycle is in neither of its sizes, so only the collector can tell. */
    private boolean needsReports;

    private boolean hasReports;

    Track<GcEvents.Heap> track() {
        return track;
    }

    void add(GcEvent event) {
        if (event.before() == null || event.after() == null) {
            return;
        }
        needsReports |= event.kind() == GcEvent.Kind.CONCURRENT;
        growTo(event.before().total());
        if (!Double.isNaN(event.promoted())) {
            promoted = (Double.isNaN(promoted) ? 0 : promoted) + event.promoted();
        }
        lastInUse = event.after().total();
        // A remark or cleanup leaves eden as it was, so it says nothing of what is alive.
        addRow(event.end(), event.kind() == GcEvent.Kind.CYCLE_PAUSE ? Double.NaN : lastInUse);
    }

    void addInUse(double time, double bytes) {
        growTo(bytes);
        lastInUse = bytes;
        addRow(time, Double.NaN);
    }

    void addReported(double time, double bytes) {
        needsReports = true;
        hasReports = true;
        allocated += bytes;
        addRow(time, Double.NaN);
    }

    /** The next size does not follow from the last. */
    void interrupt() {
        lastInUse = Double.NaN;
    }

    private void growTo(double bytes) {
        if (!needsReports && bytes > lastInUse) {
            allocated += bytes - lastInUse;
        }
    }

    private void addRow(double time, double afterGc) {
        row[GcEvents.Heap.AFTER.ordinal()] = afterGc;
        row[GcEvents.Heap.ALLOCATED.ordinal()] = needsReports && !hasReports ? Double.NaN : allocated;
        row[GcEvents.Heap.PROMOTED.ordinal()] = promoted;
        track.add(time, row);
    }

    double afterGc(TimeRange range) {
        int first = track.countBefore(range.from());
        for (int row = track.countUpTo(range.to()) - 1; row >= first; row--) {
            if (!Double.isNaN(track.series(GcEvents.Heap.AFTER).get(row))) {
                return track.series(GcEvents.Heap.AFTER).get(row);
            }
        }
        return Double.NaN;
    }

    double promoted(TimeRange range) {
        double earlier = track.valueAt(GcEvents.Heap.PROMOTED, range.from());
        return track.valueAt(GcEvents.Heap.PROMOTED, range.to()) - (Double.isNaN(earlier) ? 0 : earlier);
    }

    double allocated(TimeRange range) {
        int rows = track.size();
        if (rows < 2 || range.to() <= track.time(0) || range.from() >= track.time(rows - 1)) {
            return Double.NaN;
        }
        double before = range.from() <= track.time(0) ? Double.NaN : upTo(range.from(), rows);
        return upTo(range.to(), rows) - (Double.isNaN(before) ? 0 : before);
    }

    /** Between two rows, allocation is taken to be even. */
    private double upTo(double time, int rows) {
        int next = track.countUpTo(time, 0, rows);
        Series sums = track.series(GcEvents.Heap.ALLOCATED);
        return next == rows ? sums.get(rows - 1) : track.between(GcEvents.Heap.ALLOCATED, next, time);
    }
}
