package gcworkbench.analysis.figures;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;

/** Bytes allocated per second: from the JVM's own count where it has one, and otherwise from the heap's growth between collections. */
final class AllocationRate extends Figure {
    AllocationRate() {
        super("allocationBytesPerSecond", "Allocation", Unit.BYTES_PER_SECOND, "By all threads.");
    }

    /** More of it may be more garbage, or more work. */
    @Override
    public Better better() {
        return Better.NEITHER;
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
        return recording.has(Data.TIME_STAMPS)
                ? perSecond(
                        recording.gcEvents().allocated(range),
                        recording.workload().runningSeconds(range))
                : Double.NaN;
    }

    @Override
    public Headline headline(Recording recording, TimeRange range) {
        return Headline.of(this, rateLabel(label(), recording, range), of(recording, range));
    }
}
