package gcworkbench.ui.run.inspector;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.ui.run.timeline.Viewport;
import gcworkbench.ui.run.view.ViewContext;
import gcworkbench.ui.widgets.ScrollingTabs;
import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The tabs beside the charts. Only the one in front is kept up to date, and each is built when first shown. */
public final class Inspector extends ScrollingTabs {
    /** The content of one tab. */
    interface Tab {
        JComponent component();

        void refresh();
    }

    /** The tabs, in their order. One is absent where the recording cannot have what it shows. */
    public enum Kind {
        HEAP,
        RESULTS,
        FINDINGS,
        OUTPUT,
        JVM
    }

    private final List<Kind> kinds = new ArrayList<>();
    private final List<Supplier<Tab>> makers = new ArrayList<>();
    private final Map<Integer, Tab> tabs = new HashMap<>();
    private final FindingsTab findings;
    private boolean chosenByUser;

    public Inspector(ViewContext context) {
        super("Inspector");
        Recording recording = context.recording();
        Viewport viewport = context.viewport();

        putClientProperty(FlatClientProperties.STYLE, "tabInsets: 4,7,4,7");

        findings = new FindingsTab(
                context,
                count -> setTitleAt(kinds.indexOf(Kind.FINDINGS), count == 0 ? "Findings" : "Findings " + count));
        addLazyTab(Kind.HEAP, "Heap", () -> new HeapTab(recording, viewport));
        if (recording.has(Data.RESULTS)) {
            addLazyTab(Kind.RESULTS, "Results", () -> new ResultsTab(recording));
        }
        addLazyTab(Kind.FINDINGS, "Findings", () -> findings);

        if (recording.has(Data.OUTPUT)) {
            addLazyTab(Kind.OUTPUT, "Output", () -> new OutputTab(recording));
        }
        addLazyTab(Kind.JVM, "JVM", () -> new JvmTab(recording, context.opened()::location));
        addChangeListener(event -> {
            chosenByUser = true;
            refresh(true);
        });
    }

    private void addLazyTab(Kind kind, String title, Supplier<Tab> maker) {
        kinds.add(kind);
        makers.add(maker);
        addTab(title, new JPanel(new BorderLayout()));
    }

    /** Brings a tab to the front, unless the user has picked one. */
    public void suggest(Kind kind) {
        if (!chosenByUser && kinds.contains(kind)) {
            setSelectedIndex(kinds.indexOf(kind));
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
        if (isVisible() && (thorough || kinds.get(index) == Kind.HEAP)) {
            tabs.computeIfAbsent(index, key -> {
                        Tab tab = makers.get(index).get();
                        ((JPanel) getComponentAt(index)).add(tab.component());
                        return tab;
                    })
                    .refresh();
        }
    }
}
