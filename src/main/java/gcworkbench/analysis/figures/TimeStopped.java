package gcworkbench.analysis.figures;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.StoppedTime;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;

/** The share of its time in which the application stood still. */
final class TimeStopped extends Figure {
    TimeStopped() {
        super(
                "timeLostPercent",
                "Time stopped",
                Unit.PERCENT,
                "GC pauses, other safepoints, the waits for them, stalls and pacing, as a share of the time that the workload ran.");
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        // ZGC and Shenandoah also stall threads, which their totals leave out.
        if (!recording.has(Data.PAUSES)
                && recording
                        .jvm()
                        .collector()
                        .filter(CollectorKind::hasSurvivorSpaces)
                        .isPresent()) {
            Samples samples = recording.samples();
            return 100
                    * perSecond(samples.growth(Metric.PAUSE_TIME, range) / 1e3, samples.growth(Metric.UPTIME, range));
        }
        if (!recording.has(Data.TIME_STAMPS) || !recording.has(Data.PAUSES) || !recording.has(Data.PACING)) {
            return Double.NaN;
        }
        // The JVM's start-up does not count, and a collection while the workload is paused costs it nothing.
        double workloadStart = recording.workload().phases().stream()
                .mapToDouble(phase -> phase.start().time())
                .findFirst()
                .orElse(range.from());
        TimeRange running = range.within(new TimeRange(workloadStart, Double.POSITIVE_INFINITY));
        StoppedTime stopped = recording.gcEvents().stopped();
        double seconds = stopped.seconds(running);
        for (TimeRange uncounted : recording.workload().uncounted()) {
            seconds -= stopped.seconds(running.within(uncounted));
        }
        return 100 * perSecond(Math.max(0, seconds), recording.workload().runningSeconds(running));
    }

    @Override
    public Headline headline(Recording recording, TimeRange range) {
        return Headline.of(this, rateLabel(label(), recording, range), of(recording, range));
    }
}
