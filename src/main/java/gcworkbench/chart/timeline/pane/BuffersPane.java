package gcworkbench.chart.timeline.pane;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.timeline.layer.Layer;
import gcworkbench.model.Data;
import gcworkbench.model.MemoryTracks;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.workload.Unit;
import java.util.List;

/** The memory of direct buffers, and the files that buffers map. */
final class BuffersPane extends Pane {
    BuffersPane() {
        super("buffers", "Buffers", Unit.BYTES, 0.85, Data.BUFFER_POOLS);
    }

    /** Every JVM that reads a file or a socket has a few small buffers. */
    @Override
    boolean isWorthShowing(Recording recording) {
        Track<MemoryTracks.Buffers> buffers = recording.samples().memory().buffers();
        return buffers.max(MemoryTracks.Buffers.DIRECT, TimeRange.ALL) > Unit.MIB
                || buffers.max(MemoryTracks.Buffers.MAPPED, TimeRange.ALL) > Unit.MIB;
    }

    @Override
    List<Layer> allLayers(Recording recording) {
        Track<MemoryTracks.Buffers> buffers = recording.samples().memory().buffers();
        return List.of(
                Layer.area("Direct", ChartColor.NATIVE, buffers, MemoryTracks.Buffers.DIRECT),
                Layer.line("Mapped", ChartColor.COMMITTED, buffers, MemoryTracks.Buffers.MAPPED));
    }

    @Override
    public void read(Recording recording, double time, TimeRange visible, ReadoutRows rows) {
        Track<MemoryTracks.Buffers> buffers = recording.samples().memory().buffers();
        rows.add("Direct buffers", buffers.valueAt(MemoryTracks.Buffers.DIRECT, time), Unit.BYTES);
        rows.addDetail("Mapped buffers", buffers.valueAt(MemoryTracks.Buffers.MAPPED, time), Unit.BYTES);
    }
}
