package gcworkbench.ui.run.timeline;

import gcworkbench.chart.timeline.pane.Pane;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.model.Recording;
import gcworkbench.ui.action.ActionBindings;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.ActionState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Which charts a tab shows: the usual ones for its recording, but for those that the user has switched on or off. */
public final class PaneChoice {
    private static final int NUMBER_KEYS = 9;

    private static final int FEWEST_THAT_FIT = 4;
    private static final int HEIGHT_OF_EACH = 110;

    private final Recording recording;
    private final Map<Pane, Boolean> switched = new HashMap<>();
    private final Map<Pane, Boolean> switchedWhilePresenting = new HashMap<>();
    private boolean presenting;
    private int room = Integer.MAX_VALUE;

    public PaneChoice(Recording recording) {
        this.recording = recording;
    }

    /** One for each of {@link Panes#ALL}. */
    public static List<ActionId> actionIds() {
        return IntStream.range(0, Panes.ALL.size())
                .mapToObj(index -> new ActionId(
                        Panes.ALL.get(index).title(),
                        index < NUMBER_KEYS ? "menu " + (index + 1) : "",
                        "",
                        ActionId.Kind.TOGGLE))
                .toList();
    }

    private Map<Pane, Boolean> choices() {
        return presenting ? switchedWhilePresenting : switched;
    }

    public List<Pane> shown() {
        // From the back of a room, two large charts say more than four small ones.
        List<Pane> usual = presenting ? List.of(Panes.HEAP, Panes.besideHeap(recording)) : usualThatFit();
        return Panes.ALL.stream()
                .filter(pane -> choices().getOrDefault(pane, usual.contains(pane)))
                .toList();
    }

    /** In a low window the charts that usually say least give way. */
    private List<Pane> usualThatFit() {
        List<Pane> usual = new ArrayList<>(Panes.usualFor(recording));
        for (Pane spare : List.of(Panes.CODE_CACHE, Panes.METASPACE)) {
            if (usual.size() > room && !spare.equals(Panes.subjectOf(recording))) {
                usual.remove(spare);
            }
        }
        return usual;
    }

    /** In pixels at the normal zoom. */
    public void setHeight(int height) {
        room = Math.max(FEWEST_THAT_FIT, height / HEIGHT_OF_EACH);
    }

    public void setPresenting(boolean on) {
        presenting = on;
    }

    /** The last chart cannot be hidden. */
    public void bindTo(ActionBindings bindings, Runnable onChange) {
        List<ActionId> ids = actionIds();
        for (Pane pane : Panes.ALL) {
            bindings.bind(
                    ids.get(Panes.ALL.indexOf(pane)),
                    () -> ActionState.toggle(shown().contains(pane), () -> {
                        choices().put(pane, !shown().contains(pane) || shown().size() == 1);
                        onChange.run();
                    }));
        }
    }
}
