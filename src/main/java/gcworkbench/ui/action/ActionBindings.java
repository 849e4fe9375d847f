package gcworkbench.ui.action;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** What the window, or one part of it, does for each action that it handles. Used on the Swing thread only. */
public final class ActionBindings {
    private final Map<ActionId, Supplier<ActionState>> states = new HashMap<>();

    /** The state is asked for anew each time, so that it can depend on anything. */
    public void bind(ActionId id, Supplier<ActionState> state) {
        states.put(id, state);
    }

    /** For an action that is always possible. */
    public void always(ActionId id, Runnable action) {
        ActionState state = ActionState.of(action);
        bind(id, () -> state);
    }

    public boolean handles(ActionId id) {
        return states.containsKey(id);
    }

    public ActionState stateOf(ActionId id) {
        return states.getOrDefault(id, () -> ActionState.NONE).get();
    }
}
