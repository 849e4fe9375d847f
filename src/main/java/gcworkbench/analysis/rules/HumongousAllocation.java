package gcworkbench.analysis.rules;

import gcworkbench.analysis.allocation.SiteSentences;
import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.analysis.memory.HeapLimit;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Set;

/** Objects of half a G1 region or more keep setting off collections. */
public final class HumongousAllocation implements FindingRule {
    private static final int FEWEST_PAUSES = 10;
    private static final double SMALLEST_SHARE = 0.2;
    private static final double LARGEST_REGION = 32 * Unit.MIB;
    private static final int FEWEST_REGIONS = 16;

    @Override
    public String title() {
        return "Humongous objects cause collections";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.PAUSES);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        EventSum caused = EventSum.of(
                recording, range, title -> title.kind().isPause() && title.cause() == GcCause.HUMONGOUS_ALLOCATION);
        int collecting = EventSum.of(
                        recording, range, title -> title.kind().isPause() && title.kind() != GcEvent.Kind.CYCLE_PAUSE)
                .count();
        if (caused.count() < FEWEST_PAUSES || caused.count() < SMALLEST_SHARE * collecting) {
            return Fine.FINE;
        }
        return new Finding(
                        "humongous-allocation",
                        title(),
                        "Humongous allocation set off " + Unit.number(caused.count()) + " of "
                                + Unit.counted(collecting, "collection") + ", which took " + caused.times() + "."
                                + SiteSentences.largeObjects(recording, range, regionBytes(recording, range) / 2),
                        "An object of over half a region skips eden, takes whole regions of old space, and wastes the rest of its last one.",
                        "Use smaller arrays, or reuse them.",
                        caused.span())
                .withRemedies(remedies(recording, range))
                .explaining("evacuation-failure", "full-gc", "gc-overhead");
    }

    /** G1 aims at 2,048 regions, unless it is told otherwise. */
    private static double regionBytes(Recording recording, TimeRange range) {
        double region = recording.jvm().number("G1HeapRegionSize");
        return Double.isNaN(region)
                ? Math.max(Unit.MIB, HeapLimit.of(recording, range).capacity() / 2048)
                : region;
    }

    private static List<Remedy> remedies(Recording recording, TimeRange range) {
        double capacity = HeapLimit.of(recording, range).capacity();
        double present = regionBytes(recording, range);
        double larger =
                Long.highestOneBit((long) Math.min(Math.min(4 * present, LARGEST_REGION), capacity / FEWEST_REGIONS));
        return larger > present
                ? List.of(new Remedy(
                        "Larger regions",
                        "Objects of under " + Unit.BYTES.format(larger / 2) + " then go to eden like any other.",
                        "-XX:G1HeapRegionSize=" + HeapRemedies.size(larger)))
                : List.of();
    }
}
