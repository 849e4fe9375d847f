package gcworkbench.chart.timeline.pane;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.timeline.layer.Layer;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.Metaspace;
import gcworkbench.workload.Unit;
import java.util.List;

/** Metaspace in use, and the class space within it. */
final class MetaspacePane extends Pane {
    MetaspacePane() {
        super("metaspace", "Metaspace", Unit.BYTES, 0.85, Data.METASPACE);
    }

    @Override
    List<Layer> allLayers(Recording recording) {
        return List.of(
                Layer.area("Used", ChartColor.GREEN, recording.metaspace(), Metaspace.TOTAL),
                Layer.area(
                        "of which class space", ChartColor.LIGHT_GREEN, recording.metaspace(), Metaspace.CLASS_SPACE));
    }

    @Override
    public void read(Recording recording, double time, TimeRange visible, ReadoutRows rows) {
        rows.add("Metaspace", recording.metaspace().valueAt(Metaspace.TOTAL, time), Unit.BYTES);
        rows.addDetail("Class space", recording.metaspace().valueAt(Metaspace.CLASS_SPACE, time), Unit.BYTES);
    }
}
