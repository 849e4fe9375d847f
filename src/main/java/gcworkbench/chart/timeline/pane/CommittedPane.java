package gcworkbench.chart.timeline.pane;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.timeline.layer.Layer;
import gcworkbench.model.Data;
import gcworkbench.model.MemoryTracks;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.workload.Unit;
import java.util.List;

/** The memory that the JVM has committed, by Native Memory Tracking's account. Not all of it need be resident. */
final class CommittedPane extends Pane {
    private record Band(String label, ChartColor color, MemoryTracks.Committed level) {}

    /** From the top of the stack down. */
    private static final List<Band> BANDS = List.of(
            new Band("Other", ChartColor.NATIVE, MemoryTracks.Committed.OTHER),
            new Band("Threads", ChartColor.LIGHT_NATIVE, MemoryTracks.Committed.THREADS),
            new Band("JVM internals", ChartColor.COMMITTED, MemoryTracks.Committed.REST),
            new Band("Code", ChartColor.VIOLET, MemoryTracks.Committed.CODE),
            new Band("Classes", ChartColor.GREEN, MemoryTracks.Committed.CLASSES),
            new Band("GC", ChartColor.BORDER, MemoryTracks.Committed.GC),
            new Band("Heap", ChartColor.OLD, MemoryTracks.Committed.HEAP));

    CommittedPane() {
        super("committed", "Committed", Unit.BYTES, 1.4, Data.NATIVE_MEMORY);
    }

    @Override
    boolean isWorthShowing(Recording recording) {
        return recording.has(Data.NATIVE_MEMORY);
    }

    @Override
    List<Layer> allLayers(Recording recording) {
        Track<MemoryTracks.Committed> committed = recording.samples().memory().committed();
        return BANDS.stream()
                .map(band -> Layer.area(band.label(), band.color(), committed, band.level()))
                .toList();
    }

    @Override
    public void read(Recording recording, double time, TimeRange visible, ReadoutRows rows) {
        Track<MemoryTracks.Committed> committed = recording.samples().memory().committed();
        rows.add("Committed in all", committed.valueAt(BANDS.get(0).level(), time), Unit.BYTES);
        for (int index = 0; index < BANDS.size() - 1; index++) {
            rows.addDetail(
                    BANDS.get(index).label(),
                    committed.valueAt(BANDS.get(index).level(), time)
                            - committed.valueAt(BANDS.get(index + 1).level(), time),
                    Unit.BYTES);
        }
    }
}
