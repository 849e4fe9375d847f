package gcworkbench.chart.timeline.pane;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.Scale;
import gcworkbench.chart.timeline.layer.Layer;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;
import java.util.List;

/** A scenario's units of work per second. */
final class WorkRatePane extends Pane {
    WorkRatePane() {
        super("rate", "Work rate", Unit.COUNT, 1, Data.WORK);
    }

    @Override
    List<Layer> allLayers(Recording recording) {
        return List.of(Layer.area(
                "Over half a second", ChartColor.OLD, recording.samples().gauges(), Samples.Gauge.RATE));
    }

    @Override
    public void read(Recording recording, double time, TimeRange visible, ReadoutRows rows) {
        rows.add("Work rate", recording.samples().gauges().valueAt(Samples.Gauge.RATE, time), Unit.PER_SECOND);
    }

    @Override
    public String heading(Recording recording, Scale scale) {
        String paced = recording.workload().isPaced(recording.range()) ? ", paced" : "";
        return title() + " (" + RecordingNames.workUnits(recording) + "/s" + paced + ")";
    }
}
