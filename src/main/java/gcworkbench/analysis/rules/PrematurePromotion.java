package gcworkbench.analysis.rules;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.workload.Unit;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Young collections moved much to old space at a low age, and it then died there. */
public final class PrematurePromotion implements FindingRule {
    private static final int FEWEST_COLLECTIONS = 5;
    private static final double SMALLEST_SHARE_PROMOTED = 0.05;
    private static final int LOW_THRESHOLD = 2;

    @Override
    public String title() {
        return "Objects are promoted too early";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.PROMOTION);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        TimeRange steady = FindingRule.steady(recording, range);
        Tally young = new Tally();
        if (!Double.isNaN(recording.gcEvents().promoted(steady))) {
            recording
                    .gcEvents()
                    .events(steady, title -> !title.has(GcEvent.Trait.EVACUATION_FAILED))
                    .filter(event -> !Double.isNaN(event.promoted()))
                    .forEachOrdered(young::add);
        }
        GcEvent first = young.first;
        GcEvent last = young.last;
        if (first == null || last == null || young.count < FEWEST_COLLECTIONS) {
            return new Undecided("There have been too few young collections.");
        } else if (young.promoted <= SMALLEST_SHARE_PROMOTED * young.collected || young.aged > young.count / 2) {
            return Fine.FINE;
        }
        // What was promoted and is still there may be a live set in the making.
        double kept = requireNonNull(last.after()).old()
                - requireNonNull(first.before()).old();
        if (kept > young.promoted / 2) {
            return new Undecided("What was promoted may still be alive.");
        }
        return new Finding(
                "premature-promotion",
                title(),
                "Young collections moved " + Unit.BYTES.format(young.promoted) + " to old space, on average "
                        + Unit.PERCENT.format(100 * Math.min(1, young.promoted / young.collected))
                        + " of the young generation each time, and most of it died there.",
                "Survivor space overflowed before these objects could die young, and only costlier collections free old space.",
                "Enlarge the young generation with -Xmn, or survivor space with a lower -XX:SurvivorRatio.",
                new TimeRange(first.start(), last.end()));
    }

    /** Sums over young collections, of which there may be millions. */
    private static final class Tally {
        @Nullable
        GcEvent first;

        @Nullable
        GcEvent last;

        long count;
        long aged;
        double promoted;
        double collected;

        void add(GcEvent event) {
            HeapUse before = requireNonNull(event.before());
            first = first == null ? event : first;
            last = event;
            count++;
            aged += event.ages() != null && event.ages().threshold() > LOW_THRESHOLD ? 1 : 0;
            promoted += event.promoted();
            collected += before.eden() + before.survivor();
        }
    }
}
