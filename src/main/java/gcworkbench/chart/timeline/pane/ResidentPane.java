package gcworkbench.chart.timeline.pane;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.Scale;
import gcworkbench.chart.timeline.layer.Layer;
import gcworkbench.model.Data;
import gcworkbench.model.MemoryTracks;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.List;

/** The process's memory that is in RAM, by what it holds, under the container's limit. */
final class ResidentPane extends Pane {
    /** A limit that is more than this many times the peak would flatten the chart, and is named in the heading instead. */
    private static final double FAR_ABOVE = 8;

    ResidentPane() {
        super("resident", "Resident", Unit.BYTES, 0.85, Data.RESIDENT);
    }

    @Override
    List<Layer> allLayers(Recording recording) {
        Track<MemoryTracks.Total> total = recording.samples().memory().total();
        Track<MemoryTracks.Part> parts = recording.samples().memory().parts();
        List<Layer> layers = new ArrayList<>(List.of(
                Layer.area("Other", ChartColor.NATIVE, parts, MemoryTracks.Part.ALL),
                Layer.area("Heap", ChartColor.OLD, parts, MemoryTracks.Part.FILES_AND_HEAP),
                Layer.area("Files", ChartColor.COMMITTED, parts, MemoryTracks.Part.FILES),
                Layer.line("Total", ChartColor.TEXT, total, MemoryTracks.Total.RESIDENT)));
        if (!isLimitFarAbove(total)) {
            layers.add(Layer.line("Container limit", ChartColor.RED, total, MemoryTracks.Total.LIMIT));
        }
        return layers;
    }

    /** Most scenarios are about the heap, and there it would only take room from that. */
    @Override
    boolean isWorthShowing(Recording recording) {
        return appliesTo(recording) && (!recording.has(Data.WORK) || equals(Panes.subjectOf(recording)));
    }

    private static boolean isLimitFarAbove(Track<MemoryTracks.Total> total) {
        return total.max(MemoryTracks.Total.LIMIT, TimeRange.ALL)
                > FAR_ABOVE * total.max(MemoryTracks.Total.RESIDENT, TimeRange.ALL);
    }

    @Override
    public String heading(Recording recording, Scale scale) {
        Track<MemoryTracks.Total> total = recording.samples().memory().total();
        return super.heading(recording, scale)
                + (isLimitFarAbove(total)
                        ? " · limit " + Unit.BYTES.format(total.max(MemoryTracks.Total.LIMIT, TimeRange.ALL))
                        : "");
    }

    @Override
    public void read(Recording recording, double time, TimeRange visible, ReadoutRows rows) {
        MemoryTracks memory = recording.samples().memory();
        Track<MemoryTracks.Part> parts = memory.parts();
        rows.add("Resident", memory.total().valueAt(MemoryTracks.Total.RESIDENT, time), Unit.BYTES);
        double files = drawnAt(parts, MemoryTracks.Part.FILES, time);
        rows.addDetail("Resident heap", drawnAt(parts, MemoryTracks.Part.FILES_AND_HEAP, time) - files, Unit.BYTES);
        rows.addDetail("Resident files", files, Unit.BYTES);
        rows.addDetail("Resident other", drawnAt(parts, MemoryTracks.Part.OTHER_ALONE, time), Unit.BYTES);
    }

    /** The parts are read less often than the total, so the last reading can be far from what is drawn. */
    private static double drawnAt(Track<MemoryTracks.Part> parts, MemoryTracks.Part part, double time) {
        int next = parts.countUpTo(time);
        return next > 0 && next < parts.size() ? parts.between(part, next, time) : Double.NaN;
    }
}
