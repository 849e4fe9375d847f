package gcworkbench.ui;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.ui.page.Page;
import gcworkbench.ui.widgets.ScrollingTabs;
import gcworkbench.ui.widgets.Widgets;
import java.awt.Component;
import java.awt.Insets;
import java.awt.event.ComponentEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;

/** The open pages. With none open, the start page shows, without a tab. */
final class Tabs {
    private static final int LONGEST_TITLE = 44;

    private final JTabbedPane pane = new ScrollingTabs("Runs");
    private final Map<Component, Page> pages = new HashMap<>();
    private final Map<Page, String> badges = new HashMap<>();
    private final Page start;
    private boolean presenting;

    Tabs(Page start, Runnable onChange, Consumer<Page> onCloseClicked) {
        this.start = start;

        pane.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSABLE, true);
        pane.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_TOOLTIPTEXT, "Close");
        pane.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_CALLBACK, (IntConsumer)
                index -> onCloseClicked.accept(pageAt(index)));
        pane.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_AREA_INSETS, new Insets(0, 4, 0, 0));
        pane.addChangeListener(event -> SwingUtilities.invokeLater(() -> {
            current().shown();
            onChange.run();
        }));
        pane.addPropertyChangeListener("UI", event -> keepSelectedInView());
        insert(start, 0);
    }

    JComponent component() {
        return pane;
    }

    private Page pageAt(int index) {
        return requireNonNull(pages.get(pane.getComponentAt(index)));
    }

    Page current() {
        return pane.getSelectedIndex() < 0 ? start : pageAt(pane.getSelectedIndex());
    }

    List<Page> all() {
        return IntStream.range(0, pane.getTabCount()).mapToObj(this::pageAt).toList();
    }

    boolean hasOnlyStart() {
        return all().equals(List.of(start));
    }

    /** Brings it to the front, in a new tab if it has none. */
    void add(Page page) {
        if (!pages.containsKey(page.component())) {
            insert(page, pane.getTabCount());
        }
        pane.setSelectedComponent(page.component());
        if (!page.equals(start)) {
            detach(start);
        }
    }

    void showStart() {
        add(start);
    }

    /** If the old page has been closed meanwhile, the new one is not wanted. */
    void replace(Page old, Page page) {
        int index = pane.indexOfComponent(old.component());
        if (index < 0) {
            page.close();
            return;
        }
        boolean wasInFront = current().equals(old);
        insert(page, index);
        if (wasInFront) {
            pane.setSelectedIndex(index);
        }
        detach(old);
    }

    void remove(Page page) {
        page.close();
        if (all().equals(List.of(page))) {
            add(start);
        }
        if (!hasOnlyStart()) {
            detach(page);
        }
    }

    private void insert(Page page, int index) {
        pages.put(page.component(), page);
        page.setPresenting(presenting);
        // The start page is kept while it is out of the window, and misses changes of theme there.
        if (page.equals(start) && pane.isShowing()) {
            SwingUtilities.updateComponentTreeUI(page.component());
        }
        pane.insertTab("", null, page.component(), null, index);
        relabel(page);
        showOrHideStrip();
    }

    private void detach(Page page) {
        pane.remove(page.component());
        pages.remove(page.component());
        badges.remove(page);
        showOrHideStrip();
    }

    void relabel(Page page) {
        int index = pane.indexOfComponent(page.component());
        if (index < 0) {
            return;
        }
        String title = Widgets.literal(
                page.title().length() > LONGEST_TITLE ? page.title().substring(0, LONGEST_TITLE) + "…" : page.title());
        if (!title.equals(pane.getTitleAt(index))) {
            pane.setTitleAt(index, title);
            keepSelectedInView();
        }
        if (!page.badge().equals(badges.put(page, page.badge()))) {
            pane.setIconAt(index, page.badge().isEmpty() ? null : Widgets.picture(page.badge()));
        }
    }

    /** FlatLaf scrolls to the selected tab when the pane is resized, but not when a title or the theme changes. */
    private void keepSelectedInView() {
        SwingUtilities.invokeLater(
                () -> pane.dispatchEvent(new ComponentEvent(pane, ComponentEvent.COMPONENT_RESIZED)));
    }

    void step(int direction) {
        pane.setSelectedIndex(Math.floorMod(pane.getSelectedIndex() + direction, pane.getTabCount()));
    }

    void setPresenting(boolean on) {
        presenting = on;
        all().forEach(page -> page.setPresenting(on));
        showOrHideStrip();
    }

    private void showOrHideStrip() {
        pane.putClientProperty(
                FlatClientProperties.TABBED_PANE_HIDE_TAB_AREA_WITH_ONE_TAB, presenting || hasOnlyStart());
    }
}
