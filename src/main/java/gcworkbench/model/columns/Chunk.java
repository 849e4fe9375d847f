package gcworkbench.model.columns;

import java.util.Arrays;

/**
 * A full block of a column, in as few bytes as hold its values exactly. Measurements are whole MiB, milliseconds or the
 * like, and lie close together, so most blocks are small whole steps above their least value.
 */
final class Chunk {
    /** Steps to the unit: sizes in MiB, KiB and bytes, and times down to nanoseconds. */
    private static final double[] SCALES = {0x1p-20, 0x1p-10, 1, 1e3, 1e6, 1e9};

    /** Above this, not every whole number is a double. */
    private static final double MOST_STEPS = 0x1p52;

    static final Chunk UNKNOWN = new Chunk(new double[] {Double.NaN}, 0, 1, 0);

    /** A byte[], short[] or int[] of steps, in which -1 is NaN; or a double[] of the values themselves. It may be in a {@link ChunkFile}. */
    private final Object values;

    private final double leastSteps;
    private final double scale;

    /** 0 if all values are the same, and only one is kept. */
    private final int indexMask;

    private Chunk(Object values, double leastSteps, double scale, int indexMask) {
        this.values = values;
        this.leastSteps = leastSteps;
        this.scale = scale;
        this.indexMask = indexMask;
    }

    /** The scratch array has the same length, and is overwritten. */
    static Chunk of(double[] values, int[] scratch) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        boolean allSame = true;
        long firstBits = Double.doubleToRawLongBits(values[0]);
        for (double value : values) {
            least = value < least ? value : least;
            most = value > most ? value : most;
            allSame &= Double.doubleToRawLongBits(value) == firstBits;
        }
        if (allSame) {
            return new Chunk(new double[] {values[0]}, 0, 1, 0);
        }
        for (double scale : SCALES) {
            double leastSteps = Math.rint(least * scale);
            double span = Math.rint(most * scale) - leastSteps;
            if (span < Integer.MAX_VALUE
                    && Math.abs(leastSteps) < MOST_STEPS
                    && toSteps(values, leastSteps, scale, scratch)) {
                return new Chunk(narrowed(scratch, span), leastSteps, scale, -1);
            }
        }
        return new Chunk(ChunkFile.keep(values.clone(), values.length, Double.BYTES), 0, 1, -1);
    }

    /** Returns whether every value comes back exactly. */
    private static boolean toSteps(double[] values, double leastSteps, double scale, int[] steps) {
        for (int index = 0; index < values.length; index++) {
            double value = values[index];
            int step = (int) (value * scale - leastSteps + 0.5);
            if ((leastSteps + step) / scale == value) {
                steps[index] = step;
            } else if (Double.isNaN(value)) {
                steps[index] = -1;
            } else {
                return false;
            }
        }
        return true;
    }

    private static Object narrowed(int[] steps, double span) {
        if (span <= Byte.MAX_VALUE) {
            byte[] bytes = new byte[steps.length];
            for (int index = 0; index < steps.length; index++) {
                bytes[index] = (byte) steps[index];
            }
            return ChunkFile.keep(bytes, steps.length, Byte.BYTES);
        } else if (span <= Short.MAX_VALUE) {
            short[] shorts = new short[steps.length];
            for (int index = 0; index < steps.length; index++) {
                shorts[index] = (short) steps[index];
            }
            return ChunkFile.keep(shorts, steps.length, Short.BYTES);
        }
        return ChunkFile.keep(Arrays.copyOf(steps, steps.length), steps.length, Integer.BYTES);
    }

    double get(int index) {
        if (values instanceof double[] plain) {
            return plain[index & indexMask];
        } else if (values instanceof ChunkFile.Stored stored) {
            return stored.width() == Double.BYTES ? stored.value(index) : ofStep(stored.step(index));
        }
        int step = values instanceof int[] ints
                ? ints[index]
                : values instanceof short[] shorts ? shorts[index] : ((byte[]) values)[index];
        return ofStep(step);
    }

    private double ofStep(int step) {
        return step < 0 ? Double.NaN : (leastSteps + step) / scale;
    }
}
