package gcworkbench.gclog;

/** Two numbers around an arrow, as in 24M->11M(256M), 24M(38%)->11M(17%) or 10->0(9). NaN where there is none. */
record Change(double before, double after, double capacity) {
    static final Change NONE = new Change(Double.NaN, Double.NaN, Double.NaN);

    static Change ofSizes(Cursor line) {
        double before = line.size();
        if (!line.skipPast("->")) {
            return NONE;
        }
        double after = line.size();
        return new Change(before, after, line.skip("(") ? line.size() : Double.NaN);
    }

    static Change ofCounts(Cursor line) {
        double before = line.number();
        return line.skip("->") ? new Change(before, line.number(), Double.NaN) : NONE;
    }

    boolean isKnown() {
        return !Double.isNaN(before + after);
    }
}
