package gcworkbench.analysis.figures;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.run.Outcome;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;
import java.util.List;

/** Units of work per second. For a program, the unit of work is the whole run. */
final class WorkRate extends Figure {
    WorkRate() {
        super(
                "workPerSecond",
                "Work per second",
                Unit.COUNT,
                "In measured phases, without the time that the workload was paused.");
    }

    @Override
    public Better better() {
        return Better.HIGHER;
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        List<WorkloadTimeline.PhaseSpan> phases = recording.workload().wholeMeasuredPhases(range);
        if (phases.isEmpty()) {
            return perSecond(
                    recording.samples().growth(Metric.WORK, range),
                    recording.samples().growth(Metric.WORK_TIME, range));
        }
        boolean finished = recording
                .ending()
                .filter(end -> end.outcome() == Outcome.FINISHED)
                .isPresent();
        double work = recording.has(Data.WORK)
                ? phases.stream()
                        .mapToDouble(phase -> phase.growth(WorkloadTimeline.Reading::work))
                        .sum()
                : finished ? 1 : 0;
        double seconds = phases.stream()
                .mapToDouble(phase -> recording.workload().runningSeconds(phase.range(0)))
                .sum();
        return work > 0 ? perSecond(work, seconds) : Double.NaN;
    }

    @Override
    public Headline headline(Recording recording, TimeRange range) {
        double rate = of(recording, range);
        return new Headline(
                this,
                rateLabel("Work rate", recording, range),
                rate,
                Double.isNaN(rate) ? Unit.NOT_AVAILABLE : RecordingNames.workUnits(recording) + "/s");
    }
}
