package gcworkbench.ui.compare;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.analysis.Comparison;
import gcworkbench.chart.ComparisonChart;
import gcworkbench.export.Captioned;
import gcworkbench.export.ImageFormat;
import gcworkbench.export.Tables;
import gcworkbench.run.Design;
import gcworkbench.run.Experiment;
import gcworkbench.run.MinHeap;
import gcworkbench.ui.export.ExportDialog;
import gcworkbench.ui.kit.Background;
import gcworkbench.ui.kit.Banner;
import gcworkbench.ui.kit.Desk;
import gcworkbench.ui.kit.Dialogs;
import gcworkbench.ui.kit.Offer;
import gcworkbench.ui.kit.Page;
import gcworkbench.ui.kit.PictureView;
import gcworkbench.ui.kit.TextTable;
import gcworkbench.ui.kit.Verb;
import gcworkbench.ui.kit.Widgets;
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
    private final Desk desk;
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
    private List<ComparisonChart> available = List.of();
    private Comparison comparison = new Comparison(List.of());
    private @Nullable Experiment experiment;

    private ComparisonPage(Desk desk, String title) {
        this.desk = desk;
        this.title = title;
        cancel = Widgets.button("Cancel", this::close);
        banner.addTrailing(progress);
        banner.addTrailing(cancel);
        exports.add(desk.verbs().button(Verb.COPY_CHART));
        exports.add(desk.verbs()
                .menuButton(
                        "Export", "export", false, List.of(Verb.EXPORT_IMAGE, Verb.EXPORT_TABLE, Verb.COPY_SUMMARY)));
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

    public static ComparisonPage of(Desk desk, String title, Comparison comparison) {
        ComparisonPage page = new ComparisonPage(desk, title);
        page.finish(comparison, "");
        return page;
    }

    static ComparisonPage running(Desk desk, String title, Design design, int repeats, boolean sweep) {
        ComparisonPage page = new ComparisonPage(desk, title);
        Experiment experiment =
                new Experiment(desk.workbench(), step -> SwingUtilities.invokeLater(() -> page.advance(step)));
        page.experiment = experiment;
        Background.run(
                () -> {
                    List<MinHeap.Result> smallest = sweep ? new MinHeap(experiment).search(design) : List.of();
                    Design measured = sweep ? MinHeap.sweep(design, smallest) : design;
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
        desk.changed(this);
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
                    desk::complain);
        }
    }

    @Override
    public Offer offer(Verb verb) {
        Comparison shown = comparison;
        if (verb == Verb.STOP || available.isEmpty()) {
            return Offer.when(verb == Verb.STOP && isBusy(), this::close);
        }
        return switch (verb) {
            case COPY_CHART ->
                Offer.of(() -> ExportDialog.copy(
                        desk, Captioned.of(shown, available.get(charts.getSelectedIndex())), ImageFormat.DEFAULT));
            case EXPORT_IMAGE -> Offer.of(() -> exportImage(shown));
            case EXPORT_TABLE ->
                Offer.of(() -> Dialogs.chooseToSave(desk.frame(), "Export the table", title, "md", "csv")
                        .ifPresent(file -> ExportDialog.save(desk, file, target -> Tables.save(shown, target))));
            case COPY_SUMMARY ->
                Offer.of(() -> {
                    Widgets.copy(shown.text());
                    desk.tell("Copied the table, as plain text.");
                });
            case NEXT_VIEW ->
                Offer.of(() -> charts.setSelectedIndex((charts.getSelectedIndex() + 1) % charts.getTabCount()));
            default -> Offer.NONE;
        };
    }

    private void exportImage(Comparison shown) {
        List<ComparisonChart> frontFirst = new ArrayList<>(available);
        Collections.rotate(frontFirst, -charts.getSelectedIndex());
        List<ExportDialog.Choice> choices = frontFirst.stream()
                .map(chart -> new ExportDialog.Choice(chart.title(), false, any -> Captioned.of(shown, chart)))
                .toList();
        new ExportDialog(desk, title, choices, false).show();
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
