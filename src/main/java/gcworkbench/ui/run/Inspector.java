package gcworkbench.ui.run;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.model.Recording;
import gcworkbench.ui.kit.Widgets;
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
final class Inspector extends JTabbedPane {
    /** The content of one tab. */
    interface Part {
        JComponent component();

        void refresh();
    }

    static final int HEAP = 0;
    static final int RESULTS = 1;
    static final int FINDINGS = 2;
    static final int OUTPUT = 4;

    private final List<Supplier<Part>> makers = new ArrayList<>();
    private final Map<Integer, Part> parts = new HashMap<>();
    private final FindingsPart findings;
    private boolean chosenByUser;

    Inspector(Recording recording, Viewport viewport, Supplier<Optional<Path>> location) {
        Widgets.named(this, "Inspector");
        putClientProperty(FlatClientProperties.STYLE, "tabInsets: 4,7,4,7");
        setTabLayoutPolicy(SCROLL_TAB_LAYOUT);
        findings = new FindingsPart(
                recording, viewport, count -> setTitleAt(FINDINGS, count == 0 ? "Findings" : "Findings " + count));
        addPart("Heap", () -> new HeapPart(recording, viewport));
        addPart("Results", () -> new ResultsPart(recording));
        addPart("Findings", () -> findings);
        addPart("GCs", () -> new EventsPart(recording, viewport));
        addPart("Output", () -> new OutputPart(recording));
        addPart("JVM", () -> new JvmPart(recording, location));
        addChangeListener(event -> {
            chosenByUser = true;
            refresh(true);
        });
    }

    private void addPart(String title, Supplier<Part> maker) {
        makers.add(maker);
        addTab(title, new JPanel(new BorderLayout()));
    }

    /** Brings a tab to the front, unless the user has picked one. */
    void suggest(int index) {
        if (!chosenByUser) {
            setSelectedIndex(index);
            chosenByUser = false;
        }
    }

    void next() {
        setSelectedIndex((getSelectedIndex() + 1) % getTabCount());
    }

    /** The heap view follows every frame. The others wait for a {@code thorough} one. */
    void refresh(boolean thorough) {
        int index = getSelectedIndex();
        if (thorough) {
            findings.refresh();
        }
        if (isVisible() && (thorough || index == HEAP)) {
            parts.computeIfAbsent(index, key -> {
                        Part part = makers.get(index).get();
                        ((JPanel) getComponentAt(index)).add(part.component());
                        return part;
                    })
                    .refresh();
        }
    }
}
