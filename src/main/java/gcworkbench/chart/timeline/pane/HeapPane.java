package gcworkbench.chart.timeline.pane;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.timeline.layer.Layer;
import gcworkbench.model.Data;
import gcworkbench.model.HeapCurve;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.workload.Unit;
import java.util.List;

/** The heap in use, by space, under its committed size. */
public final class HeapPane extends Pane {
    HeapPane() {
        super("heap", "Heap", Unit.BYTES, 2.2, Data.HEAP);
    }

    @Override
    List<Layer> allLayers(Recording recording) {
        Track<HeapCurve.Level> heap = recording.heap().track();
        return List.of(
                Layer.area(topSpace(recording), ChartColor.EDEN, heap, HeapCurve.Level.TOTAL),
                Layer.area("Survivor", ChartColor.SURVIVOR, heap, HeapCurve.Level.SURVIVOR),
                Layer.area("Old", ChartColor.OLD, heap, HeapCurve.Level.OLD),
                Layer.line("Committed", ChartColor.COMMITTED, heap, HeapCurve.Level.COMMITTED));
    }

    @Override
    public void read(Recording recording, double time, TimeRange visible, ReadoutRows rows) {
        HeapUse heap = recording.heap().at(time);
        rows.add("Heap", heap.total(), Unit.BYTES);
        rows.addDetail(
                topSpace(recording),
                Double.isNaN(heap.survivor()) ? heap.total() - heap.old() : heap.eden(),
                Unit.BYTES);
        rows.addDetail("Survivor", heap.survivor(), Unit.BYTES);
        rows.addDetail("Old", heap.old(), Unit.BYTES);
        rows.addDetail("Committed", heap.committed(), Unit.BYTES);
    }

    /** What this collector calls the part of the heap that is neither survivor nor old. */
    public static String topSpace(Recording recording) {
        Track<HeapCurve.Level> heap = recording.heap().track();
        return heap.series(HeapCurve.Level.SURVIVOR).hasValues()
                ? "Eden"
                : heap.series(HeapCurve.Level.OLD).hasValues() ? "Young" : "Used";
    }
}
