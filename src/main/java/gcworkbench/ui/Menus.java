package gcworkbench.ui;

import com.formdev.flatlaf.util.SystemInfo;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.Actions;
import gcworkbench.ui.run.RecordingViews;
import gcworkbench.ui.run.allocations.AllocationActions;
import gcworkbench.ui.run.dump.DumpActions;
import gcworkbench.ui.run.timeline.PaneChoice;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JMenu;
import javax.swing.JMenuBar;

/** The menu bar, which has every action. */
final class Menus {
    /** A line separates two groups. */
    private record Menu(String title, Supplier<List<List<ActionId>>> groups) {}

    private static final List<Menu> MENUS = List.of(
            new Menu("File", Menus::file),
            new Menu("Run", Menus::run),
            new Menu("View", Menus::view),
            new Menu("Help", () -> List.of(List.of(ActionId.ERROR_LOG, ActionId.ABOUT))));

    private Menus() {}

    private static List<List<ActionId>> file() {
        return List.of(
                List.of(ActionId.START_PAGE, ActionId.OPEN, ActionId.PASTE, ActionId.HISTORY),
                List.of(ActionId.WATCH, ActionId.WATCH_REMOTE, ActionId.DETACH, ActionId.EARLIER_LOG),
                List.of(ActionId.SAVE, ActionId.DESCRIBE),
                List.of(
                        ActionId.EXPORT_IMAGE,
                        ActionId.EXPORT_SAMPLES,
                        ActionId.EXPORT_EVENTS,
                        AllocationActions.EXPORT_STACKS,
                        ActionId.EXPORT_TABLE,
                        ActionId.BUG_REPORT),
                List.of(ActionId.COPY_CHART, ActionId.COPY_SUMMARY),
                // macOS has Quit in the application's own menu.
                SystemInfo.isMacOS ? List.of(ActionId.CLOSE) : List.of(ActionId.CLOSE, ActionId.QUIT));
    }

    private static List<List<ActionId>> run() {
        return List.of(
                List.of(ActionId.RUN, ActionId.RUN_AGAIN, ActionId.RUN_CURE),
                List.of(ActionId.PAUSE, ActionId.CONTINUE, ActionId.NEXT_GC, ActionId.STOP, ActionId.COLLECT),
                DumpActions.ALL,
                List.of(ActionId.FASTER, ActionId.SLOWER, ActionId.ADJUST),
                List.of(AllocationActions.RECORD, AllocationActions.STOP),
                List.of(ActionId.COMPARE, ActionId.COMPARE_OPEN),
                List.of(ActionId.COPY_LINE, ActionId.ADD_JDK));
    }

    private static List<List<ActionId>> view() {
        return List.of(
                RecordingViews.actionIds(),
                PaneChoice.actionIds(),
                List.of(
                        ActionId.ZOOM_IN,
                        ActionId.ZOOM_OUT,
                        ActionId.FOLLOW,
                        ActionId.GO_TO_TIME,
                        ActionId.EARLIER_GC,
                        ActionId.LATER_GC,
                        ActionId.PIN_NOTE),
                List.of(
                        ActionId.FORM,
                        ActionId.INSPECTOR,
                        ActionId.NEXT_VIEW,
                        ActionId.NEXT_TAB,
                        ActionId.PREVIOUS_TAB),
                List.of(ActionId.UPTIME, ActionId.DARK, ActionId.LARGER, ActionId.SMALLER, ActionId.PRESENT));
    }

    static List<ActionId> actionIds() {
        return MENUS.stream()
                .flatMap(menu -> menu.groups().get().stream())
                .flatMap(List::stream)
                .toList();
    }

    /** With titles alone, so that the window can show before the items are made. */
    static JMenuBar empty() {
        JMenuBar bar = new JMenuBar();
        MENUS.forEach(menu -> bar.add(new JMenu(menu.title()))
                .setMnemonic(SystemInfo.isMacOS ? 0 : menu.title().charAt(0)));
        return bar;
    }

    static void fill(JMenuBar bar, Actions actions) {
        for (int index = 0; index < MENUS.size(); index++) {
            JMenu menu = bar.getMenu(index);
            for (List<ActionId> group : MENUS.get(index).groups().get()) {
                if (menu.getItemCount() > 0) {
                    menu.addSeparator();
                }
                group.forEach(id -> menu.add(actions.item(id)));
            }
        }
        actions.update();
    }
}
