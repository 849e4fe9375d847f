package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.analysis.stops.OperationWords;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Set;

/** The JVM stopped the application for long, for something other than a collection. */
public final class LongSafepoint implements FindingRule {
    private static final double LONG_MILLIS = 200;
    private static final double HIGH_SHARE = 0.05;
    private static final int LAST_JDK_WITH_BIASED_LOCKING = 17;

    @Override
    public String title() {
        return "Safepoints that are no collection stopped the application";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.SAFEPOINTS);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        GcEvents events = recording.gcEvents();
        // One that was long only to reach is another rule's.
        EventSum stops = EventSum.of(
                recording,
                events.rows(range, title -> title.kind() == GcEvent.Kind.SAFEPOINT)
                        .filter(row -> !FindingRule.isOwnStop(recording, row)
                                && !(events.costs().timeToSafepointMillis(row) > events.millis(row) / 2)));
        if (stops.millis() < LONG_MILLIS
                || !(stops.longest().millis() >= LONG_MILLIS || stops.share(recording, range) >= HIGH_SHARE)) {
            return Fine.FINE;
        }
        GcEvent.Title longest = stops.longest().title();
        if (OperationWords.cost(longest.name()).isEmpty()
                && stops.longest().millis() < SlowedPauses.delayOfBusyMachine(recording, range)
                && !(stops.share(recording, range) >= 2 * HIGH_SHARE)) {
            return new Undecided("Some were long, but the JVM was short of CPU, which delays any safepoint.");
        }
        boolean isNamed = !longest.name().equals(longest.kind().label());
        boolean isBias =
                longest.name().endsWith("RevokeBias") && recording.jvm().feature() <= LAST_JDK_WITH_BIASED_LOCKING;
        return new Finding(
                        "long-safepoint",
                        title(),
                        Unit.counted(stops.count(), "such safepoint") + " took " + stops.times() + "."
                                + (isNamed
                                        ? (stops.count() == 1 ? " It was " : " The longest was ") + longest.name() + "."
                                        : "")
                                + OperationWords.cause(longest.name())
                                        .map(cause -> " " + cause)
                                        .orElse(""),
                        "All threads stand still, as in a GC pause, but no pause time shows it and no GC flag shortens it.",
                        !isNamed
                                ? "This log does not name the operations. On JDK 8, -XX:+PrintSafepointStatistics does."
                                : OperationWords.cost(longest.name())
                                        .map(
                                                cost -> cost
                                                        + " Find the tool or the code that asks for it, and have it ask less often.")
                                        .orElse(""),
                        stops.span())
                .withRemedies(
                        isBias
                                ? List.of(new Remedy(
                                        "No biased locking",
                                        "Without biased locking there is no bias to revoke.",
                                        "-XX:-UseBiasedLocking"))
                                : List.of());
    }
}
