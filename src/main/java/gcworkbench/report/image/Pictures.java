package gcworkbench.report.image;

import gcworkbench.analysis.allocation.CallTree;
import gcworkbench.analysis.allocation.TopAllocators;
import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.compare.ComparisonChart;
import gcworkbench.chart.flame.FlameGraph;
import gcworkbench.chart.heap.HeapView;
import gcworkbench.chart.results.ResultChart;
import gcworkbench.chart.timeline.Timeline;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.experiment.Comparison;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.allocation.AllocationProfile;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.units.BadValueException;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The pictures that can be exported from a recording, each with its caption. The window and the command line both ask here. */
public final class Pictures {
    public static final String RESULTS = "results";
    public static final String HEAP_VIEW = "heap-view";
    public static final String ALLOCATIONS = "allocations";

    private Pictures() {}

    /** The usual charts over the whole recording. */
    public static Picture timeline(Recording recording, Privacy privacy) {
        return timeline(new Timeline(recording, Panes.usualFor(recording), recording.range()), privacy);
    }

    public static Picture timeline(Timeline shown, Privacy privacy) {
        TimeLabels labels = cleaned(shown.labels(), privacy);
        return Captioned.of(
                labels, "", new Timeline(labels.recording(), shown.panes(), shown.range(), labels), shown.range());
    }

    /** The heap at the end of the range. The caption's figures are those of the range. */
    public static Picture heapView(TimeLabels whole, TimeRange range, Privacy privacy) {
        TimeLabels labels = cleaned(whole, privacy);
        String when = "at " + (labels.onTheClock() ? labels.moment(range.to()) : Unit.SECONDS.format(range.to()));
        return Captioned.of(
                labels, "inside the heap " + when, new HeapView(labels.recording(), range.to(), when), range);
    }

    /** Of all threads, with the callers first. */
    public static Picture flameGraph(TimeLabels labels, TimeRange range, Privacy privacy) {
        labels.recording().whyMissing(Data.ALLOCATIONS).ifPresent(reason -> {
            throw new BadValueException(reason);
        });
        AllocationProfile.Selection selection = AllocationProfile.Selection.of(range);
        AllocationProfile.Sums sums = labels.recording().allocations().sum(selection);
        FlameGraph graph = FlameGraph.of(new CallTree(sums.stacks(), CallTree.Order.CALLERS_FIRST), sums);
        return flameGraph(labels, selection, graph, TopAllocators.of(sums), privacy);
    }

    /** A thread's name can be private, so the title says only that there is a filter. */
    public static Picture flameGraph(
            TimeLabels labels,
            AllocationProfile.Selection selection,
            FlameGraph graph,
            TopAllocators top,
            Privacy privacy) {
        String subject = (selection.thread() == null ? "allocations, " : "allocations of one thread, ") + top.basis();
        Captioned picture = Captioned.of(
                cleaned(labels, privacy),
                subject,
                graph,
                selection.range().within(labels.recording().range()));
        return new Captioned(
                picture.title(),
                graph,
                Stream.concat(top.caveats().stream(), picture.caption().stream())
                        .toList());
    }

    private static TimeLabels cleaned(TimeLabels labels, Privacy privacy) {
        return new TimeLabels(privacy.apply(labels.recording()), labels.onTheClock());
    }

    public static Picture comparison(Comparison whole, ComparisonChart chart, Privacy privacy) {
        return Captioned.of(privacy.apply(whole), chart);
    }

    /** One above the other. */
    public static Picture results(Recording recording, List<ResultChart> charts, Privacy privacy) {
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
        return Captioned.of(
                TimeLabels.of(privacy.apply(recording)), charts.get(0).table().title(), stack, recording.range());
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
