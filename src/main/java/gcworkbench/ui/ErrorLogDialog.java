package gcworkbench.ui;

import gcworkbench.store.ErrorLog;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.Paragraph;
import gcworkbench.ui.widgets.Widgets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

/** Shows where the workbench logs its own errors, and the latest of them. */
final class ErrorLogDialog {
    private static final int SHOWN_CHARACTERS = 20_000;

    private ErrorLogDialog() {}

    static void show(WindowContext window) {
        Path file = ErrorLog.file(window.workbench().home());
        Background.run(
                () -> Files.exists(file) ? Files.readString(file) : "",
                log -> show(window.frame(), file, log),
                window.messages()::showError);
    }

    private static void show(JFrame parent, Path file, String log) {
        JPanel content = Widgets.panel("insets 0, wrap, gap 0 8", "[620, grow, fill]");
        content.add(new Paragraph(
                "The workbench logs its own errors in this file. It may name your folders and programs, so read it before you pass it on.",
                ""));
        JTextArea path = Widgets.readOnly("Error log file", true);
        path.setText(file.toString());
        content.add(path, "wmin 0");
        if (log.isEmpty()) {
            content.add(new Paragraph("There have been no errors.", "muted"));
        } else {
            JTextArea text = Widgets.readOnly("Latest errors", false);
            text.setText(log.substring(Math.max(0, log.length() - SHOWN_CHARACTERS)));
            content.add(new JScrollPane(text), "h 280!, wmin 0, w 620");
        }
        Dialogs.show(parent, "Error log", content, "Close");
    }
}
