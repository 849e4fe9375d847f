package gcworkbench.ui.run.inspector;

import gcworkbench.analysis.SetUpFact;
import gcworkbench.model.Recording;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.ui.widgets.Widgets;
import java.awt.Insets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

/** The JVM under test: what it is, exactly how it was started, and what it chose for itself. */
final class JvmTab implements Inspector.Tab {
    private final Recording recording;
    private final Supplier<Optional<Path>> location;
    private final JPanel panel = Widgets.panel("insets 4 14 12 14, wrap, gap 0 2", "[grow, fill]");
    private final JScrollPane pane = Widgets.scrolling(panel);
    private Map<String, String> shown = Map.of();

    JvmTab(Recording recording, Supplier<Optional<Path>> location) {
        this.recording = recording;
        this.location = location;
    }

    @Override
    public JComponent component() {
        return pane;
    }

    @Override
    public void refresh() {
        Map<String, String> facts =
                SetUpFact.lines(recording, SetUpFact.JDK, SetUpFact.COLLECTOR, SetUpFact.CORES, SetUpFact.SYSTEM);
        recording.info().launch().ifPresent(run -> {
            facts.put("Command line", ShellWords.join(run.command()));
            facts.put("Set here, but kept from the JVM", String.join(", ", run.ignoredVariables()));
            facts.put(
                    "Flags that it chose itself",
                    String.join("\n", recording.jvm().chosenFlags()));
        });
        facts.put("Kept in", location.get().map(Path::toString).orElse(""));
        facts.values().removeIf(String::isEmpty);
        if (!facts.equals(shown)) {
            shown = facts;
            panel.removeAll();
            facts.forEach((name, value) -> {
                JTextArea text = Widgets.readOnly(name, true);
                text.setText(value);
                text.setMargin(new Insets(0, 0, 0, 0));
                panel.add(Widgets.label(name.toUpperCase(Locale.ROOT), "section"), "gaptop 8");
                panel.add(text, "wmin 0");
            });
            panel.revalidate();
            panel.repaint();
        }
    }
}
