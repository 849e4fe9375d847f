package gcworkbench.export;

import gcworkbench.chart.HeapView;
import gcworkbench.chart.Pane;
import gcworkbench.chart.Picture;
import gcworkbench.chart.ResultChart;
import gcworkbench.chart.Timeline;
import gcworkbench.model.Recording;
import gcworkbench.model.TimeRange;
import gcworkbench.store.WholeFile;
import gcworkbench.workload.BadValueException;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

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
        Picture stack = (pen, width, height) -> {
            double each = Math.floor(height / charts.size());
            for (ResultChart chart : charts) {
                chart.draw(pen, width, each);
                pen.g().translate(0, each);
            }
            pen.g().translate(0, -each * charts.size());
        };
        return Captioned.of(recording, charts.get(0).table().title(), stack, recording.range());
    }

    /** The file's extension, in lower case and without the dot. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }

    /** As SVG if the name ends so, and otherwise as PNG. */
    public static void save(Picture picture, ImageFormat format, Path target) throws IOException {
        WholeFile.write(
                target,
                extension(target).equals("svg")
                        ? out -> format.writeSvg(picture, out)
                        : out -> format.writePng(picture, out));
    }
}
