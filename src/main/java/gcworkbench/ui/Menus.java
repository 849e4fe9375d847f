package gcworkbench.ui;

import com.formdev.flatlaf.util.SystemInfo;
import gcworkbench.ui.kit.Verb;
import gcworkbench.ui.kit.Verbs;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.swing.JMenu;
import javax.swing.JMenuBar;

/** The menu bar, which has every verb. */
final class Menus {
    private static final Set<Verb> TOGGLES = EnumSet.of(
            Verb.HEAP,
            Verb.PAUSES,
            Verb.METASPACE,
            Verb.CODE_CACHE,
            Verb.RATE,
            Verb.GAP,
            Verb.FORM,
            Verb.INSPECTOR,
            Verb.DARK,
            Verb.PRESENT);

    /** Verbs are declared in the order of the menus. These begin a menu, and these a group. */
    private static final Map<Verb, String> MENU_STARTS =
            Map.of(Verb.START_PAGE, "File", Verb.RUN, "Run", Verb.HEAP, "View", Verb.ABOUT, "Help");

    private static final Set<Verb> GROUP_STARTS = EnumSet.of(
            Verb.SAVE,
            Verb.EXPORT_IMAGE,
            Verb.COPY_CHART,
            Verb.CLOSE,
            Verb.PAUSE,
            Verb.FASTER,
            Verb.COMPARE,
            Verb.COPY_LINE,
            Verb.ZOOM_IN,
            Verb.FORM,
            Verb.DARK);

    private Menus() {}

    static JMenuBar empty() {
        JMenuBar bar = new JMenuBar();
        new TreeMap<>(MENU_STARTS)
                .values()
                .forEach(title -> bar.add(new JMenu(title)).setMnemonic(SystemInfo.isMacOS ? 0 : title.charAt(0)));
        return bar;
    }

    static void fill(JMenuBar bar, Verbs verbs) {
        int index = -1;
        for (Verb verb : Verb.values()) {
            JMenu menu = bar.getMenu(MENU_STARTS.containsKey(verb) ? ++index : index);
            if (GROUP_STARTS.contains(verb)) {
                menu.addSeparator();
            }
            // macOS has Quit in the application's own menu.
            if (verb != Verb.QUIT || !SystemInfo.isMacOS) {
                menu.add(verbs.item(verb, TOGGLES.contains(verb)));
            }
        }
    }
}
