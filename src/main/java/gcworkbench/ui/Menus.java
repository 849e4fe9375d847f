package gcworkbench.ui;

import com.formdev.flatlaf.util.SystemInfo;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.Actions;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.swing.JMenu;
import javax.swing.JMenuBar;

/** The menu bar, which has every verb. */
final class Menus {
    private static final Set<ActionId> TOGGLES = EnumSet.of(
            ActionId.HEAP,
            ActionId.PAUSES,
            ActionId.METASPACE,
            ActionId.CODE_CACHE,
            ActionId.RATE,
            ActionId.GAP,
            ActionId.FORM,
            ActionId.INSPECTOR,
            ActionId.DARK,
            ActionId.PRESENT);

    /** Verbs are declared in the order of the menus. These begin a menu, and these a group. */
    private static final Map<ActionId, String> MENU_STARTS =
            Map.of(ActionId.START_PAGE, "File", ActionId.RUN, "Run", ActionId.HEAP, "View", ActionId.ABOUT, "Help");

    private static final Set<ActionId> GROUP_STARTS = EnumSet.of(
            ActionId.SAVE,
            ActionId.EXPORT_IMAGE,
            ActionId.COPY_CHART,
            ActionId.CLOSE,
            ActionId.PAUSE,
            ActionId.FASTER,
            ActionId.COMPARE,
            ActionId.COPY_LINE,
            ActionId.ZOOM_IN,
            ActionId.FORM,
            ActionId.DARK);

    private Menus() {}

    static JMenuBar empty() {
        JMenuBar bar = new JMenuBar();
        new TreeMap<>(MENU_STARTS)
                .values()
                .forEach(title -> bar.add(new JMenu(title)).setMnemonic(SystemInfo.isMacOS ? 0 : title.charAt(0)));
        return bar;
    }

    static void fill(JMenuBar bar, Actions actions) {
        int index = -1;
        for (ActionId actionId : ActionId.values()) {
            JMenu menu = bar.getMenu(MENU_STARTS.containsKey(actionId) ? ++index : index);
            if (GROUP_STARTS.contains(actionId)) {
                menu.addSeparator();
            }
            // macOS has Quit in the application's own menu.
            if (actionId != ActionId.QUIT || !SystemInfo.isMacOS) {
                menu.add(actions.item(actionId, TOGGLES.contains(actionId)));
            }
        }
    }
}
