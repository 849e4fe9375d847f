package gcworkbench.child;

import gcworkbench.workload.Gate;

/** Lets the benchmarks have a real gate. */
public final class Gates {
    private Gates() {}

    public static Gate unpaced() {
        return new WorkloadController(new WorkloadController.Listener() {}, () -> 0).newGate();
    }
}
