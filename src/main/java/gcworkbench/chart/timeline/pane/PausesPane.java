package gcworkbench.chart.timeline.pane;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.timeline.layer.ConcurrentLane;
import gcworkbench.chart.timeline.layer.Layer;
import gcworkbench.chart.timeline.layer.SafepointBars;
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

    /** The same wherever events of the kind are shown. */
    public static ChartColor colorOf(GcEvent.Kind kind) {
        return switch (kind) {
            case YOUNG -> ChartColor.EDEN;
            case MIXED -> ChartColor.OLD;
            case CYCLE_PAUSE -> ChartColor.GREEN;
            case DEGENERATED -> ChartColor.BROWN;
            case FULL -> ChartColor.RED;
            case CONCURRENT -> ChartColor.CONCURRENT;
            case STALL -> ChartColor.HUMONGOUS;
            case PACING -> ChartColor.MID_VIOLET;
            case SAFEPOINT -> ChartColor.SAFEPOINT;
        };
    }

    @Override
    List<Layer> allLayers(Recording recording) {
        GcEvents events = recording.gcEvents();
        List<Layer> layers = new ArrayList<>();
        layers.add(new ConcurrentLane(events.concurrent()));
        layers.add(new SafepointBars(events));
        layers.add(Layer.bars("Pacing", colorOf(GcEvent.Kind.PACING), events.stalls(), GcEvent.Kind.PACING));
        layers.add(Layer.bars("Stall", colorOf(GcEvent.Kind.STALL), events.stalls(), GcEvent.Kind.STALL));
        if (events.safepoints().max(GcEvents.Single.VALUE, TimeRange.ALL) >= NOTABLE_SAFEPOINT_MILLIS) {
            layers.add(Layer.bars(TO_SAFEPOINT, ChartColor.SURVIVOR, events.safepoints(), GcEvents.Single.VALUE));
        }
        String inCycle = events.pauses().series(GcEvent.Kind.YOUNG).hasValues() ? "Remark, cleanup" : "Pause";
        layers.add(Layer.bars("Full", colorOf(GcEvent.Kind.FULL), events.pauses(), GcEvent.Kind.FULL));
        layers.add(Layer.bars(
                "Degenerated", colorOf(GcEvent.Kind.DEGENERATED), events.pauses(), GcEvent.Kind.DEGENERATED));
        layers.add(Layer.bars("Young", colorOf(GcEvent.Kind.YOUNG), events.pauses(), GcEvent.Kind.YOUNG));
        layers.add(Layer.bars("Mixed", colorOf(GcEvent.Kind.MIXED), events.pauses(), GcEvent.Kind.MIXED));
        layers.add(Layer.bars(inCycle, colorOf(GcEvent.Kind.CYCLE_PAUSE), events.pauses(), GcEvent.Kind.CYCLE_PAUSE));
        layers.add(new Layer.Flags<>(
                new ChartGraphics.Swatch("Evacuation failed", ChartColor.TEXT), events.evacuationFailures()));
        return layers;
    }

    @Override
    public void read(Recording recording, double time, TimeRange visible, ReadoutRows rows) {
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
