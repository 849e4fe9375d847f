package gcworkbench.chart.timeline.pane;

import gcworkbench.chart.canvas.Scale;
import gcworkbench.chart.timeline.layer.Layer;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;
import java.util.List;

/** One of the charts that share the time axis. {@link Panes} lists them all. */
public abstract class Pane {
    /** Takes the values that a chart adds to the box beside the crosshair. It leaves out those that are NaN. */
    public interface ReadoutRows {
        void add(String label, double value, Unit unit);

        /** A value that is left out where room is short. */
        void addDetail(String label, double value, Unit unit);
    }

    private final String id;
    private final String title;
    private final Unit unit;
    private final double weight;
    private final Data needs;

    /** The id is the chart's name on the command line. Charts share the height by their weights. */
    Pane(String id, String title, Unit unit, double weight, Data needs) {
        this.id = id;
        this.title = title;
        this.unit = unit;
        this.weight = weight;
        this.needs = needs;
    }

    public final String id() {
        return id;
    }

    public final String title() {
        return title;
    }

    public final Unit unit() {
        return unit;
    }

    public final double weight() {
        return weight;
    }

    /** From the back to the front, with or without data. */
    abstract List<Layer> allLayers(Recording recording);

    public abstract void read(Recording recording, double time, TimeRange visible, ReadoutRows rows);

    /** Those that have data, from the back to the front. */
    public final List<Layer> layers(Recording recording) {
        return allLayers(recording).stream().filter(Layer::hasData).toList();
    }

    public String heading(Recording recording, Scale scale) {
        return scale.titled(title);
    }

    /** Whether it has something to show, or is about to: a JVM's first sample tells what it has. */
    public final boolean appliesTo(Recording recording) {
        return recording.has(needs) || !layers(recording).isEmpty() || awaitsFirstSample(recording);
    }

    /** Whether it is shown without being asked for, if it is among the usual charts. */
    boolean isWorthShowing(Recording recording) {
        return appliesTo(recording);
    }

    private static boolean awaitsFirstSample(Recording recording) {
        return recording.has(Data.SAMPLES)
                && recording.samples().size() == 0
                && recording.ending().isEmpty();
    }

    /** What stands in the chart while it has nothing to draw. */
    public String whyEmpty(Recording recording) {
        return awaitsFirstSample(recording) ? "" : recording.whyMissing(needs).orElse("");
    }
}
