package gcworkbench.report.image;

import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.heap.HeapView;
import gcworkbench.chart.results.ResultChart;
import gcworkbench.chart.timeline.Timeline;
import gcworkbench.chart.timeline.pane.Pane;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.units.BadValueException;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The pictures that can be exported from a recording, each with its caption. The window and the command line both ask here. */
public final class Pictures {
    public static final String RESULTS = "results";
    public static final String HEAP_VIEW = "heap-view";

    private Pictures() {}

    public static Picture timeline(Recording recording, List<Pane> panes, TimeRange range) {
        return Captioned.of(recording, "", new Timeline(recording, panes, range), range);
    }

    public static Picture heapView(Recording recording, double time) {
        String when = "at " + Unit.SECONDS.format(time);
        return Captioned.of(
                recording, "inside the heap " + when, new HeapView(recording, time, when), recording.range());
    }

    /** One above the other. */
    public static Picture results(Recording recording, List<ResultChart> charts) {
        if (charts.isEmpty()) {
            throw new BadValueException("This run has no chart of results.");
        }
        Picture stack = (graphics, width, height) -> {
            double each = Math.floor(height / charts.size());
            for (ResultChart chart : charts) {
                chart.draw(graphics, width, each);
                graphics.g().translate(0, each);
            }
            graphics.g().translate(0, -each * charts.size());
        };
        return Captioned.of(recording, charts.get(0).table().title(), stack, recording.range());
    }

    /** As SVG if the name ends so, and otherwise as PNG. */
    public static void save(Picture picture, ImageFormat format, Path target) throws IOException {
        AtomicFile.write(
                target,
                AtomicFile.extension(target).equals("svg")
                        ? out -> format.writeSvg(picture, out)
                        : out -> format.writePng(picture, out));
    }
}
