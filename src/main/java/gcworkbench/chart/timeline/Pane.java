package gcworkbench.chart.timeline;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.Scale;
import gcworkbench.model.Data;
import gcworkbench.model.HeapCurve;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.Metaspace;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.List;

/** The charts that share the time axis, and what each draws. */
public enum Pane {
    HEAP("heap", "Heap", Unit.BYTES, 2.2),
    PAUSES("pauses", "Pauses", Unit.MILLIS, 1.4),
    METASPACE("metaspace", "Metaspace", Unit.BYTES, 0.85),
    CODE_CACHE("code-cache", "Code cache", Unit.BYTES, 0.85),
    RATE("rate", "Work rate", Unit.COUNT, 1),
    GAP("gap", "Longest gap felt", Unit.MILLIS, 1);

    public static final List<Pane> DEFAULT = List.of(HEAP, PAUSES, METASPACE, CODE_CACHE);

    private static final double SUBJECT_WEIGHT = 3.3;

    /** A shorter wait for a safepoint is a matter of course, and would only clutter the legend. */
    static final double NOTABLE_SAFEPOINT_MILLIS = 2;

    private final String id;
    private final String title;
    private final Unit unit;
    private final double weight;

    Pane(String id, String title, Unit unit, double weight) {
        this.id = id;
        this.title = title;
        this.unit = unit;
        this.weight = weight;
    }

    /** The one other pane that says most about the recording. */
    public static Pane besideHeap(Recording recording) {
        return subjectOf(recording) == HEAP ? PAUSES : subjectOf(recording);
    }

    private static Pane subjectOf(Recording recording) {
        return recording
                .info()
                .launch()
                .map(run -> valueOf(run.labels().subject().name()))
                .orElse(HEAP);
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    Unit unit() {
        return unit;
    }

    double weight(Recording recording) {
        if (layers(recording).isEmpty() && !recording.has(Data.SAMPLES)) {
            return 0.4;
        }
        return this == subjectOf(recording) ? SUBJECT_WEIGHT : weight;
    }

    String heading(Recording recording, Scale scale) {
        if (this != RATE) {
            return scale.titled(title);
        }
        String paced = recording.workload().isPaced(recording.range()) ? ", paced" : "";
        return title
                + (recording.has(Data.WORK) ? " (" + RecordingNames.workUnits(recording) + "/s" + paced + ")" : "");
    }

    /** What stands in the pane while it has nothing to draw. */
    String absence(Recording recording) {
        if (this == PAUSES && recording.has(Data.PAUSES)) {
            return "No pauses";
        } else if (!recording.has(Data.SAMPLES)) {
            return "Not available in this log";
        }
        boolean needsWorkload = (this == RATE || this == GAP) && !recording.has(Data.WORK);
        return needsWorkload || recording.ending().isPresent() ? "Not available" : "";
    }

    /** Those that have data, from the back to the front. */
    List<Layer> layers(Recording recording) {
        List<Layer> layers = new ArrayList<>();
        Track<Samples.Gauge> gauges = recording.samples().gauges();
        switch (this) {
            case HEAP -> addHeap(layers, recording);
            case PAUSES -> addPauses(layers, recording.gcEvents());
            case METASPACE -> {
                addArea(layers, "Used", ChartColor.GREEN, recording.metaspace(), Metaspace.TOTAL);
                addArea(
                        layers,
                        "of which class space",
                        ChartColor.LIGHT_GREEN,
                        recording.metaspace(),
                        Metaspace.CLASS_SPACE);
            }
            case CODE_CACHE -> {
                boolean segmented = gauges.series(Samples.Gauge.CODE_NON_METHOD).hasValues();
                addArea(
                        layers,
                        segmented ? "Non-profiled" : "Used",
                        ChartColor.VIOLET,
                        gauges,
                        Samples.Gauge.CODE_TOTAL);
                addArea(layers, "Profiled", ChartColor.MID_VIOLET, gauges, Samples.Gauge.CODE_PROFILED);
                addArea(layers, "Non-method", ChartColor.LIGHT_VIOLET, gauges, Samples.Gauge.CODE_NON_METHOD);
            }
            case RATE -> addArea(layers, "Over half a second", ChartColor.OLD, gauges, Samples.Gauge.RATE);
            case GAP ->
                addBars(layers, "Between two batches of work", ChartColor.BROWN, gauges, Samples.Gauge.LONGEST_GAP);
        }
        return layers;
    }

    private static void addHeap(List<Layer> layers, Recording recording) {
        Track<HeapCurve.Level> heap = recording.heap().track();
        addArea(layers, topSpace(recording), ChartColor.EDEN, heap, HeapCurve.Level.TOTAL);
        addArea(layers, "Survivor", ChartColor.SURVIVOR, heap, HeapCurve.Level.SURVIVOR);
        addArea(layers, "Old", ChartColor.OLD, heap, HeapCurve.Level.OLD);
        if (heap.series(HeapCurve.Level.COMMITTED).hasValues()) {
            layers.add(new Layer.Line<>(
                    new ChartGraphics.Swatch("Committed", ChartColor.COMMITTED), heap, HeapCurve.Level.COMMITTED));
        }
    }

    /** What this collector calls the part of the heap that is neither survivor nor old. */
    public static String topSpace(Recording recording) {
        Track<HeapCurve.Level> heap = recording.heap().track();
        return heap.series(HeapCurve.Level.SURVIVOR).hasValues()
                ? "Eden"
                : heap.series(HeapCurve.Level.OLD).hasValues() ? "Young" : "Used";
    }

    private static void addPauses(List<Layer> layers, GcEvents gcEvents) {
        if (!gcEvents.concurrent().isEmpty()) {
            layers.add(new Layer.Shade(
                    new ChartGraphics.Swatch("Concurrent", ChartColor.CONCURRENT), gcEvents.concurrent()));
        }
        addBars(layers, "Pacing", ChartColor.MID_VIOLET, gcEvents.stalls(), GcEvent.Kind.PACING);
        addBars(layers, "Stall", ChartColor.HUMONGOUS, gcEvents.stalls(), GcEvent.Kind.STALL);
        if (gcEvents.safepoints().max(GcEvents.Single.VALUE, TimeRange.ALL) >= NOTABLE_SAFEPOINT_MILLIS) {
            addBars(layers, "To safepoint", ChartColor.SURVIVOR, gcEvents.safepoints(), GcEvents.Single.VALUE);
        }
        String inCycle = gcEvents.pauses().series(GcEvent.Kind.YOUNG).hasValues() ? "Remark, cleanup" : "Pause";
        addBars(layers, "Full", ChartColor.RED, gcEvents.pauses(), GcEvent.Kind.FULL);
        addBars(layers, "Degenerated", ChartColor.BROWN, gcEvents.pauses(), GcEvent.Kind.DEGENERATED);
        addBars(layers, "Young", ChartColor.EDEN, gcEvents.pauses(), GcEvent.Kind.YOUNG);
        addBars(layers, "Mixed", ChartColor.OLD, gcEvents.pauses(), GcEvent.Kind.MIXED);
        addBars(layers, inCycle, ChartColor.GREEN, gcEvents.pauses(), GcEvent.Kind.CYCLE_PAUSE);
        if (gcEvents.evacuationFailures().size() > 0) {
            layers.add(new Layer.Flags<>(
                    new ChartGraphics.Swatch("Evacuation failed", ChartColor.TEXT), gcEvents.evacuationFailures()));
        }
    }

    private static <K extends Enum<K>> void addArea(
            List<Layer> layers, String label, ChartColor hue, Track<K> track, K key) {
        if (track.series(key).hasValues()) {
            layers.add(new Layer.Area<>(new ChartGraphics.Swatch(label, hue), track, key));
        }
    }

    private static <K extends Enum<K>> void addBars(
            List<Layer> layers, String label, ChartColor hue, Track<K> track, K key) {
        if (track.series(key).hasValues()) {
            layers.add(new Layer.Bars<>(new ChartGraphics.Swatch(label, hue), track, key));
        }
    }
}
