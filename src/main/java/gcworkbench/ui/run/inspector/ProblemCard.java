package gcworkbench.ui.run.inspector;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.Problem;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.ui.compare.RemedyButtons;
import gcworkbench.ui.run.view.ViewContext;
import gcworkbench.ui.widgets.Paragraph;
import gcworkbench.ui.widgets.Widgets;
import javax.swing.JButton;
import javax.swing.JPanel;

/** One problem in the Findings tab: its cause, what to try, and the symptoms that follow from it. */
final class ProblemCard extends JPanel {
    private final ViewContext context;

    ProblemCard(Problem problem, ViewContext context) {
        super(Widgets.layout("insets 10 12 10 12, wrap, gap 0 5", "[grow, fill]", ""));
        this.context = context;
        Finding cause = problem.cause();
        Widgets.named(Widgets.styled(this, "calm"), cause.title());
        getAccessibleContext().setAccessibleDescription(cause.text());
        add(heading(cause, "strong"));
        add(new Paragraph(cause.what(), "small"));
        add(new Paragraph(cause.why(), "small muted"));
        add(new Paragraph(cause.advice(), "small"));
        if (!cause.remedies().isEmpty()) {
            add(Widgets.label(cause.remedies().size() == 1 ? "REMEDY" : "REMEDIES", "section"), "gaptop 6");
            cause.remedies().forEach(remedy -> add(remedy(cause, remedy)));
        }
        if (!problem.symptoms().isEmpty()) {
            add(Widgets.label("WHAT FOLLOWS FROM IT", "section"), "gaptop 6, wmin 0");
        }
        for (Finding symptom : problem.symptoms()) {
            add(heading(symptom, "small"), "gapbottom 0");
            add(new Paragraph(symptom.what(), "small muted"));
        }
    }

    private JPanel heading(Finding finding, String styles) {
        JButton show = link(
                "Show", "Show: " + finding.title(), () -> context.viewport().reveal(finding.evidence()));
        show.setToolTipText("Zoom to the evidence");
        JPanel row = Widgets.panel("insets 0, gap 8 0", "[grow, fill][]");
        row.add(new Paragraph(finding.title(), styles));
        row.add(show, "top");
        return row;
    }

    private JPanel remedy(Finding finding, Remedy remedy) {
        JPanel buttons = Widgets.panel("insets 0, gap 12 0", "");
        RemedyButtons.of(context.window(), context.opened(), finding, remedy)
                .ifPresent(button -> buttons.add(Widgets.styled(button, "link small")));
        buttons.add(link("Copy flags", "Copy flags: " + remedy.title(), () -> Widgets.copy(remedy.flagsText())));
        JPanel panel = Widgets.panel("insets 0, wrap, gap 0 2", "[grow, fill]");
        panel.add(new Paragraph(remedy.text(), "small"));
        panel.add(new Paragraph(remedy.flagsText(), "code"));
        panel.add(buttons);
        return panel;
    }

    private static JButton link(String text, String name, Runnable action) {
        JButton link = Widgets.named(Widgets.styled(Widgets.button(text, action), "link small"), name);
        // A click leaves the keys with the charts.
        link.setRequestFocusEnabled(false);
        return link;
    }
}
