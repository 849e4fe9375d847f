package gcworkbench.analysis.holders;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.toMap;

import gcworkbench.model.dump.HeapSummary;
import gcworkbench.model.dump.HeapSummary.ClassTotal;
import gcworkbench.model.dump.Holder;
import gcworkbench.read.hprof.DumpIndex;
import gcworkbench.read.hprof.HeapClass;
import gcworkbench.read.hprof.HeapGraph;
import gcworkbench.read.hprof.ObjectSizes;
import gcworkbench.read.input.Progress;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The steps from a dump's index to its summary. It takes much memory, and so runs in the helper JVM. */
final class HeapAnalysis {
    private static final int MOST_HOLDERS = 20;
    private static final int MOST_CANDIDATES = 300;
    private static final int MOST_CLASSES = 150;
    /** Smaller holders are listed only to make up the first few. */
    private static final double SMALLEST_SHARE = 0.002;

    private static final int FEWEST_HOLDERS = 3;

    private HeapAnalysis() {}

    /** The heap that the analysis takes: the arrays with an element for each object or reference, and a margin. */
    static long heapNeed(DumpIndex.Counts counts) {
        long backReferences = Math.max(0, counts.references() - 3 * counts.objects());
        return 46 * counts.objects()
                + Integer.BYTES * (counts.references() + backReferences)
                + counts.indexBytes()
                + 40 * Unit.MIB;
    }

    static HeapSummary summarise(DumpIndex index, Instant taken, Progress progress) throws IOException {
        HeapGraph graph = new HeapGraph(index, fraction -> progress.reached(0.2 * fraction));
        ObjectSizes sizes = new ObjectSizes(graph);
        RootClasses rootClasses = new RootClasses(graph);
        int expectedEdges =
                (int) index.counts().references() + 16 * graph.classes().size();
        Edges edges = Edges.of(graph, rootClasses, expectedEdges, fraction -> progress.reached(0.2 + 0.25 * fraction));
        RootPaths paths = new RootPaths(graph, edges, rootClasses);
        progress.reached(0.5);
        int[] dominators = Dominators.of(edges, paths.roots());
        progress.reached(0.65);
        DominatorTree tree = new DominatorTree(dominators, graph.size(), sizes::of);
        AnalysedHeap heap = new AnalysedHeap(graph, edges, rootClasses, paths, tree);
        progress.reached(0.75);
        List<ClassTotal> classes = classTotals(heap, sizes);
        progress.reached(0.85);
        HolderSearch search = new HolderSearch(heap);
        return new HeapSummary(
                taken,
                classes.stream().mapToLong(ClassTotal::count).sum(),
                tree.retained(Dominators.TOP),
                IntStream.range(0, graph.size())
                        .filter(object -> !tree.isReachable(object))
                        .mapToLong(sizes::of)
                        .sum(),
                sizes.headerBytes(),
                sizes.referenceBytes(),
                holders(heap, search.groups()),
                largest(classes),
                search.sizes().entrySet().stream()
                        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                        .limit(MOST_CANDIDATES)
                        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** The largest, and the one with the most class loaders, whose weight is in metaspace and so not in the dump. */
    private static List<Holder> holders(AnalysedHeap heap, List<HolderSearch.Group> groups) {
        HolderPaths paths = new HolderPaths(heap);
        List<Holder> candidates = groups.stream()
                .limit(MOST_CANDIDATES)
                .map(group -> paths.describe(group, new Contents(heap, group)))
                .toList();
        double smallest = SMALLEST_SHARE * (double) heap.tree().retained(Dominators.TOP);
        return Stream.concat(
                        IntStream.range(0, Math.min(MOST_HOLDERS, candidates.size()))
                                .filter(rank -> rank < FEWEST_HOLDERS
                                        || (double) candidates.get(rank).retainedBytes() >= smallest)
                                .mapToObj(candidates::get),
                        candidates.stream()
                                .filter(holder -> holder.classLoaders() > 1)
                                .max(comparingInt(Holder::classLoaders))
                                .stream())
                .distinct()
                .toList();
    }

    /** A class retains what its instances do. An instance that another of them retains is counted once. */
    private static List<ClassTotal> classTotals(AnalysedHeap heap, ObjectSizes sizes) {
        HeapGraph graph = heap.graph();
        Map<String, Integer> rows = new HashMap<>();
        int[] rowOf = graph.classes().stream()
                .map(HeapClass::name)
                .mapToInt(name -> rows.computeIfAbsent(name, absent -> rows.size()))
                .toArray();
        long[] count = new long[rows.size()];
        long[] shallow = new long[rows.size()];
        long[] retained = new long[rows.size()];
        int[] open = new int[rows.size()];
        heap.tree()
                .walkAll(
                        object -> {
                            int row = rowOf[graph.classOf(object).number()];
                            count[row]++;
                            shallow[row] += sizes.of(object);
                            retained[row] += open[row]++ == 0 ? heap.tree().retained(object) : 0;
                        },
                        object -> open[rowOf[graph.classOf(object).number()]]--);
        List<ClassTotal> totals = new ArrayList<>();
        rows.forEach((name, row) -> totals.add(new ClassTotal(name, count[row], shallow[row], retained[row])));
        totals.removeIf(total -> total.count() == 0);
        return totals;
    }

    private static List<ClassTotal> largest(List<ClassTotal> all) {
        return Stream.of(comparingLong(ClassTotal::shallowBytes), comparingLong(ClassTotal::retainedBytes))
                .flatMap(order -> all.stream().sorted(order.reversed()).limit(MOST_CLASSES))
                .distinct()
                .sorted(comparingLong(ClassTotal::shallowBytes).reversed().thenComparing(ClassTotal::name))
                .toList();
    }
}
