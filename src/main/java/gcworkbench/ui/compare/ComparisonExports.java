package gcworkbench.ui.compare;

import gcworkbench.chart.compare.ComparisonChart;
import gcworkbench.experiment.Comparison;
import gcworkbench.report.bug.ComparisonReport;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.image.Pictures;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Tables;
import gcworkbench.ui.action.ActionBindings;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.ActionState;
import gcworkbench.ui.export.ExportDialog;
import gcworkbench.ui.export.SharingDialogs;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.Widgets;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JPanel;

/**
 * Copies and exports what a comparison's page shows.
 *
 * @param charts the one in front first; none until there is something to show
 */
record ComparisonExports(
        WindowContext context, String title, Supplier<Comparison> comparison, Supplier<List<ComparisonChart>> charts) {

    JPanel buttons() {
        JPanel buttons = Widgets.panel("insets 0, gap 6, align right", "");
        buttons.add(context.actions().button(ActionId.COPY_CHART));
        buttons.add(context.actions()
                .menuButton(
                        "Export",
                        "export",
                        List.of(
                                ActionId.EXPORT_IMAGE,
                                ActionId.EXPORT_TABLE,
                                ActionId.COPY_SUMMARY,
                                ActionId.BUG_REPORT)));
        return buttons;
    }

    void bind(ActionBindings bindings) {
        bind(bindings, ActionId.COPY_CHART, this::copyChart);
        bind(bindings, ActionId.EXPORT_IMAGE, this::exportImage);
        bind(bindings, ActionId.EXPORT_TABLE, this::exportTable);
        bind(bindings, ActionId.COPY_SUMMARY, this::copyTable);
        bind(bindings, ActionId.BUG_REPORT, this::bugReport);
    }

    private void bind(ActionBindings bindings, ActionId id, Runnable action) {
        bindings.bind(id, () -> charts.get().isEmpty() ? ActionState.NONE : ActionState.of(action));
    }

    private void copyChart() {
        Comparison shown = comparison.get();
        ComparisonChart chart = charts.get().get(0);
        ExportDialog.copy(context, () -> Pictures.comparison(shown, chart, Privacy.DEFAULT), ImageFormat.DEFAULT);
    }

    private void exportImage() {
        Comparison shown = comparison.get();
        List<ExportDialog.Choice> choices = charts.get().stream()
                .map(chart -> new ExportDialog.Choice(
                        chart.title(), false, (any, privacy) -> Pictures.comparison(shown, chart, privacy)))
                .toList();
        new ExportDialog(context, title, choices, false, Privacy.hiddenIn(shown)).show();
    }

    private void exportTable() {
        Comparison shown = comparison.get();
        SharingDialogs.privacy(context.frame(), "Export the table", Privacy.hiddenIn(shown))
                .ifPresent(privacy -> Dialogs.chooseToSave(context.frame(), "Export the table", title, "md", "csv")
                        .ifPresent(file ->
                                ExportDialog.save(context, file, target -> Tables.save(shown, target, privacy))));
    }

    private void copyTable() {
        Widgets.copy(Tables.text(comparison.get()));
        context.messages().showStatus("Copied the table, as plain text.");
    }

    private void bugReport() {
        Comparison shown = comparison.get();
        Background.run(
                () -> ComparisonReport.hiddenIn(shown),
                hidden -> SharingDialogs.bugReport(context.frame(), hidden, ComparisonReport.hasProgram(shown))
                        .ifPresent(options -> Dialogs.chooseToSave(
                                        context.frame(), "Save the bug report", title + " report", "zip")
                                .ifPresent(file -> ExportDialog.save(
                                        context, file, target -> ComparisonReport.write(shown, options, target)))),
                context.messages()::showError);
    }
}
