package gcworkbench.ui.run.inspector;

import gcworkbench.chart.heap.HeapView;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.ui.run.timeline.Viewport;
import gcworkbench.ui.widgets.PictureView;
import gcworkbench.ui.widgets.Widgets;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import org.jspecify.annotations.Nullable;

/** The heap view, which follows the crosshair. */
final class HeapTab implements Inspector.Tab {
    private final Recording recording;
    private final Viewport viewport;
    private final PictureView view = new PictureView("Heap view");
    private final JScrollPane pane = Widgets.scrolling(view);
    private @Nullable HeapView shown;

    HeapTab(Recording recording, Viewport viewport) {
        this.recording = recording;
        this.viewport = viewport;
    }

    @Override
    public JComponent component() {
        return pane;
    }

    @Override
    public void refresh() {
        double time = viewport.moment();
        boolean isLatest = Double.isNaN(viewport.crosshair());
        String when = !isLatest
                ? "at " + viewport.labels().moment(time)
                : recording.ending().isPresent() || !recording.has(Data.SAMPLES) ? "at the end" : "now";
        HeapView next = new HeapView(recording, time, when);
        if (!next.equals(shown)) {
            shown = next;
            view.show(next, HeapView.LEAST_HEIGHT);
        }
    }
}
