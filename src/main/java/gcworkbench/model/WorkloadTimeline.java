package gcworkbench.model;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.columns.IntervalSet;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.run.Mark;
import gcworkbench.protocol.Hold;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the workload did when: its phases, the times it was held, and its speed. One thread adds; any may read. */
public final class WorkloadTimeline {
    /** The workload's running totals where a phase ends, and that phase's longest gap between two batches. */
    public record Reading(double time, double cpuSeconds, double work, double longestGapMillis) {}

    /** A phase, which has no end while it lasts. Its total work or seconds are 0 where it has no set length. */
    public record PhaseSpan(
            String name,
            boolean measured,
            double totalWork,
            double totalSeconds,
            Reading start,
            @Nullable Reading end) {
        /** How much a running total grew in a phase that has ended. */
        public double growth(ToDoubleFunction<Reading> total) {
            return total.applyAsDouble(requireNonNull(end)) - total.applyAsDouble(start);
        }

        public TimeRange range(double now) {
            return new TimeRange(start.time(), end == null ? Math.max(now, start.time()) : end.time());
        }
    }

    /** A time of standing still, whose end is infinite while it lasts. {@code askedAt} is when Next GC was last pressed. */
    public record HoldSpan(TimeRange range, Hold reason, String message, double askedAt) {}

    private final List<PhaseSpan> phases = new ArrayList<>();
    private final List<HoldSpan> holds = new ArrayList<>();
    private final List<Mark> changes = new ArrayList<>();
    private final List<TimeRange> unrecorded = new ArrayList<>();
    private final IntervalSet held = new IntervalSet();
    private final NavigableMap<Double, Double> speeds = new TreeMap<>();
    private double lastStep;

    public synchronized void step(double time) {
        lastStep = time;
    }

    public synchronized void begin(
            String name, boolean measured, double totalWork, double totalSeconds, Reading start) {
        endPhase(start);
        phases.add(new PhaseSpan(name, measured, totalWork, totalSeconds, start, null));
    }

    public synchronized void endPhase(Reading end) {
        currentPhase()
                .ifPresent(last -> phases.set(
                        phases.size() - 1,
                        new PhaseSpan(
                                last.name(),
                                last.measured(),
                                last.totalWork(),
                                last.totalSeconds(),
                                last.start(),
                                end)));
    }

    public synchronized void hold(double time, Hold reason, String message) {
        resume(time);
        holds.add(new HoldSpan(new TimeRange(time, Double.POSITIVE_INFINITY), reason, message, lastStep));
    }

    public synchronized void resume(double time) {
        currentHold().ifPresent(last -> {
            holds.set(
                    holds.size() - 1,
                    new HoldSpan(
                            new TimeRange(last.range().from(), time), last.reason(), last.message(), last.askedAt()));
            held.add(last.range().from(), time);
        });
    }

    synchronized void skip(TimeRange range) {
        unrecorded.add(range);
        held.add(range.from(), range.to());
    }

    /** The times that count for no rate: the workload was held, or nothing is known of it. */
    public synchronized List<TimeRange> uncounted() {
        return Stream.concat(holds.stream().map(HoldSpan::range), unrecorded.stream())
                .toList();
    }

    public synchronized void setSpeed(double time, double unitsPerSecond) {
        speeds.put(time, unitsPerSecond);
    }

    public synchronized void change(double time, String assignment) {
        changes.add(new Mark(time, Mark.Kind.CHANGE, assignment));
    }

    public synchronized List<PhaseSpan> phases() {
        return List.copyOf(phases);
    }

    /** The measured phases, whose own totals are exact, if all have ended and the range covers them; otherwise none. */
    public synchronized List<PhaseSpan> wholeMeasuredPhases(TimeRange range) {
        List<PhaseSpan> measured = phases.stream().filter(PhaseSpan::measured).toList();
        boolean covered = measured.stream()
                .allMatch(phase -> phase.end() != null
                        && range.contains(phase.start().time())
                        && range.contains(phase.end().time()));
        return covered ? measured : List.of();
    }

    public synchronized Optional<PhaseSpan> currentPhase() {
        return phases.isEmpty()
                ? Optional.empty()
                : Optional.of(phases.get(phases.size() - 1)).filter(last -> last.end() == null);
    }

    public synchronized List<HoldSpan> holds() {
        return List.copyOf(holds);
    }

    public synchronized Optional<HoldSpan> currentHold() {
        return holds.isEmpty()
                ? Optional.empty()
                : Optional.of(holds.get(holds.size() - 1))
                        .filter(last -> Double.isInfinite(last.range().to()));
    }

    public synchronized List<Mark> changes() {
        return List.copyOf(changes);
    }

    /** The range's length without the {@link #uncounted} times. */
    public synchronized double runningSeconds(TimeRange range) {
        double open =
                currentHold().map(last -> range.within(last.range()).length()).orElse(0.0);
        return range.length() - held.seconds(range) - open;
    }

    /** Whether a speed limit applied at any time in the range. */
    public synchronized boolean isPaced(TimeRange range) {
        Double first = speeds.floorKey(range.from());
        return speeds.subMap(first == null ? range.from() : first, true, range.to(), true).values().stream()
                .anyMatch(speed -> speed > 0);
    }
}
