package gcworkbench.model;

import gcworkbench.model.columns.Track;
import gcworkbench.protocol.Metric;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The process's memory as it is charted. Each track has a row for those samples that have its values. */
public final class MemoryTracks {
    /** The resident size, and the container's limit. */
    public enum Total {
        RESIDENT,
        LIMIT
    }

    /** The parts of the resident memory. All but the last are stacked: each includes those before it. */
    public enum Part {
        FILES,
        FILES_AND_HEAP,
        ALL,
        OTHER_ALONE
    }

    /** The buffer pools. */
    public enum Buffers {
        DIRECT,
        MAPPED
    }

    /** NMT's committed memory, stacked: each includes those before it. */
    public enum Committed {
        HEAP(NativeCategory.HEAP),
        GC(NativeCategory.GC),
        CLASSES(NativeCategory.CLASS),
        CODE(NativeCategory.CODE),
        REST(NativeCategory.COMPILER, NativeCategory.SYMBOL, NativeCategory.INTERNAL, NativeCategory.REST),
        THREADS(NativeCategory.THREAD),
        OTHER(NativeCategory.OTHER);

        @SuppressWarnings("ImmutableEnumChecker")
        private final List<NativeCategory> categories;

        Committed(NativeCategory... categories) {
            this.categories = List.of(categories);
        }
    }

    private final Track<Total> total = new Track<>(Total.class);
    private final Track<Part> parts = new Track<>(Part.class);
    private final Track<Buffers> buffers = new Track<>(Buffers.class);
    private final Track<Committed> committed = new Track<>(Committed.class);

    void add(double[] sample) {
        double time = Metric.UPTIME.of(sample);
        addIfKnown(total, time, Metric.RESIDENT.of(sample), Metric.MEMORY_LIMIT.of(sample));
        double files = Metric.RESIDENT_FILES.of(sample);
        double filesAndHeap = files + Metric.RESIDENT_HEAP.of(sample);
        double other = Metric.RESIDENT_OTHER.of(sample);
        addIfKnown(parts, time, files, filesAndHeap, filesAndHeap + other, other);
        addIfKnown(buffers, time, Metric.DIRECT_USED.of(sample), Metric.MAPPED_USED.of(sample));
        if (!Double.isNaN(Metric.NMT_HEAP.of(sample))) {
            double[] levels = Arrays.stream(Committed.values())
                    .mapToDouble(level -> level.categories.stream()
                            .mapToDouble(category -> category.metric().of(sample))
                            .sum())
                    .toArray();
            for (int level = 1; level < levels.length; level++) {
                levels[level] += levels[level - 1];
            }
            committed.add(time, levels);
        }
    }

    private static void addIfKnown(Track<?> track, double time, double... values) {
        if (!Double.isNaN(values[0])) {
            track.add(time, values);
        }
    }

    void addGap() {
        for (Track<?> track : List.of(total, parts, buffers, committed)) {
            if (track.size() > 0) {
                track.add(Math.nextUp(track.lastTime()));
            }
        }
    }

    /** The time up to which every track that has rows can be drawn, or 0. A later row fills in the time since then. */
    public double completeUpTo() {
        return Stream.of(total, parts, buffers, committed)
                .mapToDouble(Track::lastTime)
                .filter(Double::isFinite)
                .min()
                .orElse(0);
    }

    public Track<Total> total() {
        return total;
    }

    public Track<Part> parts() {
        return parts;
    }

    public Track<Buffers> buffers() {
        return buffers;
    }

    public Track<Committed> committed() {
        return committed;
    }
}
