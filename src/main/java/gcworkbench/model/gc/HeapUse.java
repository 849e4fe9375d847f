package gcworkbench.model.gc;

/** The heap at one instant, in bytes. What is neither survivor nor old is eden. NaN means not known. */
public record HeapUse(double total, double survivor, double old, double committed) {
    public static HeapUse undivided(double total, double committed) {
        return new HeapUse(total, Double.NaN, Double.NaN, committed);
    }

    public double eden() {
        return total - old - survivor;
    }
}
