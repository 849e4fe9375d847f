package gcworkbench.ui.run.timeline;

import gcworkbench.chart.timeline.Pane;
import gcworkbench.model.Recording;
import gcworkbench.ui.action.ActionState;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Which charts a tab shows. A presentation has a choice of its own. */
public final class PaneChoice {
    private final Set<Pane> usual = EnumSet.copyOf(Pane.DEFAULT);
    private final Set<Pane> presented;
    private boolean presenting;

    public PaneChoice(Recording recording) {
        // From the back of a room, two large charts say more than four small ones.
        presented = EnumSet.of(Pane.HEAP, Pane.besideHeap(recording));
    }

    private Set<Pane> chosen() {
        return presenting ? presented : usual;
    }

    public List<Pane> shown() {
        return List.copyOf(chosen());
    }

    public boolean isPresenting() {
        return presenting;
    }

    public void setPresenting(boolean on) {
        presenting = on;
    }

    /** The last pane cannot be hidden. */
    public ActionState stateOf(Pane pane, Runnable onChange) {
        return ActionState.toggle(chosen().contains(pane), () -> {
            if (!chosen().add(pane) && chosen().size() > 1) {
                chosen().remove(pane);
            }
            onChange.run();
        });
    }
}
