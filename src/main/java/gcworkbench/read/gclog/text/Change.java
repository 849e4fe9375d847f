package gcworkbench.read.gclog.text;

/** Two numbers around an arrow, as in 24M->11M(256M), 24M(38%)->11M(17%) or 10->0(9). NaN where there is none. */
public record Change(double before, double after, double capacity) {
    public static final Change NONE = new Change(Double.NaN, Double.NaN, Double.NaN);

    public static Change ofSizes(Cursor line) {
        double before = line.size();
        if (!line.skipPast("->")) {
            return NONE;
        }
        double after = line.size();
        return new Change(before, after, line.skip("(") ? line.size() : Double.NaN);
    }

    public static Change ofCounts(Cursor line) {
        double before = line.number();
        if (!line.skip("->")) {
            return NONE;
        }
        double after = line.number();
        return new Change(before, after, line.skip("(") ? line.number() : Double.NaN);
    }

    public boolean isKnown() {
        return !Double.isNaN(before + after);
    }
}
