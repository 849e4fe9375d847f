package gcworkbench.read.hprof;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The size that each object had in the JVM. A dump does not state the JVM's object layout, so this takes the layout that
 * best explains the distances between the addresses of neighbouring objects.
 */
public final class ObjectSizes {
    private static final int SAMPLES_PER_CLASS = 50;
    private static final int LARGEST_ALIGNMENT = 256;
    /** HotSpot adds fields of its own to a class object, which the dump does not list. */
    private static final int HIDDEN_CLASS_BYTES = 36;

    /** @param fillsGaps whether fields go into the gaps that a superclass leaves, as they do since JDK 15 */
    private record Layout(int header, int arrayHeader, int reference, boolean fillsGaps, int alignment) {
        long instanceBytes(HeapClass type) {
            return align(fieldsEnd(type), alignment);
        }

        private long fieldsEnd(HeapClass type) {
            HeapClass superclass = type.superclass();
            long start = superclass == null ? header : fieldsEnd(superclass);
            long wide = 0;
            long narrow = 0;
            for (HeapClass.Field field : type.declaredFields()) {
                int bytes = field.type().bytes(reference);
                wide += bytes == Long.BYTES ? bytes : 0;
                narrow += bytes == Long.BYTES ? 0 : bytes;
            }
            if (fillsGaps) {
                return start + wide + narrow;
            }
            long gap = wide > 0 ? align(start, Long.BYTES) - start : 0;
            return align(start + wide + Math.max(gap, narrow), reference);
        }

        long arrayBytes(ValueType element, long length) {
            int bytes = element.bytes(reference);
            return align(align(arrayHeader, bytes) + length * bytes, alignment);
        }
    }

    private final HeapGraph graph;
    private final Layout layout;
    private final long[] instanceBytes;

    public ObjectSizes(HeapGraph graph) {
        this.graph = graph;
        List<Integer> samples = samples();
        layout = layouts().stream()
                .map(candidate -> new Fit(candidate, score(candidate, samples)))
                .max(Comparator.comparingLong(Fit::score))
                .orElseThrow()
                .layout();
        instanceBytes =
                graph.classes().stream().mapToLong(layout::instanceBytes).toArray();
    }

    private record Fit(Layout layout, long score) {}

    /** The usual one is first, and so wins a tie. */
    private List<Layout> layouts() {
        int alignment = (int) Math.min(graph.index().addresses().alignment(), LARGEST_ALIGNMENT);
        int[][] headers = {{12, 16}, {8, 12}, {16, 24}, {16, 20}};
        List<Layout> layouts = new ArrayList<>();
        for (int[] header : headers) {
            for (int reference = Integer.BYTES;
                    reference <= graph.index().file().idSize();
                    reference *= 2) {
                layouts.add(new Layout(header[0], header[1], reference, true, alignment));
                layouts.add(new Layout(header[0], header[1], reference, false, alignment));
            }
        }
        return layouts;
    }

    private List<Integer> samples() {
        int[] taken = new int[graph.classes().size()];
        List<Integer> samples = new ArrayList<>();
        for (int object = 0; object + 1 < graph.size() && samples.size() < 1000 * SAMPLES_PER_CLASS; object++) {
            if (taken[graph.classOf(object).number()]++ < SAMPLES_PER_CLASS && !graph.isClass(object)) {
                samples.add(object);
            }
        }
        return samples;
    }

    /** Garbage may lie between two objects, but they cannot overlap. */
    private long score(Layout candidate, List<Integer> samples) {
        long[] sizes = new long[graph.classes().size()];
        long score = 0;
        for (int object : samples) {
            HeapClass type = graph.classOf(object);
            ValueType element = type.elementType();
            if (sizes[type.number()] == 0) {
                sizes[type.number()] = candidate.instanceBytes(type);
            }
            long size =
                    element == null ? sizes[type.number()] : candidate.arrayBytes(element, graph.arrayLength(object));
            long distance = graph.address(object + 1) - graph.address(object);
            score += distance == size ? 1 : distance > 0 && distance < size ? -10 : 0;
        }
        return score;
    }

    public long of(int object) {
        HeapClass type = graph.classOf(object);
        ValueType element = type.elementType();
        if (element != null) {
            return layout.arrayBytes(element, graph.arrayLength(object));
        }
        return graph.isClass(object) ? classBytes(object) : instanceBytes[type.number()];
    }

    private long classBytes(int object) {
        long statics = graph.classRecord(object).statics().stream()
                .filter(field -> !graph.index().text(field.nameId()).startsWith("<"))
                .mapToLong(field -> field.type().bytes(layout.reference()))
                .sum();
        return align(instanceBytes[graph.classOf(object).number()] + HIDDEN_CLASS_BYTES + statics, layout.alignment());
    }

    public int headerBytes() {
        return layout.header();
    }

    public int referenceBytes() {
        return layout.reference();
    }

    private static long align(long bytes, int unit) {
        return (bytes + unit - 1) & -unit;
    }
}
