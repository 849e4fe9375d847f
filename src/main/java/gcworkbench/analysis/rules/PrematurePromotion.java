package gcworkbench.analysis.rules;

import static java.util.Objects.requireNonNull;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.analysis.memory.HeapLimit;
import gcworkbench.analysis.memory.OldCollections;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Set;

/** Young collections moved much to old space at a low age, and it then died there. */
public final class PrematurePromotion implements FindingRule {
    private static final int FEWEST_COLLECTIONS = 5;
    private static final double SMALLEST_SHARE_PROMOTED = 0.1;
    private static final int LOW_THRESHOLD = 2;
    private static final double LARGEST_YOUNG_SHARE = 0.6;
    private static final double SHORT_PAUSE_MILLIS = 50;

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
        recording
                .gcEvents()
                .events(
                        steady,
                        title -> title.kind() == GcEvent.Kind.YOUNG
                                && !title.has(GcEvent.Trait.EVACUATION_FAILED)
                                && !title.cause().isRequest())
                .filter(event -> !Double.isNaN(event.promoted()) && event.before() != null)
                .forEachOrdered(young::add);
        if (young.count < FEWEST_COLLECTIONS) {
            return new Undecided("There have been too few young collections.");
        }
        // Data that is loaded in bursts is promoted too, but not by nearly every collection.
        if (!(young.promoted > SMALLEST_SHARE_PROMOTED * young.collected) || young.promoting < 0.75 * young.count) {
            return Fine.FINE;
        }
        if (young.withThreshold < young.count / 2) {
            return new Undecided("Much is promoted, but this source does not hold the tenuring threshold.");
        }
        if (young.atLowThreshold <= young.withThreshold / 2) {
            return Fine.FINE;
        }
        List<OldCollections.Collection> old = OldCollections.of(recording, steady);
        double live =
                old.stream().mapToDouble(OldCollections.Collection::left).max().orElse(Double.NaN);
        // Most of it must have died, and soon: several times as much went through old space as was ever alive there.
        if (!(young.promoted > 4 * live)) {
            return new Undecided("Much is promoted, but it may still be alive.");
        }
        boolean isG1 = recording.jvm().uses(CollectorKind.G1);
        return new Finding(
                        "premature-promotion",
                        title(),
                        "Young collections moved " + Unit.BYTES.format(young.promoted) + " to old space, on average "
                                + Unit.PERCENT.format(100 * Math.min(1, young.promoted / young.collected))
                                + " of the young generation each time, and most of it died there.",
                        "Survivor space overflowed before these objects could die young, and only costlier collections free old space.",
                        isG1
                                ? "G1 sizes the young generation by its pause goal. Remove any -Xmn or -XX:NewRatio, and raise a low -XX:MaxGCPauseMillis."
                                : "",
                        steady)
                .withRemedies(remedies(recording, steady, young, live))
                .explaining("evacuation-failure", "full-gc", "gc-overhead");
    }

    private static List<Remedy> remedies(Recording recording, TimeRange range, Tally tally, double live) {
        double capacity = HeapLimit.of(recording, range).capacity();
        double larger = Math.min(LARGEST_YOUNG_SHARE * capacity, capacity - 1.5 * live);
        if (!(larger > 2 * tally.collected / tally.count)) {
            return HeapRemedies.moreRoom(recording, range);
        } else if (!recording.jvm().uses(CollectorKind.G1)) {
            return List.of(new Remedy(
                    "Larger young generation",
                    "With more eden and survivor space, objects have time to die young.",
                    "-Xms" + HeapRemedies.size(capacity),
                    "-Xmn" + HeapRemedies.size(larger),
                    "-XX:SurvivorRatio=2"));
        }
        // With room in the heap and pauses far below its usual goal, only a flag can be holding G1 back.
        return tally.millis / tally.count < SHORT_PAUSE_MILLIS
                ? List.of(new Remedy(
                        "Let G1 grow the young generation",
                        "A higher limit leaves the young generation's size to G1 again, and more of it can hold survivors.",
                        "-XX:MaxNewSize=" + HeapRemedies.size(larger),
                        "-XX:SurvivorRatio=2"))
                : List.of();
    }

    /** Sums over young collections, of which there may be millions. */
    private static final class Tally {
        int count;
        int promoting;
        int withThreshold;
        int atLowThreshold;
        double promoted;
        double collected;
        double millis;

        void add(GcEvent event) {
            HeapUse before = requireNonNull(event.before());
            double size = before.total() - before.old();
            count++;
            promoting += event.promoted() > SMALLEST_SHARE_PROMOTED / 2 * size ? 1 : 0;
            promoted += event.promoted();
            collected += size;
            millis += event.millis();
            if (event.ages() != null && event.ages().threshold() >= 0) {
                withThreshold++;
                atLowThreshold += event.ages().threshold() <= LOW_THRESHOLD ? 1 : 0;
            }
        }
    }
}
