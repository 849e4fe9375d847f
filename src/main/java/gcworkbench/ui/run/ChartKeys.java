package gcworkbench.ui.run;

import gcworkbench.ui.kit.Verb;
import gcworkbench.ui.kit.Verbs;
import gcworkbench.ui.kit.Widgets;
import java.util.Map;
import java.util.function.BiConsumer;
import javax.swing.JComponent;

/** The single keys, for a presenter, that work while the charts have the focus. */
final class ChartKeys {
    private static final Map<String, Verb> VERBS = Map.of(
            "N", Verb.NEXT_GC,
            "PAGE_DOWN", Verb.NEXT_GC,
            "LEFT", Verb.EARLIER_GC,
            "RIGHT", Verb.LATER_GC,
            "UP", Verb.FASTER,
            "DOWN", Verb.SLOWER,
            "typed +", Verb.ZOOM_IN,
            "typed -", Verb.ZOOM_OUT,
            "HOME", Verb.FOLLOW,
            "G", Verb.COLLECT);

    private ChartKeys() {}

    static void bind(JComponent charts, Verbs verbs, Viewport viewport) {
        BiConsumer<String, Runnable> onKey =
                (key, action) -> Widgets.onKey(charts, JComponent.WHEN_FOCUSED, key, action);
        VERBS.forEach((key, verb) -> onKey.accept(key, () -> verbs.perform(verb)));
        onKey.accept("SPACE", () -> {
            if (!verbs.perform(Verb.PAUSE)) {
                verbs.perform(Verb.CONTINUE);
            }
        });
        onKey.accept("shift LEFT", () -> viewport.pan(-viewport.range().length() / 4));
        onKey.accept("shift RIGHT", () -> viewport.pan(viewport.range().length() / 4));
    }
}
