package gcworkbench.ui.run.timeline;

import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.Actions;
import gcworkbench.ui.widgets.Widgets;
import java.util.Map;
import java.util.function.BiConsumer;
import javax.swing.JComponent;

/** The single keys, for a presenter, that work while the charts have the focus. */
public final class ChartKeys {
    private static final Map<String, ActionId> VERBS = Map.of(
            "N", ActionId.NEXT_GC,
            "PAGE_DOWN", ActionId.NEXT_GC,
            "LEFT", ActionId.EARLIER_GC,
            "RIGHT", ActionId.LATER_GC,
            "UP", ActionId.FASTER,
            "DOWN", ActionId.SLOWER,
            "typed +", ActionId.ZOOM_IN,
            "typed -", ActionId.ZOOM_OUT,
            "HOME", ActionId.FOLLOW,
            "G", ActionId.COLLECT);

    private ChartKeys() {}

    public static void bind(JComponent charts, Actions actions, Viewport viewport) {
        BiConsumer<String, Runnable> onKey =
                (key, action) -> Widgets.onKey(charts, JComponent.WHEN_FOCUSED, key, action);
        VERBS.forEach((key, actionId) -> onKey.accept(key, () -> actions.perform(actionId)));
        onKey.accept("SPACE", () -> {
            if (!actions.perform(ActionId.PAUSE)) {
                actions.perform(ActionId.CONTINUE);
            }
        });
        onKey.accept("shift LEFT", () -> viewport.pan(-viewport.range().length() / 4));
        onKey.accept("shift RIGHT", () -> viewport.pan(viewport.range().length() / 4));
    }
}
