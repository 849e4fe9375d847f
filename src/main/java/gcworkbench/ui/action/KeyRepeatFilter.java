package gcworkbench.ui.action;

import java.awt.KeyEventDispatcher;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.KeyStroke;

/** Keeps a shortcut that is held down from acting again and again, unless its action is a step. */
public final class KeyRepeatFilter implements KeyEventDispatcher {
    /** Longer than any delay before a key repeats. A release that went to another program is forgotten after this. */
    private static final long LONGEST_DELAY_MILLIS = 1500;

    private final Set<KeyStroke> once;
    private int heldKey = KeyEvent.VK_UNDEFINED;
    private long lastPress;

    public KeyRepeatFilter(List<ActionId> ids) {
        once = ids.stream()
                .filter(id -> id.kind() != ActionId.Kind.STEP)
                .flatMap(id -> id.shortcut().stream())
                .collect(Collectors.toSet());
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (event.getID() == KeyEvent.KEY_RELEASED) {
            heldKey = KeyEvent.VK_UNDEFINED;
        } else if (event.getID() == KeyEvent.KEY_PRESSED) {
            boolean repeats = event.getKeyCode() == heldKey && event.getWhen() - lastPress < LONGEST_DELAY_MILLIS;
            heldKey = event.getKeyCode();
            lastPress = event.getWhen();
            return repeats && once.contains(KeyStroke.getKeyStrokeForEvent(event));
        }
        return false;
    }
}
