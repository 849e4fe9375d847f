package gcworkbench.child;

import gcworkbench.workload.Gate;

/** Lets the benchmarks have a real gate. */
public final class Gates {
    private Gates() {}

    public static Gate unpaced() {
        return new Conductor(new Conductor.Listener() {}, () -> 0).newLane();
    }
}
