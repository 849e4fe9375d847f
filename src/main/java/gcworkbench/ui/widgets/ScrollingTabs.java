package gcworkbench.ui.widgets;

import java.awt.Component;
import java.util.Arrays;
import javax.swing.JTabbedPane;
import javax.swing.JViewport;

/** Tabs in one row, which scrolls when they do not fit. */
public class ScrollingTabs extends JTabbedPane {
    public ScrollingTabs(String name) {
        Widgets.named(this, name);
        setTabLayoutPolicy(SCROLL_TAB_LAYOUT);
    }

    /** Swing leaves the old theme listening to the row, and it throws if a resize was still queued when the theme changed. */
    @Override
    public void updateUI() {
        for (Component child : getComponents()) {
            if (child instanceof JViewport row) {
                Arrays.stream(row.getChangeListeners()).forEach(row::removeChangeListener);
            }
        }
        super.updateUI();
    }
}
