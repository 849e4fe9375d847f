package gcworkbench.model.gc;

/**
 * The heap at one instant, in bytes. What is neither survivor nor old is eden. NaN means not known.
 *
 * @param humongous the part of old space that G1's humongous regions take
 * @param survivorLimit how far G1 would have let survivor space grow in the collection that just ended
 */
public record HeapUse(
        double total, double survivor, double old, double committed, double humongous, double survivorLimit) {
    public HeapUse(double total, double survivor, double old, double committed) {
        this(total, survivor, old, committed, Double.NaN, Double.NaN);
    }

    public static HeapUse undivided(double total, double committed) {
        return new HeapUse(total, Double.NaN, Double.NaN, committed);
    }

    public double eden() {
        return total - old - survivor;
    }
}
