package gcworkbench.ui.run.inspector;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.model.Recording;
import gcworkbench.ui.run.timeline.Viewport;
import gcworkbench.ui.run.view.ViewContext;
import gcworkbench.ui.widgets.Widgets;
import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    /** The tabs, in their order. */
    public enum Kind {
        HEAP,
        RESULTS,
        FINDINGS,

        OUTPUT,
        JVM
    }

    private final List<Supplier<Tab>> makers = new ArrayList<>();
    private final Map<Integer, Tab> parts = new HashMap<>();
    private final FindingsTab findings;
    private boolean chosenByUser;

    public Inspector(ViewContext context) {
        Recording recording = context.recording();
        Viewport viewport = context.viewport();
        Widgets.named(this, "Inspector");
        putClientProperty(FlatClientProperties.STYLE, "tabInsets: 4,7,4,7");
        setTabLayoutPolicy(SCROLL_TAB_LAYOUT);
        findings = new FindingsTab(
                recording,
                viewport,
                count -> setTitleAt(Kind.FINDINGS.ordinal(), count == 0 ? "Findings" : "Findings " + count));
        addLazyTab("Heap", () -> new HeapTab(recording, viewport));
        addLazyTab("Results", () -> new ResultsTab(recording));
        addLazyTab("Findings", () -> findings);

        addLazyTab("Output", () -> new OutputTab(recording));
        addLazyTab("JVM", () -> new JvmTab(recording, context.opened()::location));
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
    public void suggest(Kind kind) {
        if (!chosenByUser) {
            setSelectedIndex(kind.ordinal());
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
        if (isVisible() && (thorough || index == Kind.HEAP.ordinal())) {
            parts.computeIfAbsent(index, key -> {
                        Tab part = makers.get(index).get();
                        ((JPanel) getComponentAt(index)).add(part.component());
                        return part;
                    })
                    .refresh();
        }
    }
}
