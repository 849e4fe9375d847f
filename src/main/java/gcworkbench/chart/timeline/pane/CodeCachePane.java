package gcworkbench.chart.timeline.pane;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.timeline.layer.Layer;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.workload.Unit;
import java.util.List;

/** The code cache in use, by segment. */
final class CodeCachePane extends Pane {
    CodeCachePane() {
        super("code-cache", "Code cache", Unit.BYTES, 0.85, Data.CODE_CACHE);
    }

    @Override
    List<Layer> allLayers(Recording recording) {
        Track<Samples.Gauge> gauges = recording.samples().gauges();
        boolean segmented = gauges.series(Samples.Gauge.CODE_NON_METHOD).hasValues();
        return List.of(
                Layer.area(segmented ? "Non-profiled" : "Used", ChartColor.VIOLET, gauges, Samples.Gauge.CODE_TOTAL),
                Layer.area("Profiled", ChartColor.MID_VIOLET, gauges, Samples.Gauge.CODE_PROFILED),
                Layer.area("Non-method", ChartColor.LIGHT_VIOLET, gauges, Samples.Gauge.CODE_NON_METHOD));
    }

    @Override
    public void read(Recording recording, double time, TimeRange visible, ReadoutRows rows) {
        rows.add("Code cache", recording.samples().gauges().valueAt(Samples.Gauge.CODE_TOTAL, time), Unit.BYTES);
    }
}
