package gcworkbench.ui.run.inspector;

import gcworkbench.analysis.rules.Findings;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.ui.run.view.ViewContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Paragraph;
import gcworkbench.ui.widgets.Widgets;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.jspecify.annotations.Nullable;

/** What the rules make of the run. They are asked off the Swing thread, and less often as the run grows. */
final class FindingsTab implements Inspector.Tab {
    private static final double LEAST_NEW_SECONDS = 2;
    private static final double LEAST_NEW_SHARE = 0.02;

    private final Recording recording;
    private final ViewContext context;
    private final IntConsumer onCount;
    private final JPanel panel = Widgets.panel("insets 12 14 12 14, wrap, gap 0 10", "[grow, fill]");
    private final JScrollPane pane = Widgets.scrolling(panel);
    private @Nullable Findings shown;
    private double examinedUpTo = Double.NEGATIVE_INFINITY;
    private boolean examinedEnding;
    private int examinedDumps;
    private boolean examining;

    FindingsTab(ViewContext context, IntConsumer onCount) {
        this.context = context;
        recording = context.recording();
        this.onCount = onCount;
    }

    @Override
    public JComponent component() {
        return pane;
    }

    @Override
    public void refresh() {
        TimeRange range = recording.range();
        boolean ended = recording.ending().isPresent();
        boolean grew = range.to() - examinedUpTo >= Math.max(LEAST_NEW_SECONDS, LEAST_NEW_SHARE * range.length());
        int dumps = recording.dumps().analysed().size();
        if (!examining && (grew || ended != examinedEnding || dumps != examinedDumps)) {
            examinedDumps = dumps;
            examining = true;
            examinedUpTo = range.to();
            examinedEnding = ended;
            Background.run(() -> Findings.of(recording), this::show, this::showFailure);
        }
    }

    /** The rules are asked again once the recording has grown. */
    private void showFailure(String failure) {
        examining = false;
        shown = null;
        panel.removeAll();
        panel.add(new Paragraph(failure, "error"));
        panel.revalidate();
    }

    private void show(Findings findings) {
        examining = false;
        if (!findings.equals(shown)) {
            shown = findings;
            onCount.accept(findings.problems().size());
            panel.removeAll();
            findings.problems().forEach(problem -> panel.add(new ProblemCard(problem, context), "wmin 0"));
            if (findings.problems().isEmpty()) {
                panel.add(new Paragraph("None of the rules has found a problem.", ""));
            }
            if (!findings.undecided().isEmpty()) {
                panel.add(Widgets.label("NOT ENOUGH DATA TO TELL WHETHER", "section"), "gaptop 6, wmin 0");
                panel.add(new Paragraph(
                        findings.undecided().entrySet().stream()
                                .map(rule -> rule.getKey() + ". " + rule.getValue())
                                .collect(Collectors.joining("\n")),
                        "small muted"));
            }
            panel.revalidate();
            panel.repaint();
        }
        refresh();
    }
}
