package gcworkbench.ui.action;

import com.formdev.flatlaf.util.SystemInfo;
import gcworkbench.product.Product;
import gcworkbench.ui.widgets.Widgets;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Optional;
import javax.swing.Icon;
import javax.swing.KeyStroke;

/**
 * Something that a user can ask for. The menus list it, and a window or a page binds it to what it does.
 *
 * @param keys its shortcut, in which "menu" is Ctrl, or Command on a Mac; or empty
 * @param iconName the name of its icon, or empty
 */
public record ActionId(String label, String keys, String iconName, Kind kind) {
    /** How an action behaves. */
    public enum Kind {
        /** It happens once, however long its key is held. */
        COMMAND,
        /** It switches something on and off. */
        TOGGLE,
        /** It repeats while its key is held. */
        STEP
    }

    public static final ActionId START_PAGE = new ActionId("Scenarios", "menu T", "");
    public static final ActionId OPEN = new ActionId("Open…", "menu O", "open");
    public static final ActionId WATCH = new ActionId("Watch a running JVM…", "menu shift A", "watch");
    public static final ActionId WATCH_REMOTE = new ActionId("Watch a remote JVM…", "menu shift N", "");
    public static final ActionId EARLIER_LOG = new ActionId("Open its earlier GC log", "", "");
    public static final ActionId HISTORY = new ActionId("History", "menu Y", "history");
    public static final ActionId SAVE = new ActionId("Save run as…", "menu S", "");
    public static final ActionId DESCRIBE = new ActionId("Name and comment…", "F2", "");
    public static final ActionId EXPORT_IMAGE = new ActionId("Export image…", "menu E", "export");
    public static final ActionId EXPORT_SAMPLES = new ActionId("Export samples as CSV…", "menu shift E", "");
    public static final ActionId EXPORT_EVENTS = new ActionId("Export collections as CSV…", "menu shift G", "");
    public static final ActionId EXPORT_TABLE = new ActionId("Export table…", "menu shift T", "");
    public static final ActionId BUG_REPORT = new ActionId("Bug report…", "menu shift B", "");
    public static final ActionId COPY_CHART = new ActionId("Copy chart", "menu shift C", "copy");
    public static final ActionId COPY_SUMMARY = new ActionId("Copy summary", "menu shift S", "");
    public static final ActionId CLOSE = new ActionId("Close tab", "menu W", "");
    public static final ActionId QUIT = new ActionId("Quit", "menu Q", "");
    public static final ActionId RUN = new ActionId("Run", "menu R", "run");
    public static final ActionId RUN_AGAIN = new ActionId("Run again", "menu shift R", "again");
    public static final ActionId RUN_CURE = new ActionId("Run the cure", "menu U", "");
    public static final ActionId PAUSE = new ActionId("Pause", "menu P", "pause");
    public static final ActionId CONTINUE = new ActionId("Continue", "menu ENTER", "run");
    public static final ActionId NEXT_GC = new ActionId("Next GC", "menu N", "next", Kind.STEP);
    public static final ActionId DETACH = new ActionId("Detach", "", "stop");
    public static final ActionId STOP = new ActionId("Stop", "menu PERIOD", "stop");
    public static final ActionId COLLECT = new ActionId("Collect now", "menu G", "collect");
    public static final ActionId FASTER = new ActionId("Faster", "menu CLOSE_BRACKET", "", Kind.STEP);
    public static final ActionId SLOWER = new ActionId("Slower", "menu OPEN_BRACKET", "", Kind.STEP);
    public static final ActionId ADJUST = new ActionId("Adjust", "menu shift U", "adjust");
    public static final ActionId COMPARE = new ActionId("Compare…", "menu shift M", "");
    public static final ActionId COMPARE_OPEN = new ActionId("Compare open tabs", "menu shift K", "");
    public static final ActionId COPY_LINE = new ActionId("Copy the form as a run line", "menu L", "");
    public static final ActionId PASTE = new ActionId("Paste a GC log or a run line", "menu shift L", "");
    public static final ActionId ADD_JDK = new ActionId("Add a JDK…", "menu shift J", "");
    public static final ActionId ZOOM_IN = new ActionId("Zoom in", "alt UP", "", Kind.STEP);
    public static final ActionId ZOOM_OUT = new ActionId("Zoom out", "alt DOWN", "", Kind.STEP);
    public static final ActionId FOLLOW = new ActionId("Show all and follow", "menu 0", "");
    public static final ActionId EARLIER_GC = new ActionId("Crosshair to the earlier GC", "alt LEFT", "", Kind.STEP);
    public static final ActionId LATER_GC = new ActionId("Crosshair to the later GC", "alt RIGHT", "", Kind.STEP);
    public static final ActionId GO_TO_TIME = new ActionId("Go to time…", "menu shift H", "");
    public static final ActionId UPTIME = new ActionId("Uptime instead of clock time", "", "", Kind.TOGGLE);
    public static final ActionId PIN_NOTE = new ActionId("Pin or edit a note…", "menu K", "");
    public static final ActionId FORM = new ActionId("Form", "menu B", "", Kind.TOGGLE);
    public static final ActionId INSPECTOR = new ActionId("Inspector", "menu I", "", Kind.TOGGLE);
    public static final ActionId NEXT_VIEW = new ActionId("Next inspector tab or chart", "menu J", "");
    public static final ActionId NEXT_TAB = new ActionId("Next tab", "menu shift CLOSE_BRACKET", "", Kind.STEP);
    public static final ActionId PREVIOUS_TAB = new ActionId("Previous tab", "menu shift OPEN_BRACKET", "", Kind.STEP);
    public static final ActionId DARK = new ActionId("Dark theme", "menu D", "", Kind.TOGGLE);
    public static final ActionId LARGER = new ActionId("Larger type", "menu EQUALS", "", Kind.STEP);
    public static final ActionId SMALLER = new ActionId("Smaller type", "menu MINUS", "", Kind.STEP);
    public static final ActionId PRESENT =
            new ActionId("Present", SystemInfo.isMacOS ? "menu shift F" : "F11", "", Kind.TOGGLE);
    public static final ActionId ABOUT = new ActionId("About " + Product.NAME, "F1", "");
    public static final ActionId ERROR_LOG = new ActionId("Show the error log…", "", "");

    /** Keys whose codes are their characters, and which Swing would spell out, as in "Close Bracket". */
    private static final String SIGNS = "[].=-";

    public ActionId(String label, String keys, String iconName) {
        this(label, keys, iconName, Kind.COMMAND);
    }

    public Optional<KeyStroke> shortcut() {
        return Optional.ofNullable(KeyStroke.getKeyStroke(keys.replace("menu", SystemInfo.isMacOS ? "meta" : "ctrl")));
    }

    /** Empty if it has no shortcut. */
    public String shortcutText() {
        return shortcut()
                .map(stroke -> {
                    int key = stroke.getKeyCode();
                    String modifiers = InputEvent.getModifiersExText(stroke.getModifiers());
                    return (modifiers.isEmpty() ? "" : modifiers + "+")
                            + (SIGNS.indexOf(key) >= 0 ? Character.toString(key) : KeyEvent.getKeyText(key));
                })
                .orElse("");
    }

    Optional<Icon> icon() {
        return iconName.isEmpty() ? Optional.empty() : Optional.of(Widgets.icon(iconName));
    }
}
