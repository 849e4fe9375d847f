package gcworkbench.ui.run.inspector;

import gcworkbench.chart.results.ResultChart;
import gcworkbench.model.Recording;
import gcworkbench.ui.widgets.Paragraph;
import gcworkbench.ui.widgets.PictureView;
import gcworkbench.ui.widgets.TextTable;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Check;
import gcworkbench.workload.Results;
import gcworkbench.workload.Table;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;

/** A scenario's checks, figures, charts and tables, as they come in. */
final class ResultsTab implements Inspector.Tab {
    private static final int TABLE_ROWS_IN_VIEW = 12;

    private final Recording recording;
    private final JPanel panel = Widgets.panel("insets 10 0 10 0, wrap, gap 0 6", "[grow, fill]");
    private final JScrollPane pane = Widgets.scrolling(panel);
    private int shownRevision = -1;

    ResultsTab(Recording recording) {
        this.recording = recording;
    }

    @Override
    public JComponent component() {
        return pane;
    }

    @Override
    public void refresh() {
        Results results = recording.results();
        int revision = 2 * results.revision() + (recording.ending().isPresent() ? 1 : 0);
        if (revision == shownRevision) {
            return;
        }
        shownRevision = revision;
        panel.removeAll();
        addChecks("FAILED", results.failedChecks());
        for (ResultChart chart : ResultChart.of(recording)) {
            PictureView view = new PictureView(chart.table().title());
            view.show(chart, chart.preferredHeight());
            heading(chart.table().title());
            panel.add(view);
        }
        addFigures(results.figures());
        addChecks(
                "CHECKS",
                results.checks().stream()
                        .filter(check -> check.status() != Check.Status.FAIL)
                        .toList());
        results.tables().forEach(table -> addTable(table, results.rows(table)));
        if (panel.getComponentCount() == 0) {
            String why = recording.ending().isPresent()
                    ? "The run ended before it had any results."
                    : "Results appear here as the workload reports them.";
            panel.add(new Paragraph(why, "muted"), "gapx 14 14");
        }
        panel.revalidate();
        panel.repaint();
    }

    private void heading(String text) {
        panel.add(Widgets.label(text.toUpperCase(Locale.ROOT), "section"), "gap 14 14 6 0, wmin 0");
    }

    private void addFigures(List<Results.Figure> figures) {
        if (!figures.isEmpty()) {
            heading("Results");
            JPanel grid = Widgets.panel("insets 0 14 0 14, wrap 2, gap 8 5", "[grow][right]");
            for (Results.Figure figure : figures) {
                JLabel value = Widgets.label(figure.text(), "");
                value.setName(figure.key());
                grid.add(Widgets.label(figure.label(), "muted"), "wmin 0");
                grid.add(value);
            }
            panel.add(grid, "wmin 0");
        }
    }

    private void addChecks(String title, List<Check> checks) {
        if (!checks.isEmpty()) {
            heading(title);
        }
        for (Check check : checks) {
            JPanel row = Widgets.panel("insets 0 14 0 14, gap 8 1", "[][grow, fill]");
            JLabel icon = Widgets.named(
                    new JLabel(Widgets.picture(check.status().id())),
                    check.status().id());
            icon.setToolTipText(check.status().id());
            row.add(icon, "top");
            row.add(new Paragraph(check.name(), ""), "wrap");
            row.add(
                    new Paragraph(
                            (check.status() == Check.Status.NOT_APPLICABLE ? "Not applicable. " : "") + check.detail(),
                            "small muted"),
                    "skip");
            panel.add(row, "wmin 0");
        }
    }

    private void addTable(Table table, List<double[]> rows) {
        heading(table.isCharted() ? "Each " + table.rowName() : table.title());
        List<Table.Field> fields = new ArrayList<>(table.fields());
        int numberColumns = table.isCharted() && table.indexOf(Table.Role.AXIS) < 0 ? 1 : 0;
        if (numberColumns > 0) {
            fields.add(0, new Table.Field("", "No.", Unit.COUNT, Table.Role.AXIS));
        }
        TextTable grid = Widgets.styled(new TextTable(table.title() + " table"), "small");
        Widgets.styled(grid.getTableHeader(), "small");
        grid.setColumns(
                fields.stream().map(Table.Field::label).toList(),
                column -> 6 + fields.get(column).label().length(),
                column -> true,
                (row, column) -> {
                    double value = column < numberColumns ? row + 1 : rows.get(row)[column - numberColumns];
                    if (fields.get(column).role() == Table.Role.MARK) {
                        return value == 0 ? "" : "yes";
                    }
                    return Double.isNaN(value) ? "" : fields.get(column).unit().format(value);
                });

        grid.setRowCount(rows.size());
        panel.add(
                Widgets.borderless(grid),
                "gapx 8 8, wmin 0, h " + (28 + 24 * Math.min(rows.size(), TABLE_ROWS_IN_VIEW)) + "!");
    }
}
