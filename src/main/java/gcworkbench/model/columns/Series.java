package gcworkbench.model.columns;

import java.util.Arrays;

/** A column with a pyramid of minima and maxima, so that the extremes of any range cost a few dozen reads. */
public final class Series {
    private static final int FAN_BITS = 3;
    private static final int FAN = 1 << FAN_BITS;
    private static final int LEVELS = 10;

    private final Column[] minima = new Column[LEVELS];
    private final Column[] maxima = new Column[LEVELS];

    /** The extremes of each level's block that is not yet full. */
    private final double[] openMinima = new double[LEVELS];

    private final double[] openMaxima = new double[LEVELS];
    private volatile boolean hasValues;

    public Series() {
        Arrays.fill(openMinima, Double.NaN);
        Arrays.fill(openMaxima, Double.NaN);
        minima[0] = new Column();
        maxima[0] = minima[0];
        for (int level = 1; level < LEVELS; level++) {
            minima[level] = new Column();
            maxima[level] = new Column();
        }
    }

    /** Until its first value a series costs nothing: most of a track's never get one. */
    public void set(int row, double value) {
        if (hasValues) {
            add(value);
        } else if (!Double.isNaN(value)) {
            for (int earlier = 0; earlier < row; earlier++) {
                add(Double.NaN);
            }
            add(value);
            hasValues = true;
        }
    }

    private void add(double value) {
        minima[0].add(value);
        gather(1, value, value);
    }

    /** Takes the extremes of one more block of the level below. */
    private void gather(int level, double least, double most) {
        if (least < openMinima[level] || Double.isNaN(openMinima[level])) {
            openMinima[level] = least;
        }
        if (most > openMaxima[level] || Double.isNaN(openMaxima[level])) {
            openMaxima[level] = most;
        }
        if ((minima[level - 1].size() & (FAN - 1)) == 0) {
            minima[level].add(openMinima[level]);
            maxima[level].add(openMaxima[level]);
            if (level + 1 < LEVELS) {
                gather(level + 1, openMinima[level], openMaxima[level]);
            }
            openMinima[level] = Double.NaN;
            openMaxima[level] = Double.NaN;
        }
    }

    public double get(int index) {
        return minima[0].get(index);
    }

    public boolean hasValues() {
        return hasValues;
    }

    /** Over [from, to), leaving NaN out; NaN if nothing is left. */
    public double min(int from, int to) {
        return extreme(minima, from, to, -1);
    }

    /** Over [from, to), leaving NaN out; NaN if nothing is left. */
    public double max(int from, int to) {
        return extreme(maxima, from, to, 1);
    }

    /** An end for the range that lies on a block of the pyramid, which saves most reads, and leaves out under a quarter of it. */
    public static int cheapEnd(int from, int to) {
        int block = 1;
        while (4L * FAN * block <= to - from) {
            block *= FAN;
        }
        return to - to % block;
    }

    private double extreme(Column[] levels, int from, int to, int sign) {
        double best = Double.NaN;
        int low = from;
        int high = to;
        for (int level = 0; hasValues && low < high; level++) {
            int lowBlock = (low + FAN - 1) >> FAN_BITS;
            int highBlock = high >> FAN_BITS;
            if (lowBlock >= highBlock || level + 1 == LEVELS) {
                return scan(levels[level], low, high, sign, best);
            }
            best = scan(levels[level], low, lowBlock << FAN_BITS, sign, best);
            best = scan(levels[level], highBlock << FAN_BITS, high, sign, best);
            low = lowBlock;
            high = highBlock;
        }
        return best;
    }

    private static double scan(Column column, int from, int to, int sign, double bestSoFar) {
        double best = bestSoFar;
        for (int index = from; index < to; index++) {
            double value = column.get(index);
            if (Double.isNaN(best) || sign * value > sign * best) {
                best = value;
            }
        }
        return best;
    }
}
