package gcworkbench.model;

import gcworkbench.model.columns.Column;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.Metaspace;
import gcworkbench.protocol.Metric;
import java.util.Arrays;

/** The polled samples, raw and as they are charted. One thread adds; any may read. */
public final class Samples {
    /** Charted series. The code cache's levels are stacked: each includes those before it. */
    public enum Gauge {
        CODE_NON_METHOD,
        CODE_PROFILED,
        CODE_TOTAL,
        /** Units of work per second, over the last half second of a measured phase. */
        RATE,
        LONGEST_GAP
    }

    private static final double RATE_WINDOW_SECONDS = 0.5;

    private final Column[] columns = new Column[Metric.ALL.size()];
    private final Track<Gauge> gauges = new Track<>(Gauge.class);
    private final Track<Metaspace> metaspace = new Track<>(Metaspace.class);
    private final GapRule gaps;
    private final MemoryTracks memory = new MemoryTracks();

    Samples(GapRule gaps) {
        this.gaps = gaps;
        Arrays.setAll(columns, index -> new Column());
    }

    void add(double[] sample) {
        double time = Metric.UPTIME.of(sample);
        if (gaps.isGap(gauges.lastTime(), time)) {
            metaspace.add(gauges.lastTime());
            gauges.add(gauges.lastTime());
            memory.addGap();
        }
        memory.add(sample);
        metaspace.add(time, Metric.METASPACE_USED.of(sample), Metric.CLASS_SPACE_USED.of(sample));
        double nonMethod = Metric.CODE_NON_METHOD_USED.of(sample);
        double profiled = Metric.CODE_PROFILED_USED.of(sample);
        gauges.add(
                time,
                nonMethod,
                nonMethod + (Double.isNaN(profiled) ? 0 : profiled),
                Metric.CODE_CACHE_USED.of(sample),
                rate(sample),
                Metric.LONGEST_GAP.of(sample));
        // Uptime is the first column and goes in last: its size is what readers go by.
        for (int index = columns.length - 1; index >= 0; index--) {
            columns[index].add(sample[index]);
        }
    }

    private double rate(double[] sample) {
        Column clock = columns[Metric.WORK_TIME.ordinal()];
        double now = Metric.WORK_TIME.of(sample);
        if (!(now > clock.last())) {
            return Double.NaN;
        }
        int from = Math.max(0, clock.firstAbove(now - RATE_WINDOW_SECONDS, 0, size()) - 1);
        return (Metric.WORK.of(sample) - get(Metric.WORK, from)) / (now - clock.get(from));
    }

    public int size() {
        return columns[0].size();
    }

    public double get(Metric metric, int index) {
        return columns[metric.ordinal()].get(index);
    }

    /** NaN before the first sample. */
    public double latest(Metric metric) {
        return at(metric, Double.POSITIVE_INFINITY);
    }

    /** In the last sample up to the time, or NaN. */
    public double at(Metric metric, double time) {
        int count = countUpTo(time);
        return count == 0 ? Double.NaN : get(metric, count - 1);
    }

    public int countUpTo(double time) {
        return columns[0].firstAbove(time, 0, size());
    }

    /** How much a running total grew between the samples that enclose the range, or NaN. */
    public double growth(Metric metric, TimeRange range) {
        int first = Math.max(0, countUpTo(range.from()) - 1);
        int last = Math.min(size() - 1, countUpTo(Math.nextDown(range.to())));
        return last > first ? get(metric, last) - get(metric, first) : Double.NaN;
    }

    public Track<Gauge> gauges() {
        return gauges;
    }

    public MemoryTracks memory() {
        return memory;
    }

    Track<Metaspace> metaspace() {
        return metaspace;
    }
}
