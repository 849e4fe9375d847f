package gcworkbench.analysis.figures;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;

/** One number that describes a range of a recording. {@link Figures} lists them all. */
public abstract class Figure {
    /** Which way a figure should go. */
    public enum Better {
        LOWER,
        HIGHER,
        NEITHER
    }

    private final String key;
    private final String label;
    private final Unit unit;
    private final String help;

    /** The key is the figure's name in JSON and CSV. */
    protected Figure(String key, String label, Unit unit, String help) {
        this.key = key;
        this.label = label;
        this.unit = unit;
        this.help = help;
    }

    public final String key() {
        return key;
    }

    public final String label() {
        return label;
    }

    /** The label in the middle of a sentence: in lower case, unless it begins with an abbreviation. */
    public final String labelInSentence() {
        return Character.isUpperCase(label.charAt(1))
                ? label
                : Character.toLowerCase(label.charAt(0)) + label.substring(1);
    }

    public final Unit unit() {
        return unit;
    }

    public final String help() {
        return help;
    }

    public Better better() {
        return Better.LOWER;
    }

    /** NaN where the recording cannot tell. The range lies within the recording's. */
    public abstract double of(Recording recording, TimeRange range);

    /** Over the measured phases. NaN for a run that never began one. */
    public final double measured(Recording recording) {
        boolean measuredNothing = recording.has(Data.PHASES)
                && recording.workload().phases().stream().noneMatch(WorkloadTimeline.PhaseSpan::measured);
        return measuredNothing ? Double.NaN : of(recording, recording.measuredRange());
    }

    /** The figure as it stands above the charts. */
    public Headline headline(Recording recording, TimeRange range) {
        return Headline.of(this, label, of(recording, range));
    }

    /** The label of a rate, which says nothing about the JVM while a speed limit applies. */
    final String rateLabel(String name, Recording recording, TimeRange range) {
        return name + (recording.workload().isPaced(range) ? ", paced" : "");
    }

    static double perSecond(double amount, double seconds) {
        return seconds > 1e-6 ? amount / seconds : Double.NaN;
    }
}
