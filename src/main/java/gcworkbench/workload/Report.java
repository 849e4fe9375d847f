package gcworkbench.workload;

/** Takes a scenario's results. A key is the result's name in JSON. */
public interface Report {
    /** NaN means not available. A later figure with the same key replaces this one. */
    void figure(String key, String label, double value, Unit unit);

    /** One value for each column of the table. */
    void row(Table table, double... values);

    void check(Check check);
}
