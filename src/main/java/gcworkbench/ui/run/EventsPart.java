package gcworkbench.ui.run;

import com.formdev.flatlaf.util.UIScale;
import gcworkbench.analysis.Narration;
import gcworkbench.model.GcEvent;
import gcworkbench.model.GcHistory;
import gcworkbench.model.Recording;
import gcworkbench.ui.kit.TextTable;
import gcworkbench.ui.kit.Widgets;
import gcworkbench.workload.Unit;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JScrollPane;

/** The table of pauses, cycles and stalls. Choosing a row moves the crosshair. */
final class EventsPart implements Inspector.Part {
    private static final List<String> HEADINGS = List.of("GC", "At (s)", "Kind", "ms", "Heap");
    private static final int[] WEIGHTS = {35, 48, 70, 48, 116};

    private final GcHistory history;
    private final TextTable table = Widgets.styled(new TextTable("Collections table"), "small");
    private final JScrollPane pane = Widgets.borderless(table);

    EventsPart(Recording recording, Viewport viewport) {
        history = recording.history();
        pane.setBorder(BorderFactory.createEmptyBorder(0, 0, 0, UIScale.scale(6)));
        table.setColumns(HEADINGS, column -> WEIGHTS[column], column -> column != 2, this::cell);
        table.getSelectionModel().addListSelectionListener(event -> {
            if (table.getSelectedRow() >= 0) {
                viewport.pinEvent(table.getSelectedRow());
            }
        });
    }

    private String cell(int row, int column) {
        GcEvent event = history.event(row);
        return switch (column) {
            case 0 -> event.id() < 0 ? "" : Integer.toString(event.id());
            case 1 -> history.isTimed() ? Unit.number(event.start()) : "";
            case 2 -> " " + event.title().name();
            case 3 -> event.micros() < 0 ? "" : Unit.number(event.millis());
            default ->
                event.before() == null || event.after() == null
                        ? ""
                        : Narration.change(event.before().total(), event.after().total());
        };
    }

    @Override
    public JComponent component() {
        return pane;
    }

    @Override
    public void refresh() {
        table.setRowCount(history.size());
    }
}
