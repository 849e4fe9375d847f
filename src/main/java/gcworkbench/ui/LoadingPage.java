package gcworkbench.ui;

import gcworkbench.open.Opened;
import gcworkbench.open.OpenedExperiment;
import gcworkbench.open.OpenedRecording;
import gcworkbench.open.Opener;
import gcworkbench.read.input.Progress;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.ui.compare.ComparisonPage;
import gcworkbench.ui.page.Page;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.run.RunPage;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Paragraph;
import gcworkbench.ui.widgets.Widgets;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JProgressBar;

/** Stands in for a file while it is read, with progress and Cancel. */
final class LoadingPage implements Page {
    private static final int STEPS = 200;

    private final String name;
    private final JPanel panel =
            new JPanel(Widgets.layout("insets 40, wrap, align center center, gap 0 12", "[360, fill]", ""));
    private final JProgressBar bar = Widgets.named(new JProgressBar(0, STEPS), "Progress");
    private final AtomicInteger reached = new AtomicInteger();
    private final JButton cancel;
    private volatile boolean cancelled;

    private LoadingPage(Tabs tabs, String name) {
        this.name = name;
        panel.add(new Paragraph("Reading " + name + "…", ""));
        panel.add(bar);
        cancel = Widgets.button("Cancel", () -> tabs.remove(this));
        panel.add(cancel, "growx 0, align center");
    }

    /** Starts reading one run, one experiment or the files of one log. The page, once in a tab, replaces itself with the result. */
    static LoadingPage start(WindowContext context, Tabs tabs, ReadRequest request) {
        Path first = request.paths().get(0);
        LoadingPage page = new LoadingPage(tabs, String.valueOf(first.getFileName()));
        Progress progress = page.progress();

        Background.<Supplier<Page>>run(
                () -> {
                    Opened opened = Opener.open(new ReadRequest(request.paths(), progress, true, request.jvm()));
                    return opened instanceof OpenedExperiment experiment
                            ? () -> ComparisonPage.of(context, experiment.title(), experiment.comparison())
                            : () -> new RunPage(context, (OpenedRecording) opened);
                },
                made -> tabs.replace(page, made.get()),
                failure -> {
                    tabs.remove(page);
                    context.messages().showError(failure);
                });
        return page;
    }

    private Progress progress() {
        Runnable show = Background.coalesced(() -> bar.setValue(reached.get()));
        return fraction -> {
            if (cancelled) {
                throw new CancellationException();
            }
            int step = (int) (fraction * STEPS);
            if (reached.getAndSet(step) != step) {
                show.run();
            }
        };
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public String title() {
        return name;
    }

    @Override
    public void shown() {
        cancel.requestFocusInWindow();
    }

    @Override
    public void close() {
        cancelled = true;
    }
}
