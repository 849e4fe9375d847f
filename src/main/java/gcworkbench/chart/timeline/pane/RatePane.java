package gcworkbench.chart.timeline.pane;

import gcworkbench.analysis.figures.RunningTotal;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.timeline.layer.Layer;
import gcworkbench.chart.timeline.layer.RateSteps;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;
import java.util.List;

/** How fast the application allocated, or how fast young collections promoted. */
final class RatePane extends Pane {
    private final RunningTotal total;
    private final ChartColor color;

    RatePane(String id, String title, RunningTotal total, ChartColor color) {
        super(id, title, Unit.BYTES_PER_SECOND, 0.85, total == RunningTotal.PROMOTED ? Data.PROMOTION : Data.HEAP);
        this.total = total;
        this.color = color;
    }

    @Override
    List<Layer> allLayers(Recording recording) {
        return List.of(new RateSteps(new ChartGraphics.Swatch("Average of each step", color), recording, total));
    }

    @Override
    public void read(Recording recording, double time, TimeRange visible, ReadoutRows rows) {
        rows.add(title(), total.rate(recording, RateSteps.stepAt(time, visible)), unit());
    }

    @Override
    public String whyEmpty(Recording recording) {
        String reason = super.whyEmpty(recording);
        return reason.isEmpty() ? "There are too few collections to tell." : reason;
    }
}
