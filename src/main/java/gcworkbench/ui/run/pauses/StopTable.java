package gcworkbench.ui.run.pauses;

import gcworkbench.analysis.Narration;
import gcworkbench.analysis.stops.StopQuery;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.ui.run.timeline.Viewport;
import gcworkbench.ui.widgets.TextTable;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JScrollPane;

/** The list of stops. It holds only their row numbers, and makes the text of those that are on the screen. */
final class StopTable {
    private static final List<String> HEADINGS = List.of("Time", "GC", "Kind", "Cause", "Duration", "Heap");
    private static final int[] WEIGHTS = {88, 42, 92, 138, 76, 120};
    private static final List<StopQuery.Order> ORDERS = List.of(StopQuery.Order.values());

    private final GcEvents events;
    private final Viewport viewport;
    private final TextTable table = Widgets.styled(new TextTable("Stops table"), "small");
    private final JScrollPane pane = Widgets.borderless(table);
    private int[] rows = {};
    private StopQuery.Order order = StopQuery.Order.DURATION;
    private boolean descending = true;
    private boolean selecting;

    StopTable(GcEvents events, Viewport viewport, Runnable onSort) {
        this.events = events;
        this.viewport = viewport;
        table.setColumns(
                HEADINGS,
                column -> WEIGHTS[column],
                column -> ORDERS.get(column) == StopQuery.Order.NUMBER || isAmount(ORDERS.get(column)),
                this::cell);
        table.setIcons(
                ORDERS.indexOf(StopQuery.Order.KIND),
                index -> new KindIcon(events.title(rows[index]).kind()));
        table.getSelectionModel().addListSelectionListener(event -> chooseSelected());
        // The longest is selected before anyone has chosen it, so a click on it changes no selection.
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                chooseSelected();
            }
        });
        table.getTableHeader().setToolTipText("Click to sort, or press 1 to 6 in the list");
        table.getTableHeader().addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                sortBy(ORDERS.get(Math.max(0, table.columnAtPoint(event.getPoint()))), onSort);
            }
        });
        ORDERS.forEach(each -> Widgets.onKey(
                table, JComponent.WHEN_FOCUSED, "typed " + (ORDERS.indexOf(each) + 1), () -> sortBy(each, onSort)));
    }

    private void chooseSelected() {
        if (!selecting && table.getSelectedRow() >= 0) {
            viewport.pinEvent(rows[table.getSelectedRow()]);
        }
    }

    private static boolean isAmount(StopQuery.Order column) {
        return column == StopQuery.Order.DURATION || column == StopQuery.Order.HEAP;
    }

    private void sortBy(StopQuery.Order chosen, Runnable onSort) {
        descending = chosen == order ? !descending : isAmount(chosen);
        order = chosen;
        table.scrollRectToVisible(new Rectangle());
        onSort.run();
    }

    JComponent component() {
        return pane;
    }

    void focus() {
        table.requestFocusInWindow();
    }

    StopQuery query(TimeRange range, StopQuery.Subject subject, String filter) {
        return new StopQuery(range, subject, filter, order, descending);
    }

    void show(int[] listed) {
        selecting = true;
        table.clearSelection();
        table.setRowCount(Math.min(rows.length, listed.length));
        rows = listed;
        table.setRowCount(listed.length);
        selecting = false;
    }

    /** Selects the event if it is listed, and scrolls to it if asked to. */
    void select(int row, boolean scroll) {
        for (int column = 0; column < HEADINGS.size(); column++) {
            String heading = column > 0
                    ? HEADINGS.get(column)
                    : viewport.labels().onTheClock()
                            ? viewport.labels().zone(viewport.range().from())
                            : "Uptime";
            table.setHeading(column, heading + (ORDERS.get(column) != order ? "" : descending ? " ↓" : " ↑"));
        }
        int index = table.getSelectedRow();
        if (index < 0 || rows[index] != row) {
            index = rows.length - 1;
            while (index >= 0 && rows[index] != row) {
                index--;
            }
            selecting = true;
            table.clearSelection();
            if (index >= 0) {
                table.setRowSelectionInterval(index, index);
            }
            selecting = false;
        }
        if (scroll && index >= 0) {
            pane.validate();
            table.scrollRectToVisible(table.getCellRect(index, 0, true));
        }
        table.repaint();
    }

    private String cell(int index, int column) {
        GcEvent event = events.event(rows[index]);
        return switch (ORDERS.get(column)) {
            case TIME -> viewport.labels().moment(event.start());
            case NUMBER -> event.id() < 0 ? "" : event.id() + " ";
            case KIND -> StopQuery.kindText(event.title());
            case CAUSE -> StopQuery.causeText(event.title());
            case DURATION -> event.micros() < 0 ? "" : Unit.MILLIS.format(event.millis());
            case HEAP ->
                event.before() == null || event.after() == null
                        ? ""
                        : Narration.change(event.before().total(), event.after().total());
        };
    }
}
