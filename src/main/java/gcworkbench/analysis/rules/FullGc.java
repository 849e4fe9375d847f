package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.analysis.memory.OldCollections;
import gcworkbench.model.Data;
import gcworkbench.model.JvmInfo;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.Metaspace;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Set;

/** The collector stopped the application to collect the whole heap, without being asked to. */
public final class FullGc implements FindingRule {
    private static final int FEWEST_ROUTINE = 10;
    private static final double HIGH_SHARE = 0.1;
    private static final double LONG_MILLIS = 1000;

    @Override
    public String title() {
        return "Full collections stopped the application";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.PAUSES);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        EventSum full = EventSum.of(recording, range, OldCollections::isForcedFull);
        JvmInfo jvm = recording.jvm();
        boolean isRoutine = jvm.uses(CollectorKind.SERIAL) || jvm.uses(CollectorKind.PARALLEL);
        boolean areMany = full.count() >= FEWEST_ROUTINE
                && (full.share(recording, range) >= HIGH_SHARE
                        || 2 * full.count() > recording.gcEvents().collections().count(range));
        if (full.count() == 0 || (isRoutine && !areMany && full.longest().millis() < LONG_MILLIS)) {
            return Fine.FINE;
        }
        String advice = "Keep less data, or give the heap more room.";
        List<Remedy> remedies = HeapRemedies.moreRoom(recording, range);
        if (isMostlyFor(GcCause.METASPACE, recording, range)) {
            advice = "Most were set off by metaspace as it grew, and not by the heap.";
            double used = recording.metaspace().max(Metaspace.TOTAL, range);
            remedies = List.of(new Remedy(
                    "Later metaspace collections",
                    "Metaspace can grow further before it first causes a collection.",
                    "-XX:MetaspaceSize=" + HeapRemedies.size(used > 128 * Unit.MIB ? 2 * used : 256 * Unit.MIB)));
        } else if (isMostlyFor(GcCause.CODE_CACHE, recording, range)) {
            advice = "Most were set off by the code cache, and not by the heap: raise -XX:ReservedCodeCacheSize.";
            remedies = List.of();
        } else if (isRoutine && !areMany) {
            advice = "A larger heap makes them rarer, but no shorter.";
            remedies = List.of(new Remedy(
                    "G1",
                    "G1 collects old space in small steps, at some cost in throughput.",
                    jvm.uses(CollectorKind.SERIAL) ? "-XX:-UseSerialGC" : "-XX:-UseParallelGC",
                    "-XX:+UseG1GC"));
        } else if (jvm.uses(CollectorKind.CMS)) {
            advice =
                    "CMS began too late, or old space was too fragmented. Give the heap more room, or lower -XX:CMSInitiatingOccupancyFraction.";
        }
        return new Finding(
                        "full-gc",
                        title(),
                        Unit.counted(
                                        full.count(),
                                        jvm.uses(CollectorKind.SHENANDOAH)
                                                ? "full or degenerated collection"
                                                : "full collection")
                                + " took " + full.times() + ".",
                        "Such a pause grows with the live data."
                                + jvm.collector()
                                        .filter(kind -> !isRoutine)
                                        .map(kind -> " " + kind.label() + " needs one only when it has fallen behind.")
                                        .orElse(""),
                        advice,
                        full.span())
                .withRemedies(remedies)
                .explaining("gc-overhead");
    }

    /** Whether this cause accounts for most of the time in full collections. */
    static boolean isMostlyFor(GcCause cause, Recording recording, TimeRange range) {
        return 2
                        * EventSum.of(
                                        recording,
                                        range,
                                        title -> OldCollections.isForcedFull(title) && title.cause() == cause)
                                .millis()
                > EventSum.of(recording, range, OldCollections::isForcedFull).millis();
    }
}
