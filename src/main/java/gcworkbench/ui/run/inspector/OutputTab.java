package gcworkbench.ui.run.inspector;

import gcworkbench.model.Recording;
import gcworkbench.model.run.OutputTail;
import gcworkbench.store.run.RunFiles;
import gcworkbench.ui.widgets.Paragraph;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.awt.Rectangle;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

/** The end of what the child has printed. */
final class OutputTab implements Inspector.Tab {
    private final Recording recording;
    private final Paragraph note = new Paragraph("", "small muted");
    private final JTextArea text = Widgets.readOnly("Child output", false);
    private final JPanel panel = new JPanel(Widgets.layout("insets 8 10 0 0, wrap, fill", "[fill]", ""));
    private long shownBytes = -1;

    OutputTab(Recording recording) {
        this.recording = recording;
        JScrollPane pane = Widgets.borderless(text);
        pane.getViewport().setOpaque(false);
        pane.setOpaque(false);
        panel.add(note, "gapright 10");
        panel.add(pane, "grow, push, wmin 0, hmin 0");
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        long bytes = recording.output().totalBytes();
        if (bytes != shownBytes && text.getSelectedText() == null) {
            shownBytes = bytes;
            String tail = recording.output().text();
            text.setText(tail);
            text.setCaretPosition(tail.lastIndexOf('\n', tail.length() - 2) + 1);
            text.scrollRectToVisible(new Rectangle(0, text.getPreferredSize().height, 1, 1));
            note.setText(
                    bytes > OutputTail.KEPT_BYTES
                            ? "The end of " + Unit.BYTES.format((double) bytes) + ". The run's folder has it in "
                                    + RunFiles.OUTPUT + "."
                            : bytes > 0 ? "" : "The JVM has printed nothing.");
        }
    }
}
