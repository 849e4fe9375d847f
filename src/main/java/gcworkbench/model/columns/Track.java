package gcworkbench.model.columns;

import java.util.Arrays;

/**
 * Series that share an ascending time column, in seconds. One thread appends; a reader that stays below a {@link #size}
 * it has read sees whole rows. A row of NaN is a gap.
 *
 * @param <K> names the series
 */
public final class Track<K extends Enum<K>> {
    private final Column times = new Column();
    private final Series[] series;
    private double latest = Double.NaN;

    public Track(Class<K> keys) {
        series = new Series[keys.getEnumConstants().length];
        Arrays.setAll(series, index -> new Series());
    }

    /** Values are in the order of the keys; those left out are NaN. */
    public void add(double time, double... values) {
        int row = size();
        for (int index = 0; index < series.length; index++) {
            series[index].set(row, index < values.length ? values[index] : Double.NaN);
        }
        addTime(time);
    }

    /** A row in which only one series has a value. */
    public void addOnly(double time, K key, double value) {
        int row = size();
        for (int index = 0; index < series.length; index++) {
            series[index].set(row, index == key.ordinal() ? value : Double.NaN);
        }
        addTime(time);
    }

    // Lines that different JVM threads log can be out of order by microseconds.
    private void addTime(double time) {
        latest = time < latest ? latest : time;
        times.add(latest);
    }

    public int size() {
        return times.size();
    }

    public double time(int index) {
        return times.get(index);
    }

    /** NaN if the track is empty. */
    public double lastTime() {
        return times.last();
    }

    public Series series(K key) {
        return series[key.ordinal()];
    }

    /** How many rows there are up to and including the time. */
    public int countUpTo(double time) {
        return times.firstAbove(time, 0, size());
    }

    /** The same, where the answer is known to be from {@code least} to {@code most}, and likely near the first. */
    public int countUpTo(double time, int least, int most) {
        int reach = 1;
        while (least + reach < most && times.get(least + reach - 1) <= time) {
            reach *= 8;
        }
        return times.firstAbove(time, least + reach / 8, (int) Math.min(most, (long) least + reach));
    }

    /** How many rows there are before the time. */
    public int countBefore(double time) {
        return countUpTo(Math.nextDown(time));
    }

    public int count(TimeRange range) {
        return countUpTo(range.to()) - countBefore(range.from());
    }

    public double max(K key, TimeRange range) {
        return series(key).max(countBefore(range.from()), countUpTo(range.to()));
    }

    /** With the first row after the range, which still tells of its end. */
    public double maxUpToNext(K key, TimeRange range) {
        return series(key).max(countBefore(range.from()), Math.min(size(), countUpTo(range.to()) + 1));
    }

    /** The value at a time on the line from the row before {@code next} to that row. NaN across a gap. */
    public double between(K key, int next, double time) {
        double before = series(key).get(next - 1);
        double share = (time - time(next - 1)) / (time(next) - time(next - 1));
        return share > 0 ? before + share * (series(key).get(next) - before) : before;
    }

    /** The value in the last row up to the time, or NaN. */
    public double valueAt(K key, double time) {
        int count = countUpTo(time);
        return count == 0 ? Double.NaN : series(key).get(count - 1);
    }
}
