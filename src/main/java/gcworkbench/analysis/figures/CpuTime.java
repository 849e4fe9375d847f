package gcworkbench.analysis.figures;

import gcworkbench.model.Recording;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;
import java.util.List;

/** Seconds of CPU that the JVM's process used. */
final class CpuTime extends Figure {
    CpuTime() {
        super("cpuSeconds", "CPU time", Unit.SECONDS, "Of the whole process.");
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        List<WorkloadTimeline.PhaseSpan> phases = recording.workload().wholeMeasuredPhases(range);
        return phases.isEmpty()
                ? recording.samples().growth(Metric.CPU_TIME, range)
                : phases.stream()
                        .mapToDouble(phase -> phase.growth(WorkloadTimeline.Reading::cpuSeconds))
                        .sum();
    }
}
