package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.model.Data;
import gcworkbench.model.JvmInfo;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.workload.Unit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The program keeps calling System.gc(), or one call stopped it for long. */
public final class ExplicitGc implements FindingRule {
    private static final int FEWEST_CALLS = 3;
    private static final double SMALLEST_SHARE = 0.01;
    private static final double LONG_MILLIS = 200;
    private static final double VERY_LONG_MILLIS = 1000;
    private static final double RMI_INTERVAL_SECONDS = 3600;

    @Override
    public String title() {
        return "System.gc() causes collections";
    }

    @Override
    public Set<Data> needs() {
        return Set.of();
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        GcEvents events = recording.gcEvents();
        Supplier<IntStream> called = () -> events.rows(range, title -> title.cause() == GcCause.SYSTEM_GC)
                .filter(row -> !FindingRule.isOwnStop(recording, row));
        EventSum full = EventSum.of(
                recording, called.get().filter(row -> events.title(row).kind() == GcEvent.Kind.FULL));
        // Parallel runs a young pause before each full one, and a cycle may have several events.
        Set<Integer> cycles = new HashSet<>();
        EventSum all = full.count() > 0
                ? full
                : EventSum.of(recording, called.get().filter(row -> events.id(row) < 0 || cycles.add(events.id(row))));
        if (all.count() == 0) {
            return events.size() > 0
                    ? Fine.FINE
                    : recording
                            .whyMissing(Data.PAUSES)
                            .<Answer>map(Undecided::new)
                            .orElse(Fine.FINE);
        }
        double longest = full.count() > 0 ? full.longest().millis() : 0;
        boolean costly = full.share(recording, range) >= SMALLEST_SHARE
                || longest >= LONG_MILLIS
                || 3 * all.count() >= events.collections().count(range);
        if (longest < VERY_LONG_MILLIS && !(all.count() >= FEWEST_CALLS && costly)) {
            return Fine.FINE;
        }
        boolean isHourly =
                all.count() > 1 && Math.abs(all.span().length() / (all.count() - 1) / RMI_INTERVAL_SECONDS - 1) < 0.02;
        return new Finding(
                        "explicit-gc",
                        title(),
                        "Calls to System.gc() caused "
                                + (full.count() > 0
                                        ? Unit.counted(full.count(), "full collection") + ", which took " + full.times()
                                        : Unit.counted(all.count(), "concurrent cycle"))
                                + ".",
                        full.count() > 0
                                ? "Each stops the application to go through the whole heap, however much room there is."
                                : "Each goes through the whole heap, however much room there is, while the calling thread waits.",
                        isHourly
                                ? "They come once an hour, as RMI's do: raise the properties sun.rmi.dgc.server.gcInterval and sun.rmi.dgc.client.gcInterval."
                                : "Find the call and remove it.",
                        all.span())
                .withRemedies(remedies(recording.jvm(), longest >= LONG_MILLIS));
    }

    /** The pauses of a concurrent cycle cost as much as a short full collection. */
    private static List<Remedy> remedies(JvmInfo jvm, boolean areLong) {
        Remedy ignore = new Remedy(
                "Ignore System.gc()",
                "The JVM can ignore the calls, but direct buffers rely on them when their memory is short.",
                "-XX:+DisableExplicitGC");
        return areLong
                        && Stream.of(CollectorKind.G1, CollectorKind.CMS, CollectorKind.SHENANDOAH)
                                .anyMatch(jvm::uses)
                ? List.of(
                        new Remedy(
                                "Concurrent System.gc()",
                                "A call can start a concurrent cycle instead of a full collection.",
                                "-XX:+ExplicitGCInvokesConcurrent"),
                        ignore)
                : List.of(ignore);
    }
}
