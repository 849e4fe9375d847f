package gcworkbench.analysis.rules;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.workload.Unit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The collector stopped the application to collect the whole heap, without being asked to. */
public final class FullGc implements FindingRule {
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
        List<GcEvent> full = recording
                .gcEvents()
                .events(
                        range,
                        title -> (title.kind() == GcEvent.Kind.FULL || title.kind() == GcEvent.Kind.DEGENERATED)
                                && !title.cause().isRequest())
                .toList();
        if (full.isEmpty()) {
            return Fine.FINE;
        }
        GcEvent longest = Collections.max(full, Comparator.comparingLong(GcEvent::micros));
        boolean degenerated = full.stream().anyMatch(event -> event.kind() == GcEvent.Kind.DEGENERATED);
        return new Finding(
                "full-gc",
                title(),
                Unit.counted(full.size(), degenerated ? "full or degenerated collection" : "full collection") + " took "
                        + FindingRule.totalTime(full)
                        + (full.size() == 1
                                ? "."
                                : ". The longest was GC " + longest.id() + ", at "
                                        + Unit.MILLIS.format(longest.millis()) + "."),
                "Such a pause grows with the live data. For Serial and Parallel it is routine; for the others it means that they fell behind.",
                longest.title().cause() == GcCause.METASPACE
                        ? "Metaspace set it off: raise -XX:MetaspaceSize, or load fewer classes."
                        : "Enlarge the heap, promote less, or use a collector that works on old space concurrently.",
                FindingRule.span(full));
    }
}
