package gcworkbench.ui.compare;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.experiment.AdviceTrial;
import gcworkbench.experiment.ExperimentMatrix;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.Recording;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.open.OpenedRecording;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Widgets;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.SwingUtilities;

/**
 * What can be done with a remedy. Only a run that was started in this window can be tried at a click: an opened file
 * may be a stranger's, so it only fills the form.
 */
public record RemedyButtons(WindowContext context, Recording recording, Finding finding, Remedy remedy) {
    /** Try it, or else Fill the form; neither for a log or a watched JVM, whose workload is not known. */
    public static Optional<JButton> of(WindowContext context, OpenedRecording opened, Finding finding, Remedy remedy) {
        RemedyButtons buttons = new RemedyButtons(context, opened.recording(), finding, remedy);
        return opened.recording()
                .spec()
                .map(spec -> opened.live().map(run -> buttons.tryIt(spec, run)).orElseGet(() -> buttons.fill(spec)));
    }

    private JButton button(String text, Runnable action) {
        return Widgets.named(Widgets.button(text, action), text + ": " + remedy.title());
    }

    private JButton copy() {
        return button("Copy flags", () -> {
            Widgets.copy(remedy.flagsText());
            context.messages().showStatus("Copied " + remedy.flagsText());
        });
    }

    private JButton fill(RunSpec spec) {
        return button(
                "Fill the form",
                () -> context.runs().fillFrom(spec.withJvm(AdviceTrial.withRemedy(spec.jvm(), remedy))));
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private JButton tryIt(RunSpec spec, LiveJvm run) {
        JButton button = button("Try it", () -> start(spec));
        button.setEnabled(false);
        button.setToolTipText("Stop the run first, or let it end: it would disturb the experiment.");
        run.done()
                .thenRun(() -> SwingUtilities.invokeLater(() -> {
                    button.setEnabled(true);
                    button.setToolTipText("Run the workload " + ExperimentMatrix.DEFAULT_REPEATS
                            + " times with these flags, and as often without them.");
                }));
        return button;
    }

    private void start(RunSpec spec) {
        if (context.pages().isMeasuring()) {
            context.messages().showError("An experiment is running, and another JVM would disturb it.");
            return;
        }
        RunSpec bounded = AdviceTrial.bounded(spec, recording);
        ComparisonPage page = ComparisonPage.running(
                context,
                "Try: " + remedy.title(),
                0,
                experiment -> new AdviceTrial(experiment, bounded)
                        .tryEach(
                                List.of(new AdviceTrial.Advice(finding.id(), remedy)), ExperimentMatrix.DEFAULT_REPEATS)
                        .comparison());
        page.offer(copy());
        context.pages().show(page);
    }
}
