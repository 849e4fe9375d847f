package gcworkbench.ui.compare;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.chart.compare.ComparisonChart;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.Experiment;
import gcworkbench.experiment.ExperimentMatrix;
import gcworkbench.experiment.MinHeap;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.image.Pictures;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Tables;
import gcworkbench.ui.action.ActionBindings;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.ActionState;
import gcworkbench.ui.export.ExportDialog;
import gcworkbench.ui.export.SharingDialogs;
import gcworkbench.ui.page.Page;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Banner;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.PictureView;
import gcworkbench.ui.widgets.TextTable;
import gcworkbench.ui.widgets.Widgets;
import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The tab of a comparison: its table and charts. While an experiment runs it is drawn only between runs. */
public final class ComparisonPage implements Page {
    private final WindowContext context;
    private final String title;
    private final JPanel panel = new JPanel(Widgets.layout("insets 10 16 0 16, wrap, gap 0 8", "[grow, fill]", ""));
    private final Banner banner = new Banner("Status");
    private final JProgressBar progress = Widgets.named(new JProgressBar(), "Progress");
    private final JButton cancel;
    private final TextTable table = new TextTable("Comparison table");
    private final JScrollPane tablePane = Widgets.borderless(table);
    private final JTabbedPane charts = Widgets.named(new JTabbedPane(), "Comparison charts");
    private final JSplitPane split = new JSplitPane(JSplitPane.VERTICAL_SPLIT);
    private final JPanel exports = Widgets.panel("insets 0, gap 6", "");
    private final ActionBindings bindings = new ActionBindings();
    private List<ComparisonChart> available = List.of();
    private Comparison comparison = new Comparison(List.of());
    private @Nullable Experiment experiment;

    private ComparisonPage(WindowContext context, String title) {
        this.context = context;
        this.title = title;
        cancel = Widgets.button("Cancel", this::close);
        bindActions();
        banner.addTrailing(progress);
        banner.addTrailing(cancel);
        exports.add(context.actions().button(ActionId.COPY_CHART));
        exports.add(context.actions()
                .menuButton(
                        "Export",
                        "export",
                        List.of(ActionId.EXPORT_IMAGE, ActionId.EXPORT_TABLE, ActionId.COPY_SUMMARY)));
        JPanel trailing = Widgets.panel("insets 0, align right", "");
        trailing.add(exports);
        charts.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, trailing);
        panel.add(banner, "wmin 0");
        split.setVisible(false);
        tablePane.setMinimumSize(new Dimension());
        split.setTopComponent(tablePane);
        split.setBottomComponent(charts);
        panel.add(split, "grow, push, wmin 0, h 0:0:");

        tablePane.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                table.fitColumns(tablePane.getViewport().getWidth());
            }
        });
    }

    public static ComparisonPage of(WindowContext context, String title, Comparison comparison) {
        ComparisonPage page = new ComparisonPage(context, title);
        page.finish(comparison, "");
        return page;
    }

    static ComparisonPage running(
            WindowContext context, String title, ExperimentMatrix matrix, int repeats, boolean sweep) {
        ComparisonPage page = new ComparisonPage(context, title);
        Experiment experiment =
                new Experiment(context.workbench(), step -> SwingUtilities.invokeLater(() -> page.advance(step)));
        page.experiment = experiment;
        Background.run(
                () -> {
                    List<MinHeap.Result> smallest = sweep ? new MinHeap(experiment).search(matrix) : List.of();
                    ExperimentMatrix measured = sweep ? MinHeap.sweep(matrix, smallest) : matrix;
                    boolean nothing = measured.candidates().isEmpty() || experiment.isCancelled();
                    return nothing
                            ? new Comparison(List.of(), experiment.answers())
                            : experiment.compare(measured, repeats);
                },
                result ->
                        page.finish(result, experiment.isCancelled() ? "Cancelled. What had finished is kept.\n" : ""),
                failure -> {
                    page.finish(page.comparison, "");
                    page.banner.show(Banner.Tone.TROUBLE, failure, "");
                });
        return page;
    }

    private void advance(Experiment.Step step) {
        banner.show(Banner.Tone.CALM, step.text(), "");
        progress.setVisible(step.total() > 0);
        progress.setMaximum(step.total());
        progress.setValue(step.done());
        if (step.soFar() != null) {
            show(step.soFar());
        }
    }

    private void finish(Comparison result, String preface) {
        experiment = null;
        progress.setVisible(false);
        cancel.setVisible(false);
        show(result);
        List<String> failures = result.failures();
        banner.show(
                failures.isEmpty() ? Banner.Tone.CALM : Banner.Tone.ATTENTION,
                (preface + result.conclusion()).strip(),
                failures.stream().limit(3).collect(Collectors.joining("\n")));
    }

    private void show(Comparison shown) {
        comparison = shown;
        if (!shown.variants().isEmpty()) {
            split.setVisible(true);
            List<List<String>> rows = shown.table();
            table.setColumns(
                    rows.get(0),
                    column -> 1,
                    column -> false,
                    (row, column) -> rows.get(row + 1).get(column));
            table.setRowCount(rows.size() - 1);
            table.fitColumns(tablePane.getViewport().getWidth());
            SwingUtilities.invokeLater(this::divide);
            table.getTableHeader().setToolTipText(Comparison.KEY);
            showCharts();
            panel.revalidate();
        }
        context.pages().changed(this);
    }

    /** Single runs are there to be looked at, and repeated ones to be read. */
    private void divide() {
        panel.validate();
        int whole = (table.getRowCount() + 2) * table.getRowHeight();
        split.setDividerLocation(
                Math.min(whole, (int) (split.getHeight() * (comparison.hasRepeats() || isBusy() ? 0.5 : 0.27))));
    }

    @Override
    public void shown() {
        SwingUtilities.invokeLater(this::divide);
        // Never the Cancel button, where a stray key would end an hour of measuring.
        (split.isVisible() ? charts : panel).requestFocusInWindow();
    }

    private void showCharts() {
        List<ComparisonChart> now = ComparisonChart.availableFor(comparison);
        if (!now.equals(available)) {
            available = now;
            charts.removeAll();
            now.forEach(chart -> charts.addTab(chart.title(), new PictureView(chart.title() + " chart")));
        }
        Comparison shown = comparison;
        for (int index = 0; index < now.size(); index++) {
            ComparisonChart chart = now.get(index);
            PictureView view = (PictureView) charts.getComponentAt(index);
            Background.run(
                    () -> chart.of(shown),
                    picture -> {
                        if (shown.equals(comparison)) {
                            view.show(picture, 0);
                        }
                    },
                    context.messages()::showError);
        }
    }

    private void bindActions() {
        bindings.bind(ActionId.STOP, () -> ActionState.when(isBusy(), this::close));
        bindings.bind(
                ActionId.COPY_CHART,
                () -> onceShown(ActionState.of(() -> ExportDialog.copy(
                        context,
                        Pictures.comparison(comparison, available.get(charts.getSelectedIndex()), Privacy.DEFAULT),
                        ImageFormat.DEFAULT))));
        bindings.bind(ActionId.EXPORT_IMAGE, () -> onceShown(ActionState.of(() -> exportImage(comparison))));
        bindings.bind(ActionId.EXPORT_TABLE, () -> onceShown(ActionState.of(() -> exportTable(comparison))));
        bindings.bind(
                ActionId.COPY_SUMMARY,
                () -> onceShown(ActionState.of(() -> {
                    Widgets.copy(Tables.text(comparison));
                    context.messages().showStatus("Copied the table, as plain text.");
                })));
        bindings.bind(
                ActionId.NEXT_VIEW,
                () -> onceShown(ActionState.of(
                        () -> charts.setSelectedIndex((charts.getSelectedIndex() + 1) % charts.getTabCount()))));
    }

    private ActionState onceShown(ActionState state) {
        return available.isEmpty() ? ActionState.NONE : state;
    }

    @Override
    public ActionBindings bindings() {
        return bindings;
    }

    private void exportTable(Comparison shown) {
        SharingDialogs.privacy(context.frame(), "Export the table", Privacy.hiddenIn(shown))
                .ifPresent(privacy -> Dialogs.chooseToSave(context.frame(), "Export the table", title, "md", "csv")
                        .ifPresent(file ->
                                ExportDialog.save(context, file, target -> Tables.save(shown, target, privacy))));
    }

    private void exportImage(Comparison shown) {
        List<ComparisonChart> frontFirst = new ArrayList<>(available);
        Collections.rotate(frontFirst, -charts.getSelectedIndex());
        List<ExportDialog.Choice> choices = frontFirst.stream()
                .map(chart -> new ExportDialog.Choice(
                        chart.title(), false, (any, privacy) -> Pictures.comparison(shown, chart, privacy)))
                .toList();
        new ExportDialog(context, title, choices, false, Privacy.hiddenIn(shown)).show();
    }

    @Override
    public void setPresenting(boolean presenting) {
        tablePane.setVisible(!presenting);
        exports.setVisible(!presenting);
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
        return Comparison.KEY;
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
