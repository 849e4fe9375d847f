package gcworkbench.ui.run;

import gcworkbench.model.run.Annotations;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.Field;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.awt.Component;
import java.util.Optional;
import javax.swing.JPanel;

/** Asks for a run's name and comment, and for a note. */
public final class AnnotationDialogs {
    private AnnotationDialogs() {}

    public static Optional<Annotations> describe(Component parent, Annotations current) {
        Field name = Field.line("Name", "", "");
        Field comment = Field.lines("Comment", 5);
        name.setText(current.name());
        comment.setText(current.comment());
        JPanel content = Widgets.panel("insets 0, wrap 2", "[][340, grow, fill]");
        name.addTo(content);
        comment.addTo(content);
        return Dialogs.ask(parent, "Name and comment", content, "Save")
                ? Optional.of(
                        new Annotations(name.text().strip(), comment.text().strip(), current.notes()))
                : Optional.empty();
    }

    static Optional<String> note(Component parent, double time, String current) {
        Field text = Field.line("Note at " + Unit.SECONDS.format(time), "", "");
        text.input().setName("Note");
        text.setText(current);
        text.annotate("", "", current.isEmpty() ? "" : "Clear the text to remove the note.");
        JPanel content = Widgets.panel("insets 0, wrap 2, gapy 8", "[][320, grow, fill]");
        text.addTo(content);
        return Dialogs.ask(parent, "Pin a note", content, "Pin") ? Optional.of(text.text()) : Optional.empty();
    }
}
