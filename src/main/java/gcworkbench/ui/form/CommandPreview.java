package gcworkbench.ui.form;

import gcworkbench.model.setup.RunSpec;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.services.Workbench;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Widgets;
import java.awt.Rectangle;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The exact command line of the JVM that Run would start, folded away until it is wanted. */
final class CommandPreview extends JPanel {
    private final WindowContext context;
    private final JTextArea text = Widgets.readOnly("Command line", true);
    private final JPanel body = Widgets.panel("insets 0, wrap", "[grow, fill]");
    private @Nullable RunSpec spec;

    CommandPreview(WindowContext context) {
        super(Widgets.layout("insets 0, wrap, gap 0 2", "[grow]", ""));
        this.context = context;
        setOpaque(false);

        JButton copyLine = context.actions().button(ActionId.COPY_LINE);
        copyLine.setText("Copy as a run line");
        body.add(text, "wmin 0");
        body.add(Widgets.button("Copy", this::copy), "split 2, growx 0");
        body.add(copyLine);
        add(
                new Fold("Command line", body, () -> {
                    text.setText("");
                    show(spec);
                }),
                "growx, wmin 0");
    }

    private void copy() {
        Widgets.copy(text.getText());
        context.messages().showStatus("Copied the JVM's command line.");
    }

    void show(@Nullable RunSpec planned) {
        spec = planned;
        if (planned == null) {
            text.setText("There is none until the form is right.");
        } else if (body.isVisible()) {
            Workbench workbench = context.workbench();
            // The jars are unpacked now, so that the line works when it is pasted into a shell.
            Background.run(
                    () -> {
                        workbench.launcher().unpackFor(planned);
                        return ShellWords.join(workbench
                                .launcher()
                                .command(planned, workbench.home().runs().resolve("NEW-RUN")));
                    },
                    line -> showLine(planned, line),
                    failure -> showLine(planned, failure));
        }
    }

    private void showLine(RunSpec of, String line) {
        if (of.equals(spec)) {
            boolean first = text.getText().isEmpty();
            text.setText(line);
            if (first) {
                SwingUtilities.invokeLater(
                        () -> SwingUtilities.invokeLater(() -> scrollRectToVisible(new Rectangle(getSize()))));
            }
        }
    }
}
