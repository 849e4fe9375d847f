package gcworkbench.ui.run.inspector;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.model.Recording;
import gcworkbench.ui.run.timeline.Viewport;
import gcworkbench.ui.widgets.Widgets;
import java.awt.BorderLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;

/** The tabs beside the charts. Only the one in front is kept up to date, and each is built when first shown. */
public final class Inspector extends JTabbedPane {
    /** The content of one tab. */
    interface Tab {
        JComponent component();

        void refresh();
    }

    static final int HEAP = 0;
    public static final int RESULTS = 1;
    public static final int FINDINGS = 2;
    public static final int OUTPUT = 4;

    private final List<Supplier<Tab>> makers = new ArrayList<>();
    private final Map<Integer, Tab> parts = new HashMap<>();
    private final FindingsTab findings;
    private boolean chosenByUser;

    public Inspector(Recording recording, Viewport viewport, Supplier<Optional<Path>> location) {
        Widgets.named(this, "Inspector");
        putClientProperty(FlatClientProperties.STYLE, "tabInsets: 4,7,4,7");
        setTabLayoutPolicy(SCROLL_TAB_LAYOUT);
        findings = new FindingsTab(
                recording, viewport, count -> setTitleAt(FINDINGS, count == 0 ? "Findings" : "Findings " + count));
        addLazyTab("Heap", () -> new HeapTab(recording, viewport));
        addLazyTab("Results", () -> new ResultsTab(recording));
        addLazyTab("Findings", () -> findings);
        addLazyTab("GCs", () -> new EventsTab(recording, viewport));
        addLazyTab("Output", () -> new OutputTab(recording));
        addLazyTab("JVM", () -> new JvmTab(recording, location));
        addChangeListener(event -> {
            chosenByUser = true;
            refresh(true);
        });
    }

    private void addLazyTab(String title, Supplier<Tab> maker) {
        makers.add(maker);
        addTab(title, new JPanel(new BorderLayout()));
    }

    /** Brings a tab to the front, unless the user has picked one. */
    public void suggest(int index) {
        if (!chosenByUser) {
            setSelectedIndex(index);
            chosenByUser = false;
        }
    }

    public void next() {
        setSelectedIndex((getSelectedIndex() + 1) % getTabCount());
    }

    /** The heap view follows every frame. The others wait for a {@code thorough} one. */
    public void refresh(boolean thorough) {
        int index = getSelectedIndex();
        if (thorough) {
            findings.refresh();
        }
        if (isVisible() && (thorough || index == HEAP)) {
            parts.computeIfAbsent(index, key -> {
                        Tab part = makers.get(index).get();
                        ((JPanel) getComponentAt(index)).add(part.component());
                        return part;
                    })
                    .refresh();
        }
    }
}
