package gcworkbench.analysis.rules;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.GcEvent;
import gcworkbench.model.Recording;
import gcworkbench.model.TimeRange;
import gcworkbench.workload.Unit;
import java.util.List;

/** Young collections moved much to old space at a low age, and it then died there. */
public final class PrematurePromotion implements Rule {
    private static final int FEWEST_COLLECTIONS = 5;
    private static final double SMALLEST_SHARE_PROMOTED = 0.05;
    private static final int LOW_THRESHOLD = 2;

    @Override
    public String title() {
        return "Objects are promoted too early";
    }

    @Override
    public Answer examine(Recording recording, TimeRange steady) {
        List<GcEvent> young = recording
                .history()
                .events(steady)
                .filter(event ->
                        !Double.isNaN(event.promoted()) && !event.title().evacuationFailed())
                .toList();
        if (young.size() < FEWEST_COLLECTIONS) {
            return Silence.NOT_ENOUGH_DATA;
        }
        double promoted = young.stream().mapToDouble(GcEvent::promoted).sum();
        double collected = young.stream()
                .mapToDouble(event -> requireNonNull(event.before()).eden()
                        + requireNonNull(event.before()).survivor())
                .sum();
        long aged = young.stream()
                .map(GcEvent::ages)
                .filter(ages -> ages != null && ages.threshold() > LOW_THRESHOLD)
                .count();
        if (promoted <= SMALLEST_SHARE_PROMOTED * collected || aged > young.size() / 2) {
            return Silence.FINE;
        }
        // What was promoted and is still there may be a live set in the making.
        double kept = requireNonNull(young.get(young.size() - 1).after()).old()
                - requireNonNull(young.get(0).before()).old();
        if (kept > promoted / 2) {
            return Silence.NOT_ENOUGH_DATA;
        }
        return new Finding(
                "premature-promotion",
                title(),
                Unit.counted(young.size(), "young collection") + " moved " + Unit.BYTES.format(promoted)
                        + " to old space, " + Unit.PERCENT.format(100 * Math.min(1, promoted / collected))
                        + " of the young generation, and most of it died there.",
                "Survivor space overflowed before these objects could die young, and only costlier collections free old space.",
                "Enlarge the young generation with -Xmn, or survivor space with a lower -XX:SurvivorRatio.",
                Rule.span(young));
    }
}
