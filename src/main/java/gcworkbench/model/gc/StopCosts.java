package gcworkbench.model.gc;

import gcworkbench.model.columns.Column;
import org.jspecify.annotations.Nullable;

/**
 * The CPU times, workers and time to safepoint of every row of {@link GcEvents}, in memory. A log tells them after the
 * pause itself, so the newest row of a live recording may not have them yet.
 */
public final class StopCosts {
    private final Column user = new Column();
    private final Column system = new Column();
    private final Column real = new Column();
    private final Column workersUsed = new Column();
    private final Column workersAvailable = new Column();
    private final Column nanosToSafepoint = new Column();

    /** Rows must come in ascending order. */
    public void setCpu(int row, StopDetails.CpuTimes cpu) {
        user.addAt(row, cpu.userMillis());
        system.addAt(row, cpu.systemMillis());
        real.addAt(row, cpu.realMillis());
    }

    /** Rows must come in ascending order. */
    public void setWorkers(int row, StopDetails.Workers workers) {
        workersAvailable.addAt(row, workers.available());
        workersUsed.addAt(row, workers.used());
    }

    void setTimeToSafepoint(int row, double seconds) {
        nanosToSafepoint.addAt(row, Math.rint(seconds * 1e9));
    }

    /** Whether any row has CPU times. */
    public boolean hasCpu() {
        return real.size() > 0;
    }

    public StopDetails.@Nullable CpuTimes cpu(int row) {
        double realMillis = real.getIfAdded(row);
        return Double.isNaN(realMillis) ? null : new StopDetails.CpuTimes(user.get(row), system.get(row), realMillis);
    }

    public StopDetails.@Nullable Workers workers(int row) {
        double used = workersUsed.getIfAdded(row);
        return Double.isNaN(used) ? null : new StopDetails.Workers((int) used, (int) workersAvailable.get(row));
    }

    /** NaN where the source does not tell. It is part of a safepoint's length, and comes before a pause's. */
    public double timeToSafepointMillis(int row) {
        return nanosToSafepoint.getIfAdded(row) / 1e6;
    }
}
