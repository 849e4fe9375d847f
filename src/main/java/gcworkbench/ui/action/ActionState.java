package gcworkbench.ui.action;

import org.jspecify.annotations.Nullable;

/**
 * What an action does just now, or why it does nothing.
 *
 * @param selected for an action that switches something on and off
 */
public record ActionState(@Nullable Runnable action, String whyNot, boolean selected) {
    public static final ActionState NONE = refused("");

    public static ActionState of(Runnable action) {
        return new ActionState(action, "", false);
    }

    public static ActionState when(boolean possible, Runnable action) {
        return possible ? of(action) : NONE;
    }

    public static ActionState toggle(boolean on, Runnable action) {
        return new ActionState(action, "", on);
    }

    public static ActionState refused(String reason) {
        return new ActionState(null, reason, false);
    }
}
