package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.model.Data;
import gcworkbench.model.JvmInfo;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.Series;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A thread was slow to stop for a safepoint, while the others waited. */
public final class SafepointDelay implements FindingRule {
    private static final double SLOW_MILLIS = 100;
    private static final double SHARE_BY_CHANCE = 0.3;
    private static final int FIRST_JDK_WITH_STRIP_MINING = 10;

    @Override
    public String title() {
        return "A safepoint was slow to reach";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.SAFEPOINTS);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        Track<GcEvents.Single> safepoints = recording.gcEvents().safepoints();
        Series millis = safepoints.series(GcEvents.Single.VALUE);
        int[] slow = IntStream.range(safepoints.countBefore(range.from()), safepoints.countUpTo(range.to()))
                .filter(index -> millis.get(index) >= SLOW_MILLIS)
                .toArray();
        if (slow.length == 0) {
            return Fine.FINE;
        }
        if (slow.length < SHARE_BY_CHANCE * safepoints.count(range)
                && safepoints.max(GcEvents.Single.VALUE, range) < SlowedPauses.delayOfBusyMachine(recording, range)) {
            return new Undecided("Some were, but the JVM was short of CPU, which delays any thread.");
        }
        List<Remedy> remedies = remedies(recording.jvm());
        return new Finding(
                        "slow-safepoint",
                        title(),
                        slow.length + " of " + Unit.counted(safepoints.count(range), "safepoint") + " took "
                                + Unit.MILLIS.format(SLOW_MILLIS) + " or more to reach, the slowest "
                                + Unit.MILLIS.format(safepoints.max(GcEvents.Single.VALUE, range)) + ".",
                        "Every other thread stands still until the last one stops, and the GC log's pause times leave that out.",
                        "Look for " + (remedies.isEmpty() ? "" : "a long loop over an int, ")
                                + "a very large array that is copied or cleared, or a thread that waits for a CPU or for paging. "
                                + "With -XX:+SafepointTimeout -XX:SafepointTimeoutDelay=100 the JVM names the late thread.",
                        new TimeRange(
                                safepoints.time(slow[0]) - millis.get(slow[0]) / 1e3,
                                safepoints.time(slow[slow.length - 1])))
                .withRemedies(remedies);
    }

    /** G1, ZGC and Shenandoah have these flags on by default, since the JDK that brought strip mining. */
    private static List<Remedy> remedies(JvmInfo jvm) {
        boolean isOld = jvm.feature() > 0 && jvm.feature() < FIRST_JDK_WITH_STRIP_MINING;
        boolean byDefault = !isOld
                && Stream.of(CollectorKind.G1, CollectorKind.ZGC, CollectorKind.SHENANDOAH)
                        .anyMatch(jvm::uses);
        if (jvm.flag("UseCountedLoopSafepoints").map(Boolean::parseBoolean).orElse(byDefault)) {
            return List.of();
        }
        return List.of(new Remedy(
                "Safepoints in loops",
                "Compiled loops over an int can check for a safepoint too, which slows them a little.",
                isOld
                        ? List.of("-XX:+UseCountedLoopSafepoints")
                        : List.of("-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000")));
    }
}
