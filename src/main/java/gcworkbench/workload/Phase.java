package gcworkbench.workload;

/** A named stretch of a workload. Work rates and comparisons cover the measured phases only. */
public final class Phase {
    private final String name;
    private final boolean measured;

    private Phase(String name, boolean measured) {
        this.name = name;
        this.measured = measured;
    }

    public static Phase measured(String name) {
        return new Phase(name, true);
    }

    public static Phase untimed(String name) {
        return new Phase(name, false);
    }

    public String name() {
        return name;
    }

    public boolean isMeasured() {
        return measured;
    }
}
