package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.stops.CpuUse;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.workload.Unit;
import java.util.Optional;
import java.util.function.Predicate;

/** The pauses that something outside the JVM made long, beside all of them. */
record SlowedPauses(EventSum slowed, EventSum all) {
    private static final int FEWEST = 3;
    private static final int FEWEST_WHEN_BUSY = 2;
    private static final double SMALLEST_SHARE_OF_PAUSES = 0.25;
    private static final double SMALLEST_MILLIS = 200;
    private static final double LONG_MILLIS = 1000;

    static final FindingRule.Undecided NO_CPU_TIMES =
            new FindingRule.Undecided("This source does not hold the pauses' CPU times.");

    /** Empty if there are pauses, and none has CPU times. */
    static Optional<SlowedPauses> of(Recording recording, TimeRange range, Predicate<CpuUse> isSlowed) {
        GcEvents events = recording.gcEvents();
        if (events.pauses().count(range) > 0 && !events.costs().hasCpu()) {
            return Optional.empty();
        }
        return Optional.of(new SlowedPauses(
                EventSum.of(
                        recording,
                        events.rows(range)
                                .filter(row -> events.millis(row) >= CpuUse.SHORTEST
                                        && !FindingRule.isOwnStop(recording, row)
                                        && CpuUse.of(events, row)
                                                .filter(isSlowed)
                                                .isPresent())),
                EventSum.of(recording, range, title -> title.kind().isPause())));
    }

    /**
     * The longest delay that a busy machine may account for, going by the pauses in which no thread got a CPU; 0 if there
     * is no sign of one. Such a machine also delays any other safepoint, through no fault of the program's.
     */
    static double delayOfBusyMachine(Recording recording, TimeRange range) {
        return of(recording, range, CpuUse::stoodIdle)
                .map(SlowedPauses::slowed)
                .filter(idle -> idle.count() >= FEWEST_WHEN_BUSY)
                .map(idle -> Math.max(LONG_MILLIS, 2 * idle.longest().millis()))
                .orElse(0.0);
    }

    boolean matter() {
        return slowed.millis() >= SMALLEST_MILLIS
                && (slowed.longest().millis() >= LONG_MILLIS
                        || (slowed.count() >= FEWEST && slowed.millis() >= SMALLEST_SHARE_OF_PAUSES * all.millis()));
    }

    /** They explain a high overhead if they are most of it. */
    String[] symptoms() {
        return 2 * slowed.millis() > all.millis() ? new String[] {"gc-overhead"} : new String[0];
    }

    CpuUse longest(Recording recording) {
        return CpuUse.of(recording.gcEvents(), slowed.longestRow()).orElseThrow();
    }

    /** Such as "In 3 of 40 pauses, with 45 % of the pause time,". */
    String opening() {
        return "In " + Unit.number(slowed.count()) + " of " + Unit.counted(all.count(), "pause") + ", with "
                + Unit.PERCENT.format(100 * slowed.millis() / all.millis()) + " of the pause time,";
    }
}
