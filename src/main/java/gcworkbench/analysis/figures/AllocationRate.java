package gcworkbench.analysis.figures;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.Series;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;

/** Bytes allocated per second: from the JVM's own count where it has one, and otherwise from the heap's growth between collections. */
final class AllocationRate extends Figure {
    AllocationRate() {
        super("allocationBytesPerSecond", "Allocation", Unit.BYTES_PER_SECOND, "By all threads.");
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        Samples samples = recording.samples();
        if (samples.size() > 1 && !Double.isNaN(samples.latest(Metric.ALLOCATED))) {
            double held = range.length() - recording.workload().runningSeconds(range);
            double seconds = samples.growth(Metric.UPTIME, range) - held;
            return held > range.length() - 1e-6
                    ? Double.NaN
                    : perSecond(samples.growth(Metric.ALLOCATED, range), seconds);
        }
        Track<GcEvents.Heap> heap = recording.gcEvents().heap();
        int first = heap.countBefore(range.from());
        int last = heap.countUpTo(range.to()) - 1;
        if (last <= first || !recording.has(Data.TIME_STAMPS)) {
            return Double.NaN;
        }
        Series allocated = heap.series(GcEvents.Heap.ALLOCATED);
        return perSecond(
                allocated.get(last) - allocated.get(first),
                recording.workload().runningSeconds(new TimeRange(heap.time(first), heap.time(last))));
    }

    @Override
    public Headline headline(Recording recording, TimeRange range) {
        return Headline.of(this, rateLabel(label(), recording, range), of(recording, range));
    }
}
