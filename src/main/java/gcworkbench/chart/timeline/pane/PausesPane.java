package gcworkbench.chart.timeline.pane;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.timeline.layer.Layer;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.List;

/** Every stop and stall as a bar, as tall and as wide as it was long. */
public final class PausesPane extends Pane {
    public static final String TO_SAFEPOINT = "To safepoint";

    /** A shorter wait for a safepoint is routine, and would only clutter the legend. */
    public static final double NOTABLE_SAFEPOINT_MILLIS = 2;

    PausesPane() {
        super("pauses", "Pauses", Unit.MILLIS, 1.4, Data.PAUSES);
    }

    @Override
    List<Layer> allLayers(Recording recording) {
        GcEvents events = recording.gcEvents();
        List<Layer> layers = new ArrayList<>();
        layers.add(new Layer.Shade(new ChartGraphics.Swatch("Concurrent", ChartColor.CONCURRENT), events.concurrent()));
        layers.add(Layer.bars("Pacing", ChartColor.MID_VIOLET, events.stalls(), GcEvent.Kind.PACING));
        layers.add(Layer.bars("Stall", ChartColor.HUMONGOUS, events.stalls(), GcEvent.Kind.STALL));
        if (events.safepoints().max(GcEvents.Single.VALUE, TimeRange.ALL) >= NOTABLE_SAFEPOINT_MILLIS) {
            layers.add(Layer.bars(TO_SAFEPOINT, ChartColor.SURVIVOR, events.safepoints(), GcEvents.Single.VALUE));
        }
        String inCycle = events.pauses().series(GcEvent.Kind.YOUNG).hasValues() ? "Remark, cleanup" : "Pause";
        layers.add(Layer.bars("Full", ChartColor.RED, events.pauses(), GcEvent.Kind.FULL));
        layers.add(Layer.bars("Degenerated", ChartColor.BROWN, events.pauses(), GcEvent.Kind.DEGENERATED));
        layers.add(Layer.bars("Young", ChartColor.EDEN, events.pauses(), GcEvent.Kind.YOUNG));
        layers.add(Layer.bars("Mixed", ChartColor.OLD, events.pauses(), GcEvent.Kind.MIXED));
        layers.add(Layer.bars(inCycle, ChartColor.GREEN, events.pauses(), GcEvent.Kind.CYCLE_PAUSE));
        layers.add(new Layer.Flags<>(
                new ChartGraphics.Swatch("Evacuation failed", ChartColor.TEXT), events.evacuationFailures()));
        return layers;
    }

    @Override
    public void read(Recording recording, double time, ReadoutRows rows) {
        Track<GcEvents.Single> safepoints = recording.gcEvents().safepoints();
        int next = safepoints.countBefore(time);
        double millis = next < safepoints.size()
                ? safepoints.series(GcEvents.Single.VALUE).get(next)
                : 0;
        if (millis >= NOTABLE_SAFEPOINT_MILLIS && safepoints.time(next) - millis / 1e3 <= time) {
            rows.add(TO_SAFEPOINT, millis, Unit.MILLIS);
        }
    }

    @Override
    public String whyEmpty(Recording recording) {
        return recording.has(Data.PAUSES) ? "No pauses" : super.whyEmpty(recording);
    }
}
