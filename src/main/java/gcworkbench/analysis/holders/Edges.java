package gcworkbench.analysis.holders;

import gcworkbench.read.hprof.HeapGraph;
import gcworkbench.read.input.Progress;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** A directed graph in two arrays: the edges that leave a vertex lie side by side. */
final class Edges {
    private final int[] starts;
    private int[] targets;
    private int count;

    Edges(int vertices, int expectedEdges) {
        starts = new int[vertices + 1];
        targets = new int[expectedEdges + 1];
    }

    /** An instance keeps its class alive. That edge is left out for the classes that are roots, which are most. */
    static Edges of(HeapGraph graph, RootClasses rootClasses, int expectedEdges, Progress progress) {
        Edges edges = new Edges(graph.size(), expectedEdges);
        IntConsumer add = edges::add;
        for (int object = 0; object < graph.size(); object++) {
            graph.forEachReference(object, add);
            if (!rootClasses.contains(graph.classOf(object))) {
                edges.add(graph.classObject(graph.classOf(object)));
            }
            edges.endVertex(object);
            if (object % (1 << 16) == 0) {
                progress.reached((double) object / graph.size());
            }
        }
        return edges;
    }

    /** Adds an edge from the first vertex that has not been ended. */
    void add(int target) {
        if (count == targets.length) {
            targets = Arrays.copyOf(targets, count + count / 4 + 1);
        }
        targets[count++] = target;
    }

    /** Makes it a loop, which has no effect on paths or dominators. */
    void remove(int from, int edge) {
        targets[edge] = from;
    }

    void endVertex(int vertex) {
        starts[vertex + 1] = count;
    }

    int vertices() {
        return starts.length - 1;
    }

    int start(int vertex) {
        return starts[vertex];
    }

    int end(int vertex) {
        return starts[vertex + 1];
    }

    int target(int edge) {
        return targets[edge];
    }
}
