package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.memory.HeapTrend;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The live data keeps growing, even through collections of old space. */
public final class HeapLeak implements FindingRule {

    @Override
    public String title() {
        return "The heap may be leaking";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.HEAP);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        List<HeapTrend> trends = recording.gcEvents().byJvm(FindingRule.steady(recording, range)).stream()
                .map(life -> HeapTrend.of(recording, life))
                .toList();
        HeapTrend worst = Collections.min(trends, Comparator.comparing(HeapTrend::shape));
        long leaking = trends.stream().filter(trend -> trend.shape().isLeak()).count();
        String rise = "What is left after a collection rose from " + Unit.BYTES.format(worst.from()) + " to "
                + Unit.BYTES.format(worst.to())
                + (recording.has(Data.TIME_STAMPS)
                        ? " in " + Unit.SECONDS.format(worst.range().length())
                        : "");
        String repeats = trends.size() == 1 ? "" : " This happened in " + leaking + " of " + trends.size() + " JVMs.";
        return switch (worst.shape()) {
            case ROSE_UNTIL_OUT_OF_MEMORY ->
                leak(rise + ", until memory ran out." + repeats, worst).explaining("out-of-memory");
            case ROSE_TO_THE_LIMIT ->
                leak(rise + ", where the heap is full." + repeats, worst).explaining("out-of-memory");
            case STILL_RISING -> leak(rise + ", and collecting old space did not bring it down." + repeats, worst);
            case RISING_EARLY ->
                new Undecided(rise + ", but a program that loads its data looks the same. Record it for longer.");
            case RISING_UNCONFIRMED ->
                new Undecided(rise + ", but old space has not been collected lately, so that may be dead objects.");
            case TOO_FEW_COLLECTIONS -> new Undecided("There have been too few collections.");
            case LEVEL -> Fine.FINE;
        };
    }

    private Finding leak(String what, HeapTrend trend) {
        return new Finding(
                        "heap-leak",
                        title(),
                        what,
                        "Collections come ever closer, and end in OutOfMemoryError. If the data has no bound, a larger heap only delays that.",
                        "Take a heap dump to see what holds the data, and give that a bound.",
                        trend.range())
                .explaining("heap-full")
                .explaining(HeapFull.SYMPTOMS);
    }
}
