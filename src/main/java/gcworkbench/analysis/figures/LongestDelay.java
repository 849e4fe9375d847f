package gcworkbench.analysis.figures;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;
import java.util.List;

/** The longest time between two batches of a scenario's work, whatever held it up. */
final class LongestDelay extends Figure {
    LongestDelay() {
        super(
                "longestGapMs",
                "Longest application delay",
                Unit.MILLIS,
                "The longest time between two batches of work.");
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        List<WorkloadTimeline.PhaseSpan> phases = recording.workload().wholeMeasuredPhases(range);
        return phases.isEmpty()
                ? recording.samples().gauges().max(Samples.Gauge.LONGEST_GAP, range)
                : phases.stream()
                        .mapToDouble(phase -> requireNonNull(phase.end()).longestGapMillis())
                        .max()
                        .orElseThrow();
    }
}
