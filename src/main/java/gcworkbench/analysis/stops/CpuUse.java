package gcworkbench.analysis.stops;

import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.StopDetails;
import gcworkbench.workload.Unit;
import java.util.Optional;

/**
 * What the CPU times of one pause say about the machine. All are in milliseconds.
 *
 * @param workers the threads that should all have been busy; 1 where that is not known
 */
public record CpuUse(double user, double system, double real, int workers) {
    /** Logs give CPU times in such steps, so short pauses tell nothing. */
    private static final double STEP = 10;

    public static final double SHORTEST = 3 * STEP;

    /** Empty where the source has no CPU times for the row, or if it is no pause. */
    public static Optional<CpuUse> of(GcEvents events, int row) {
        StopDetails.CpuTimes cpu = events.costs().cpu(row);
        GcEvent.Kind kind = events.title(row).kind();
        if (cpu == null || !kind.isPause()) {
            return Optional.empty();
        }
        // Other pauses have long stretches that one thread does alone.
        StopDetails.Workers workers = events.costs().workers(row);
        boolean parallel = kind == GcEvent.Kind.YOUNG || kind == GcEvent.Kind.MIXED;
        return Optional.of(new CpuUse(
                cpu.userMillis(),
                cpu.systemMillis(),
                events.millis(row),
                workers != null && parallel ? workers.used() : 1));
    }

    /** Whether the kernel took more than the collector did, and enough to matter. */
    public boolean isMostlySystem() {
        return system >= SHORTEST && system > user && system >= real / 3;
    }

    /** Whether for much of the pause no thread at all was running. */
    public boolean stoodIdle() {
        return real >= SHORTEST && user + system + STEP < 0.7 * real;
    }

    /** Whether the threads had far less CPU than they could have used. */
    public boolean isStarved() {
        return stoodIdle()
                || (real >= SHORTEST && workers > 2 && user + system + STEP < Math.max(1.3, 0.2 * workers) * real);
    }

    /** Such as "8 workers used 410 ms of CPU in 395 ms". */
    public String text() {
        return (workers > 1 ? workers + " workers used " : "the JVM used ") + Unit.MILLIS.format(user + system)
                + " of CPU in " + Unit.MILLIS.format(real);
    }
}
