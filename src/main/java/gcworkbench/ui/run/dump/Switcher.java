package gcworkbench.ui.run.dump;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.ui.widgets.Widgets;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;

/** One half of the view: a few pages under their titles, with controls at the end of that row. */
final class Switcher {
    private final JTabbedPane tabs = new JTabbedPane();
    private final JPanel trailing = Widgets.panel("insets 0 0 0 10, gap 8, filly", "");

    Switcher() {
        tabs.setTabLayoutPolicy(JTabbedPane.SCROLL_TAB_LAYOUT);
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_SHOW_CONTENT_SEPARATOR, false);
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, trailing);
        trailing.add(Box.createGlue(), "pushx");
    }

    JTabbedPane component() {
        return tabs;
    }

    void add(String title, JComponent page) {
        if (tabs.getTabCount() == 0) {
            Widgets.named(tabs, title);
        }
        tabs.addTab(title, page);
    }

    void addTrailing(JComponent control) {
        trailing.add(control, "wmin 0");
    }

    void show(String title) {
        tabs.setSelectedIndex(tabs.indexOfTab(title));
    }
}
