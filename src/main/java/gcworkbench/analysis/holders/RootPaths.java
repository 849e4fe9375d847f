package gcworkbench.analysis.holders;

import static gcworkbench.analysis.holders.Dominators.TOP;
import static gcworkbench.analysis.holders.Dominators.UNREACHABLE;

import gcworkbench.read.hprof.GcRoot;
import gcworkbench.read.hprof.HeapGraph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Chooses the GC roots, and finds each object's shortest path from one. Static fields and threads come first, then local
 * variables from the outermost method inwards, and then the JVM's other roots. A later root gets only what the earlier
 * ones do not lead to, and its edges into the rest are removed. Otherwise a thread that is in the middle of iterating
 * over a map would seem to share the map's entries with the field that leaks them.
 */
final class RootPaths {
    private final int[] parents;
    private final int[] roots;
    private final BitSet taken = new BitSet();
    private final Map<Integer, GcRoot> reasons = new HashMap<>();

    RootPaths(HeapGraph graph, Edges edges, RootClasses rootClasses) {
        parents = new int[graph.size()];
        Arrays.fill(parents, UNREACHABLE);
        int[] queue = new int[graph.size()];
        int[] classes = rootClasses.objects();
        List<GcRoot> all = graph.roots().stream()
                .sorted(Comparator.comparing(GcRoot::kind).thenComparing(GcRoot::depth, Comparator.reverseOrder()))
                .toList();
        int[] threads = all.stream()
                .filter(root -> root.kind() == GcRoot.Kind.THREAD)
                .mapToInt(GcRoot::object)
                .distinct()
                .toArray();
        Arrays.stream(threads).forEach(thread -> parents[thread] = TOP);
        search(edges, classes, queue);
        search(edges, threads, queue);
        for (int object = 0; object < parents.length; object++) {
            taken.set(object, parents[object] != UNREACHABLE);
        }
        for (GcRoot root : all) {
            if (parents[root.object()] == UNREACHABLE) {
                Arrays.stream(queue, 0, search(edges, new int[] {root.object()}, queue))
                        .forEach(taken::set);
                reasons.put(root.object(), root);
            } else if (root.kind() == GcRoot.Kind.THREAD) {
                reasons.put(root.object(), root);
            }
        }
        roots = IntStream.concat(
                        Arrays.stream(classes), reasons.keySet().stream().mapToInt(Integer::intValue))
                .toArray();
    }

    /** Returns how many objects it has reached, which it leaves in the queue. */
    private int search(Edges edges, int[] starts, int[] queue) {
        int end = 0;
        for (int start : starts) {
            parents[start] = TOP;
            queue[end++] = start;
        }
        for (int next = 0; next < end; next++) {
            int from = queue[next];
            for (int edge = edges.start(from); edge < edges.end(from); edge++) {
                int to = edges.target(edge);
                if (parents[to] == UNREACHABLE) {
                    parents[to] = from;
                    queue[end++] = to;
                } else if (taken.get(to)) {
                    edges.remove(from, edge);
                }
            }
        }
        return end;
    }

    int[] roots() {
        return roots;
    }

    /** The object before this one on its path, or else {@link Dominators#TOP} or {@link Dominators#UNREACHABLE}. */
    int parent(int object) {
        return parents[object];
    }

    /** Empty for a class that cannot be unloaded, and for an object that is no root. */
    Optional<GcRoot> reason(int object) {
        return Optional.ofNullable(reasons.get(object));
    }
}
