package gcworkbench.model.columns;

/** A stretch of a JVM's uptime, in seconds. */
public record TimeRange(double from, double to) {
    public static final TimeRange ALL = new TimeRange(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    public double length() {
        return to - from;
    }

    public boolean contains(double time) {
        return time >= from && time <= to;
    }

    /** The part that lies inside the other range; of no length if there is none. */
    public TimeRange within(TimeRange other) {
        double start = Math.min(Math.max(from, other.from), other.to);
        return new TimeRange(start, Math.max(start, Math.min(to, other.to)));
    }
}
