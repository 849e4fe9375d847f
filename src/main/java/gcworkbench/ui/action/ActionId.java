package gcworkbench.ui.action;

import com.formdev.flatlaf.util.SystemInfo;
import gcworkbench.chart.timeline.Pane;
import gcworkbench.product.Product;
import gcworkbench.ui.widgets.Widgets;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Optional;
import javax.swing.Icon;
import javax.swing.KeyStroke;

/** Everything that a user can ask for: its words, its shortcut and its icon. "menu" is Ctrl, or Command on a Mac. */
public enum ActionId {
    START_PAGE("Scenarios", "menu T", ""),
    OPEN("Open…", "menu O", "open"),
    HISTORY("History", "menu Y", "history"),
    SAVE("Save run as…", "menu S", ""),
    DESCRIBE("Name and comment…", "F2", ""),
    EXPORT_IMAGE("Export image…", "menu E", "export"),
    EXPORT_SAMPLES("Export samples as CSV…", "menu shift E", ""),
    EXPORT_EVENTS("Export collections as CSV…", "menu shift G", ""),
    EXPORT_TABLE("Export table…", "menu shift T", ""),
    BUG_REPORT("Bug report…", "menu shift B", ""),
    COPY_CHART("Copy chart", "menu shift C", "copy"),
    COPY_SUMMARY("Copy summary", "menu shift S", ""),
    CLOSE("Close tab", "menu W", ""),
    QUIT("Quit", "menu Q", ""),

    RUN("Run", "menu R", "run"),
    RUN_AGAIN("Run again", "menu shift R", "again"),
    RUN_CURE("Run the cure", "menu U", ""),
    PAUSE("Pause", "menu P", "pause"),
    CONTINUE("Continue", "menu ENTER", "run"),
    NEXT_GC("Next GC", "menu N", "next"),
    STOP("Stop", "menu PERIOD", "stop"),
    COLLECT("Collect now", "menu G", "collect"),
    FASTER("Faster", "menu CLOSE_BRACKET", ""),
    SLOWER("Slower", "menu OPEN_BRACKET", ""),
    ADJUST("Adjust", "menu shift U", "adjust"),
    COMPARE("Compare…", "menu shift M", ""),
    COMPARE_OPEN("Compare open tabs", "menu shift K", ""),
    COPY_LINE("Copy the form as a run line", "menu L", ""),
    PASTE_LINE("Paste a run line", "menu shift L", ""),
    ADD_JDK("Add a JDK…", "menu shift J", ""),

    HEAP("Heap", "menu 1", ""),
    PAUSES("Pauses", "menu 2", ""),
    METASPACE("Metaspace", "menu 3", ""),
    CODE_CACHE("Code cache", "menu 4", ""),
    RATE("Work rate", "menu 5", ""),
    GAP("Longest gap felt", "menu 6", ""),
    ZOOM_IN("Zoom in", "alt UP", ""),
    ZOOM_OUT("Zoom out", "alt DOWN", ""),
    FOLLOW("Show all and follow", "menu 0", ""),
    EARLIER_GC("Crosshair to the earlier GC", "alt LEFT", ""),
    LATER_GC("Crosshair to the later GC", "alt RIGHT", ""),
    PIN_NOTE("Pin or edit a note…", "menu K", ""),
    FORM("Form", "menu B", ""),
    INSPECTOR("Inspector", "menu I", ""),
    NEXT_VIEW("Next inspector tab or chart", "menu J", ""),
    NEXT_TAB("Next tab", "menu shift CLOSE_BRACKET", ""),
    PREVIOUS_TAB("Previous tab", "menu shift OPEN_BRACKET", ""),
    DARK("Dark theme", "menu D", ""),
    LARGER("Larger type", "menu EQUALS", ""),
    SMALLER("Smaller type", "menu MINUS", ""),
    PRESENT("Present", SystemInfo.isMacOS ? "menu shift F" : "F11", ""),

    ABOUT("About " + Product.NAME, "F1", "");

    /** Keys whose codes are their characters, and which Swing would spell out, as in "Close Bracket". */
    private static final String SIGNS = "[].=-";

    private final String label;
    private final String keys;
    private final String icon;

    ActionId(String label, String keys, String icon) {
        this.label = label;
        this.keys = keys;
        this.icon = icon;
    }

    /** The verb that shows and hides a pane. */
    public static ActionId of(Pane pane) {
        return valueOf(pane.name());
    }

    public String label() {
        return label;
    }

    public KeyStroke shortcut() {
        return KeyStroke.getKeyStroke(keys.replace("menu", SystemInfo.isMacOS ? "meta" : "ctrl"));
    }

    public String shortcutText() {
        KeyStroke stroke = shortcut();
        int key = stroke.getKeyCode();
        String modifiers = InputEvent.getModifiersExText(stroke.getModifiers());
        return (modifiers.isEmpty() ? "" : modifiers + "+")
                + (SIGNS.indexOf(key) >= 0 ? Character.toString(key) : KeyEvent.getKeyText(key));
    }

    Optional<Icon> icon() {
        return icon.isEmpty() ? Optional.empty() : Optional.of(Widgets.icon(icon));
    }
}
