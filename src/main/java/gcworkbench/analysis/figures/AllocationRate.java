package gcworkbench.analysis.figures;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;

/** Bytes allocated per second: from the JVM's own count where it has one, and otherwise from the heap's growth between collections. */
final class AllocationRate extends Figure {
    /** A JVM's last sample can come a little after the last line of its log. */
    private static final double END_SECONDS = 0.1;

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
        // A log that covers the range comes first, so that a run and its log agree.
        boolean isLogged = recording.gcEvents().heap().lastTime() >= range.to() - END_SECONDS
                && !Double.isNaN(recording.gcEvents().allocated(range));
        if (!isLogged && RunningTotal.ALLOCATED.followsHeap(recording)) {
            Track<GcEvents.Single> growth = recording.heap().growth();
            return RunningTotal.ALLOCATED.rate(
                    recording, range.within(new TimeRange(growth.time(0), Math.nextDown(growth.lastTime()))));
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
