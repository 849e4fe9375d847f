package gcworkbench.ui.run;

import gcworkbench.chart.Pane;
import gcworkbench.model.Recording;
import gcworkbench.ui.kit.Offer;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Which charts a tab shows. A presentation has a choice of its own. */
final class PaneChoice {
    private final Set<Pane> usual = EnumSet.copyOf(Pane.DEFAULT);
    private final Set<Pane> presented;
    private boolean presenting;

    PaneChoice(Recording recording) {
        // From the back of a room, two large charts say more than four small ones.
        presented = EnumSet.of(Pane.HEAP, Pane.besideHeap(recording));
    }

    private Set<Pane> chosen() {
        return presenting ? presented : usual;
    }

    List<Pane> shown() {
        return List.copyOf(chosen());
    }

    boolean isPresenting() {
        return presenting;
    }

    void setPresenting(boolean on) {
        presenting = on;
    }

    /** The last pane cannot be hidden. */
    Offer offer(Pane pane, Runnable onChange) {
        return Offer.toggle(chosen().contains(pane), () -> {
            if (!chosen().add(pane) && chosen().size() > 1) {
                chosen().remove(pane);
            }
            onChange.run();
        });
    }
}
