package gcworkbench.analysis.figures;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.HeapCurve;
import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.run.Outcome;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** What is compared between runs. Each is taken over a run's measured phases; NaN where the run cannot tell it. */
public enum Measure {
    WORK_PER_SECOND("workPerSecond", "Work per second", Unit.COUNT),
    CPU("cpuSeconds", "CPU time", Unit.SECONDS),
    PAUSE_P50("pauseP50Ms", "Pause p50", Unit.MILLIS),
    PAUSE_P99("pauseP99Ms", "Pause p99", Unit.MILLIS),
    PAUSE_MAX("pauseMaxMs", "Longest pause", Unit.MILLIS),
    STALLS("stallMs", "Stall time", Unit.MILLIS),
    LONGEST_GAP("longestGapMs", "Longest gap felt", Unit.MILLIS),
    PEAK_HEAP("peakHeapBytes", "Peak heap", Unit.BYTES),
    PEAK_RESIDENT("peakResidentBytes", "Peak resident", Unit.BYTES);

    private final String key;
    private final String label;
    private final Unit unit;

    Measure(String key, String label, Unit unit) {
        this.key = key;
        this.label = label;
        this.unit = unit;
    }

    public String key() {
        return key;
    }

    public String label() {
        return label;
    }

    public Unit unit() {
        return unit;
    }

    public double of(Recording run) {
        TimeRange range = run.measuredRange();
        List<WorkloadTimeline.PhaseSpan> phases = run.workload().phases().stream()
                .filter(phase -> phase.measured() && phase.end() != null)
                .toList();
        if (run.run().isPresent() && phases.isEmpty()) {
            return Double.NaN;
        }
        return switch (this) {
            case WORK_PER_SECOND -> workPerSecond(run, phases);
            case CPU ->
                sum(
                        phases,
                        phase -> requireNonNull(phase.end()).cpuSeconds()
                                - phase.start().cpuSeconds());
            case PAUSE_P50 -> percentile(pauses(run), 50);
            case PAUSE_P99 -> percentile(pauses(run), 99);
            case PAUSE_MAX -> percentile(pauses(run), 100);
            case STALLS -> run.knowsPacing() ? 1e3 * run.gcEvents().stalledSeconds(range) : Double.NaN;
            case LONGEST_GAP ->
                phases.stream()
                        .mapToDouble(phase -> requireNonNull(phase.end()).longestGapMillis())
                        .max()
                        .orElse(Double.NaN);
            case PEAK_HEAP -> run.heap().track().maxUpToNext(HeapCurve.Level.TOTAL, range);
            case PEAK_RESIDENT -> peak(run.samples(), Metric.RESIDENT, range);
        };
    }

    /** For a user's program, the unit of work is the whole run. */
    private static double workPerSecond(Recording run, List<WorkloadTimeline.PhaseSpan> phases) {
        boolean finished =
                run.ending().filter(end -> end.outcome() == Outcome.FINISHED).isPresent();
        double work = run.workUnits().isPresent()
                ? sum(
                        phases,
                        phase -> requireNonNull(phase.end()).work()
                                - phase.start().work())
                : finished ? 1 : Double.NaN;
        double rate = work / sum(phases, phase -> run.workload().runningSeconds(phase.range(0)));
        return rate > 0 && Double.isFinite(rate) ? rate : Double.NaN;
    }

    private static double sum(
            List<WorkloadTimeline.PhaseSpan> phases, ToDoubleFunction<WorkloadTimeline.PhaseSpan> part) {
        return phases.isEmpty() ? Double.NaN : phases.stream().mapToDouble(part).sum();
    }

    /** The first sample after the range still tells of its end. */
    private static double peak(Samples samples, Metric metric, TimeRange range) {
        return IntStream.range(
                        samples.countUpTo(range.from()), Math.min(samples.size(), samples.countUpTo(range.to()) + 1))
                .mapToDouble(index -> samples.get(metric, index))
                .filter(Double::isFinite)
                .max()
                .orElse(Double.NaN);
    }

    /** Milliseconds, ascending. */
    public static double[] pauses(Recording run) {
        return run.gcEvents()
                .events(run.measuredRange(), title -> title.kind().isPause())
                .mapToDouble(GcEvent::millis)
                .sorted()
                .toArray();
    }

    /** The nearest rank, so that it is always a pause that happened. */
    public static double percentile(double[] ascending, double percent) {
        return ascending.length == 0
                ? Double.NaN
                : ascending[Math.max(0, (int) Math.ceil(percent / 100 * ascending.length - 1e-9) - 1)];
    }
}
