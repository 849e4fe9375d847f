package gcworkbench.ui.run.pauses;

import gcworkbench.analysis.stops.CauseTotals;
import gcworkbench.analysis.stops.StopQuery;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.ui.widgets.TextTable;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JScrollPane;

/** The totals and percentiles of each kind and cause. A double click or Enter lists the events behind a row. */
final class CauseTable {
    private static final List<String> HEADINGS = List.of("Kind", "Cause", "Count", "Total", "Median", "p99", "Longest");
    private static final int[] WEIGHTS = {104, 128, 52, 78, 70, 70, 70};

    private final TextTable table = Widgets.styled(new TextTable("Causes table"), "small");
    private final JScrollPane pane = Widgets.borderless(table);
    private List<CauseTotals> causes = List.of();

    CauseTable(Consumer<GcEvent.Title> onChoose) {
        table.setColumns(HEADINGS, column -> WEIGHTS[column], column -> column > 1, this::cell);
        table.setIcons(0, row -> new KindIcon(causes.get(row).title().kind()));
        Runnable choose = () -> Arrays.stream(table.getSelectedRows())
                .forEach(row -> onChoose.accept(causes.get(row).title()));
        Widgets.onKey(table, JComponent.WHEN_FOCUSED, "ENTER", choose);
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    choose.run();
                }
            }
        });
    }

    JComponent component() {
        return pane;
    }

    void show(List<CauseTotals> totals) {
        table.setRowCount(Math.min(causes.size(), totals.size()));
        causes = totals;
        table.setRowCount(totals.size());
        table.repaint();
    }

    private String cell(int row, int column) {
        CauseTotals cause = causes.get(row);
        return switch (column) {
            case 0 -> StopQuery.kindText(cause.title());
            case 1 -> StopQuery.causeText(cause.title());
            case 2 -> Unit.number(cause.count());
            default ->
                Double.isNaN(cause.longest())
                        ? ""
                        : Unit.MILLIS.format(
                                new double[] {cause.total(), cause.median(), cause.p99(), cause.longest()}[column - 3]);
        };
    }
}
