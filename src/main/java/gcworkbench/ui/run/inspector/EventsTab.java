package gcworkbench.ui.run.inspector;

import com.formdev.flatlaf.util.UIScale;
import gcworkbench.analysis.Narration;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.ui.run.timeline.Viewport;
import gcworkbench.ui.widgets.TextTable;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JScrollPane;

/** The table of pauses, cycles and stalls. Choosing a row moves the crosshair. */
final class EventsTab implements Inspector.Tab {
    private static final List<String> HEADINGS = List.of("GC", "At (s)", "Kind", "ms", "Heap");
    private static final int[] WEIGHTS = {35, 48, 70, 48, 116};

    private final Recording recording;
    private final GcEvents gcEvents;
    private final TextTable table = Widgets.styled(new TextTable("Collections table"), "small");
    private final JScrollPane pane = Widgets.borderless(table);

    EventsTab(Recording recording, Viewport viewport) {
        this.recording = recording;
        gcEvents = recording.gcEvents();
        pane.setBorder(BorderFactory.createEmptyBorder(0, 0, 0, UIScale.scale(6)));
        table.setColumns(HEADINGS, column -> WEIGHTS[column], column -> column != 2, this::cell);
        table.getSelectionModel().addListSelectionListener(event -> {
            if (table.getSelectedRow() >= 0) {
                viewport.pinEvent(table.getSelectedRow());
            }
        });
    }

    private String cell(int row, int column) {
        GcEvent event = gcEvents.event(row);
        return switch (column) {
            case 0 -> event.id() < 0 ? "" : Integer.toString(event.id());
            case 1 -> recording.has(Data.TIME_STAMPS) ? Unit.number(event.start()) : "";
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
        table.setRowCount(gcEvents.size());
    }
}
