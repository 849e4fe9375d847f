package gcworkbench.analysis.rules;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.Data;
import gcworkbench.model.HeapCurve;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.workload.Unit;
import java.util.Set;

/** The heap's floor keeps rising, even through collections of old space. */
public final class HeapLeak implements FindingRule {
    private static final double SMALLEST_SHARE_OF_HEAP = 0.1;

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
        TimeRange measured = FindingRule.steady(recording, range);
        boolean outOfMemory = recording.info().ranOutOfMemory();
        TimeRange steady = outOfMemory ? upToFullest(recording.gcEvents(), measured) : measured;
        Floors floors = Floors.of(recording.gcEvents().heap(), GcEvents.Heap.AFTER, steady);
        if (!floors.areEnough()) {
            return new Undecided("There have been too few collections.");
        }
        double committed = recording.heap().track().max(HeapCurve.Level.COMMITTED, steady);
        double size = Double.isNaN(committed) ? floors.last() : committed;
        // A full heap levels off because it has to.
        boolean ranOut = outOfMemory && floors.last() > 0.7 * size;
        if (floors.growth() < SMALLEST_SHARE_OF_HEAP * size || !floors.neverFall() || !(ranOut || floors.stillRise())) {
            return Fine.FINE;
        }
        // Until old space has been collected, the rise may be dead objects.
        TimeRange lastQuarter = new TimeRange(steady.to() - steady.length() / 4, steady.to());
        double alive = recording
                .gcEvents()
                .events(lastQuarter)
                .filter(HeapLeak::collectsOld)
                .mapToDouble(event -> requireNonNull(event.after()).total())
                .min()
                .orElse(Double.NaN);
        if (!(alive > floors.first() + floors.growth() / 2)) {
            return Double.isNaN(alive) ? new Undecided("Old space has not been collected lately.") : Fine.FINE;
        }
        return new Finding(
                        "heap-leak",
                        title(),
                        "What is left after a collection rose from " + Unit.BYTES.format(floors.first()) + " to "
                                + Unit.BYTES.format(floors.last()) + " and more in "
                                + Unit.SECONDS.format(steady.length())
                                + ", and collecting old space did not bring it down.",
                        "If it goes on, collections come ever closer and end in OutOfMemoryError. A larger heap only delays that.",
                        "Take a heap dump to see what holds the data, and give that a bound.",
                        steady)
                .explaining("allocation-stall", "evacuation-failure", "full-gc", "gc-overhead");
    }

    /** What follows is the error unwinding the stack, which frees the data. */
    private static TimeRange upToFullest(GcEvents gcEvents, TimeRange range) {
        double fullest = gcEvents.heap().max(GcEvents.Heap.AFTER, range);
        return new TimeRange(
                range.from(),
                gcEvents.events(range)
                        .filter(event -> event.after() != null && event.after().total() >= 0.99 * fullest)
                        .mapToDouble(GcEvent::end)
                        .max()
                        .orElse(range.to()));
    }

    private static boolean collectsOld(GcEvent event) {
        return event.after() != null
                && switch (event.kind()) {
                    case FULL, MIXED, DEGENERATED -> true;
                    case CONCURRENT -> !event.title().has(GcEvent.Trait.YOUNG_ONLY);
                    default -> false;
                };
    }
}
