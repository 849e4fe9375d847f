package gcworkbench.ui.compare;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.chart.compare.ComparisonChart;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.Experiment;
import gcworkbench.experiment.ExperimentMatrix;
import gcworkbench.experiment.Grouping;
import gcworkbench.experiment.MeasuredRun;
import gcworkbench.experiment.MinHeap;
import gcworkbench.experiment.text.ComparisonTable;
import gcworkbench.experiment.text.ComparisonTable.Cell;
import gcworkbench.experiment.text.Conclusion;
import gcworkbench.experiment.text.PhaseTable;
import gcworkbench.model.Recording;
import gcworkbench.ui.action.ActionBindings;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.ActionState;
import gcworkbench.ui.page.Page;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Banner;
import gcworkbench.ui.widgets.Widgets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The tab of a comparison: its conclusion, tables and charts. While an experiment runs, it changes only between runs. */
public final class ComparisonPage implements Page {
    /** What an experiment is to do, off the Swing thread. */
    interface Job {
        Comparison run(Experiment experiment) throws IOException;
    }

    /** A comparison with its text worked out, which for thousands of runs takes too long for the Swing thread. */
    private record Content(
            Comparison comparison,
            String conclusion,
            List<List<Cell>> figures,
            List<List<Cell>> phases,
            List<ComparisonChart> charts) {
        static Content of(Comparison measured) {
            Comparison comparison = measured.shownThrough(WindowWords::of);
            return new Content(
                    comparison,
                    Conclusion.text(comparison),
                    ComparisonTable.cells(comparison),
                    new PhaseTable(comparison).cells(),
                    ComparisonChart.availableFor(comparison));
        }
    }

    private static final int MOST_FAILURES_QUOTED = 3;

    private final WindowContext context;
    private final String title;
    private final JPanel panel = new JPanel(Widgets.layout("insets 10 16 0 16, wrap, gap 0 4", "[grow, fill]", ""));
    private final Banner banner = new Banner("Status");
    private final JProgressBar progress = Widgets.named(new JProgressBar(), "Progress");
    private final JButton cancel = Widgets.button("Cancel", this::close);
    private final ComparisonTables tables = new ComparisonTables();
    private final ComparisonCharts charts;
    private final JSplitPane split = new JSplitPane(JSplitPane.VERTICAL_SPLIT);
    private final JPanel exportButtons;
    private final ActionBindings bindings = new ActionBindings();
    private Comparison comparison = new Comparison(List.of());
    private @Nullable Experiment experiment;

    private ComparisonPage(WindowContext context, String title) {
        this.context = context;
        this.title = title;
        charts = new ComparisonCharts(context);
        ComparisonExports exports = new ComparisonExports(context, title, () -> comparison, charts::charts);
        exports.bind(bindings);
        bindings.bind(ActionId.STOP, () -> ActionState.when(isBusy(), this::close));
        bindings.bind(
                ActionId.NEXT_VIEW,
                () -> ActionState.when(
                        charts.getTabCount() > 0,
                        () -> charts.setSelectedIndex((charts.getSelectedIndex() + 1) % charts.getTabCount())));
        exportButtons = exports.buttons();
        charts.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, exportButtons);
        banner.addTrailing(progress);
        banner.addTrailing(cancel);
        progress.setVisible(false);
        cancel.setVisible(false);
        charts.setVisible(false);
        split.setTopComponent(tables);
        split.setBottomComponent(charts);
        split.setVisible(false);
        panel.add(banner, "wmin 0");
        panel.add(split, "grow, push, wmin 0, h 0:0:");
    }

    public static ComparisonPage of(WindowContext context, String title, Comparison comparison) {
        return reading(context, title, () -> comparison);
    }

    /** Compares the recordings of those pages that have one. */
    public static ComparisonPage ofTabs(WindowContext context, List<Page> pages) {
        Map<Recording, Optional<Path>> locations = new LinkedHashMap<>();
        pages.forEach(page -> page.recording().ifPresent(recording -> locations.put(recording, page.location())));
        return reading(
                context,
                "Comparison",
                () -> Grouping.bySetUp(
                        locations.entrySet().stream()
                                .map(tab -> MeasuredRun.of(tab.getKey(), tab.getValue()))
                                .toList(),
                        0));
    }

    /** A page that fills once the work, which may read many files, is done. */
    static ComparisonPage reading(WindowContext context, String title, Background.Work<Comparison> work) {
        ComparisonPage page = new ComparisonPage(context, title);
        page.banner.show(Banner.Tone.CALM, "Reading the runs…", "");
        Background.run(() -> Content.of(work.run()), content -> page.finish(content, ""), page::fail);
        return page;
    }

    static ComparisonPage running(WindowContext context, String title, double warmUpSeconds, Job job) {
        ComparisonPage page = new ComparisonPage(context, title);
        page.start(warmUpSeconds, job);
        return page;
    }

    /** Shows the attempts of the search as they end, and then the sweep. */
    static ComparisonPage searching(WindowContext context, String title, ExperimentMatrix matrix, int repeats) {
        ComparisonPage page = new ComparisonPage(context, title);
        page.tables.startSearch();
        page.split.setVisible(true);
        Consumer<MinHeap.Attempt> listener =
                attempt -> SwingUtilities.invokeLater(() -> page.tables.addAttempt(attempt));
        page.start(0, experiment -> {
            MinHeap minHeap = new MinHeap(experiment, listener);
            return minHeap.sweep(matrix, minHeap.search(matrix), repeats);
        });
        return page;
    }

    /** Adds a button beside the conclusion. */
    void offer(JButton button) {
        banner.addTrailing(button);
    }

    private void start(double warmUpSeconds, Job job) {
        Experiment started = new Experiment(context.workbench(), warmUpSeconds, step -> {
            // On the experiment's thread, this is done before the next JVM starts, and so does not disturb it.
            Content soFar = step.soFar() == null ? null : Content.of(step.soFar());
            SwingUtilities.invokeLater(() -> advance(step, soFar));
        });
        experiment = started;
        cancel.setVisible(true);
        Background.run(
                () -> Content.of(job.run(started)),
                content -> finish(content, started.isCancelled() ? "Cancelled. What had finished is kept.\n" : ""),
                this::fail);
    }

    private void advance(Experiment.Step step, @Nullable Content soFar) {
        banner.show(Banner.Tone.CALM, step.text(WindowWords::of), "");
        progress.setVisible(step.total() > 0);
        progress.setMaximum(step.total());
        progress.setValue(step.done());
        if (soFar != null) {
            show(soFar);
        }
    }

    private void finish(Content content, String preface) {
        List<String> failures = content.comparison().failures();
        end(
                failures.isEmpty() ? Banner.Tone.CALM : Banner.Tone.ATTENTION,
                (preface + content.conclusion()).strip(),
                failures.stream().limit(MOST_FAILURES_QUOTED).collect(Collectors.joining("\n")));
        show(content);
    }

    private void fail(String failure) {
        end(Banner.Tone.TROUBLE, failure, "");
    }

    private void end(Banner.Tone tone, String text, String quoted) {
        experiment = null;
        progress.setVisible(false);
        cancel.setVisible(false);
        banner.show(tone, text, quoted);
        context.pages().changed(this);
    }

    private void show(Content content) {
        comparison = content.comparison();
        if (!comparison.variants().isEmpty()) {
            split.setVisible(true);
            charts.setVisible(true);
            tables.show(content.figures(), content.phases());
            charts.show(comparison, content.charts());
            panel.revalidate();
            SwingUtilities.invokeLater(this::divide);
        }
        context.pages().changed(this);
    }

    /** Repeats give the table most of the room, since it has their verdicts. Single runs give it to the charts. */
    private void divide() {
        panel.validate();
        split.setDividerLocation(Math.min(
                tables.wholeHeight(), (int) (split.getHeight() * (comparison.hasRepeats() || isBusy() ? 0.55 : 0.32))));
    }

    @Override
    public void shown() {
        SwingUtilities.invokeLater(this::divide);
        // The focus stays off the Cancel button, where a stray key would end an hour of measuring.
        (charts.isVisible() ? charts : panel).requestFocusInWindow();
    }

    @Override
    public ActionBindings bindings() {
        return bindings;
    }

    @Override
    public void setPresenting(boolean presenting) {
        tables.setVisible(!presenting);
        exportButtons.setVisible(!presenting);
        SwingUtilities.invokeLater(this::divide);
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String badge() {
        return isBusy() ? "live" : "";
    }

    @Override
    public String footer() {
        return ComparisonTable.KEY;
    }

    @Override
    public boolean isBusy() {
        return experiment != null;
    }

    @Override
    public void close() {
        if (experiment != null) {
            experiment.cancel();
        }
    }
}
