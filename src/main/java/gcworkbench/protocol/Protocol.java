package gcworkbench.protocol;

/** The names that host and child agree on: the bean, and the files in a run's folder. */
public final class Protocol {
    public static final String BEAN = "gcworkbench:type=Child";

    /** The bean's one attribute: a {@code double[]} in the order of {@link Metric}. */
    public static final String SAMPLE = "Sample";

    /** Written by the host for its owner only, and deleted by the child. */
    public static final String SECRET_FILE = ".secret";

    /** Written by the child: its JMX address. */
    public static final String ADDRESS_FILE = ".address";

    /** Locked by the workbench for as long as the run lasts, which tells other workbenches that it is live. */
    public static final String LOCK_FILE = ".lock";

    public static final String JOURNAL_FILE = "journal.tsv";

    /** Arguments of the child's main class that are not parameters of the scenario. */
    public static final String SPEED_ARGUMENT = "--speed=";

    public static final String CHECKPOINTS_ARGUMENT = "--checkpoints";

    private Protocol() {}
}
