package gcworkbench.chart.timeline.pane;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.timeline.layer.Layer;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;
import java.util.List;

/** The longest time between two batches of a scenario's work, in each sample. */
final class LongestDelayPane extends Pane {
    LongestDelayPane() {
        super("gap", "Longest application delay", Unit.MILLIS, 1, Data.WORK);
    }

    @Override
    List<Layer> allLayers(Recording recording) {
        return List.of(Layer.bars(
                "Between two batches of work",
                ChartColor.BROWN,
                recording.samples().gauges(),
                Samples.Gauge.LONGEST_GAP));
    }

    @Override
    public void read(Recording recording, double time, TimeRange visible, ReadoutRows rows) {
        rows.add("Longest gap", recording.samples().gauges().valueAt(Samples.Gauge.LONGEST_GAP, time), Unit.MILLIS);
    }
}
