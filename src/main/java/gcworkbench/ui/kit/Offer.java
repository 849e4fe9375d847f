package gcworkbench.ui.kit;

import org.jspecify.annotations.Nullable;

/**
 * What a verb does just now, or why it does nothing.
 *
 * @param selected for a verb that switches something on and off
 */
public record Offer(@Nullable Runnable action, String whyNot, boolean selected) {
    public static final Offer NONE = refused("");

    public static Offer of(Runnable action) {
        return new Offer(action, "", false);
    }

    public static Offer when(boolean possible, Runnable action) {
        return possible ? of(action) : NONE;
    }

    public static Offer toggle(boolean on, Runnable action) {
        return new Offer(action, "", on);
    }

    public static Offer refused(String reason) {
        return new Offer(null, reason, false);
    }
}
