package gcworkbench.ui.export;

import gcworkbench.report.bug.ReportOptions;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.privacy.PrivateItem;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.Field;
import gcworkbench.ui.widgets.Widgets;
import java.awt.Component;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JPanel;

/** The questions that come before a table or a bug report is saved. */
public final class SharingDialogs {
    private SharingDialogs() {}

    /** Asks which hidden items to include, if there are any. Empty if the user cancels. */
    public static Optional<Privacy> privacy(Component parent, String title, Map<PrivateItem, List<String>> hidden) {
        PrivacyBoxes boxes = new PrivacyBoxes(hidden, () -> {});
        JPanel content = Widgets.panel("insets 0", "[400, fill]");
        content.add(boxes.component(), "wmin 0");
        return hidden.isEmpty() || Dialogs.ask(parent, title, content, "Continue…")
                ? Optional.of(boxes.privacy())
                : Optional.empty();
    }

    /** Empty if the user cancels. */
    public static Optional<ReportOptions> bugReport(
            Component parent, Map<PrivateItem, List<String>> hidden, boolean isProgram) {
        Field expected = Field.lines("What did you expect?", 2);
        Field actual = Field.lines("What happened instead?", 2);
        Field program = Field.toggle("Include the program's own files, arguments and output");
        PrivacyBoxes boxes = new PrivacyBoxes(hidden, () -> {});
        JPanel content = Widgets.panel("insets 0, wrap, gapy 6", "[460, grow, fill]");
        expected.addTo(content);
        actual.addTo(content);
        if (isProgram) {
            program.addTo(content);
            program.annotate("", "", "The report can have a reproducer only if it has your program.");
            program.onChange(() -> boxes.imply(ReportOptions.WITH_THE_PROGRAM, program.isOn()));
        }
        content.add(boxes.component(), "wmin 0, gaptop 6");
        return Dialogs.ask(parent, "Bug report", content, "Continue…")
                ? Optional.of(new ReportOptions(boxes.privacy(), program.isOn(), expected.text(), actual.text()))
                : Optional.empty();
    }
}
