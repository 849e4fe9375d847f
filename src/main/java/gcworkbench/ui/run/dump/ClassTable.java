package gcworkbench.ui.run.dump;

import gcworkbench.model.dump.HeapSummary.ClassTotal;
import gcworkbench.model.dump.HolderTable;
import gcworkbench.ui.widgets.TextTable;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JScrollPane;

/** A dump's largest classes. A click on a heading, or the space bar, changes their order. */
final class ClassTable {
    private static final int SHALLOW = 2;

    private record Column(String title, Function<ClassTotal, String> text, Comparator<ClassTotal> order) {
        static Column of(String title, Unit unit, ToLongFunction<ClassTotal> value) {
            return new Column(
                    title,
                    total -> unit.format((double) value.applyAsLong(total)),
                    Comparator.comparingLong(value).reversed());
        }
    }

    private final TextTable table = new TextTable("Classes table");
    private final JScrollPane pane = Widgets.borderless(table);
    private List<Column> columns = List.of();
    private List<ClassTotal> classes = List.of();
    private int sortedBy = SHALLOW;

    ClassTable() {
        table.getTableHeader().addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                sortBy(Math.max(0, table.columnAtPoint(event.getPoint())));
            }
        });
        Widgets.onKey(table, JComponent.WHEN_FOCUSED, "SPACE", () -> sortBy((sortedBy + 1) % columns.size()));
    }

    JComponent component() {
        return pane;
    }

    void show(HolderTable holders) {
        classes = holders.summary().classes();
        columns = Stream.of(
                        new Column("Class", ClassTotal::name, Comparator.comparing(ClassTotal::name)),
                        Column.of("Objects", Unit.COUNT, ClassTotal::count),
                        Column.of("Shallow", Unit.BYTES, ClassTotal::shallowBytes),
                        Column.of("Retained", Unit.BYTES, ClassTotal::retainedBytes),
                        new Column(
                                "Growth",
                                total -> HolderTable.growthText(holders.growth(total)),
                                Comparator.comparingLong(
                                        total -> -holders.growth(total).orElse(0))))
                .limit(holders.earlier().isPresent() ? 5 : 4)
                .toList();
        sortBy(Math.min(sortedBy, columns.size() - 1));
    }

    private void sortBy(int index) {
        sortedBy = index;
        Column chosen = columns.get(index);
        List<ClassTotal> rows = classes.stream().sorted(chosen.order()).toList();
        table.setColumns(
                columns.stream()
                        .map(column -> column.title() + (column.equals(chosen) ? " ↓" : ""))
                        .toList(),
                column -> column == 0 ? 8 : 2,
                column -> column > 0,
                (row, column) -> columns.get(column).text().apply(rows.get(row)));
        table.setRowCount(rows.size());
    }
}
