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

/** How fast one of the collectors' totals grew, for a JVM whose single pauses are not known. */
final class TotalsPane extends Pane {
    private final RunningTotal total;

    TotalsPane(String id, String title, Unit unit, Data needs, RunningTotal total) {
        super(id, title, unit, 0.85, needs);
        this.total = total;
    }

    @Override
    List<Layer> allLayers(Recording recording) {
        return List.of(new RateSteps(
                new ChartGraphics.Swatch("From totals, not single pauses", ChartColor.MID_VIOLET), recording, total));
    }

    /** Totals stand in for the pauses where those are not known, and the count does where their time is not. */
    @Override
    boolean isWorthShowing(Recording recording) {
        boolean isBest = total == RunningTotal.PAUSE_MILLIS || !recording.has(Data.PAUSE_TOTALS);
        return isBest && total.isKnown(recording) && !recording.has(Data.PAUSES);
    }

    @Override
    public void read(Recording recording, double time, TimeRange visible, ReadoutRows rows) {
        rows.add(title(), total.rate(recording, RateSteps.stepAt(time, visible)), unit());
    }
}
