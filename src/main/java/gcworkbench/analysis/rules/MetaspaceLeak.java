package gcworkbench.analysis.rules;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.Metaspace;
import gcworkbench.workload.Unit;
import java.util.Set;

/** Metaspace keeps rising, even through collections that can unload classes. */
public final class MetaspaceLeak implements FindingRule {
    private static final double SMALLEST_GROWTH = 16 * Unit.MIB;

    @Override
    public String title() {
        return "Metaspace may be leaking";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.METASPACE);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        TimeRange steady = FindingRule.steady(recording, range);
        Floors floors = Floors.of(recording.metaspace(), Metaspace.TOTAL, steady);
        if (!floors.areEnough()) {
            return new Undecided("The recording is too short.");
        } else if (floors.growth() < SMALLEST_GROWTH || !floors.neverFall() || !floors.stillRise()) {
            return Fine.FINE;
        }
        long unloading = recording
                .gcEvents()
                .events(steady, title -> title.kind() == GcEvent.Kind.FULL || title.kind() == GcEvent.Kind.CONCURRENT)
                .mapToInt(GcEvent::id)
                .distinct()
                .count();
        if (unloading < 2) {
            return new Undecided("Too few collections could have unloaded classes.");
        }
        return new Finding(
                "metaspace-leak",
                title(),
                "Metaspace rose from " + Unit.BYTES.format(floors.first()) + " to " + Unit.BYTES.format(floors.last())
                        + ", through " + unloading + " collections that could have unloaded classes.",
                "It lies outside the heap and has no limit by default, and a class goes only when its whole loader does.",
                "Look for class loaders that a listener, a thread or a cache keeps alive.",
                steady);
    }
}
