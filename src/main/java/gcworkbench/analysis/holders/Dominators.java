package gcworkbench.analysis.holders;

import java.util.Arrays;

/**
 * Finds immediate dominators by the Semi-NCA algorithm of Georgiadis and Tarjan, with no recursion. Within this class,
 * vertices go by their depth-first numbers, and 0 is a vertex above all roots.
 */
final class Dominators {
    /** The dominator of a root, and of whatever several roots lead to. */
    static final int TOP = -1;

    static final int UNREACHABLE = -2;

    private final Edges edges;
    private final int[] vertexOf;
    private final int[] parent;
    private final int[] semi;
    private int count = 1;

    private Dominators(Edges edges) {
        this.edges = edges;
        vertexOf = new int[edges.vertices() + 1];
        parent = new int[vertexOf.length];
        semi = new int[vertexOf.length];
    }

    /** Returns each vertex's immediate dominator. */
    static int[] of(Edges edges, int[] roots) {
        return new Dominators(edges).find(roots);
    }

    private int[] find(int[] roots) {
        int[] numberOf = new int[vertexOf.length];
        for (int root : roots) {
            search(root, numberOf);
        }
        System.arraycopy(parent, 0, semi, 0, count);
        for (int root : roots) {
            semi[numberOf[root]] = 0;
        }
        int[] starts = new int[count + 1];
        int[] predecessors = laterPredecessors(numberOf, starts);
        // The numbers are no longer needed, and their array is large.
        findSemidominators(starts, predecessors, numberOf);
        int[] dominator = parent;
        for (int vertex = 1; vertex < count; vertex++) {
            while (dominator[vertex] > semi[vertex]) {
                dominator[vertex] = dominator[dominator[vertex]];
            }
        }
        int[] result = numberOf;
        Arrays.fill(result, UNREACHABLE);
        vertexOf[0] = TOP;
        for (int vertex = 1; vertex < count; vertex++) {
            result[vertexOf[vertex]] = vertexOf[dominator[vertex]];
        }
        return result;
    }

    /** The parents serve as the stack, and {@code semi} holds each vertex's next edge meanwhile. */
    private void search(int root, int[] numberOf) {
        int current = numberOf[root] == 0 ? visit(root, 0, numberOf) : 0;
        while (current != 0) {
            if (semi[current] == edges.end(vertexOf[current])) {
                current = parent[current];
            } else {
                int target = edges.target(semi[current]++);
                current = numberOf[target] == 0 ? visit(target, current, numberOf) : current;
            }
        }
    }

    private int visit(int vertex, int from, int[] numberOf) {
        numberOf[vertex] = count;
        vertexOf[count] = vertex;
        parent[count] = from;
        semi[count] = edges.start(vertex);
        return count++;
    }

    /** An edge from an earlier vertex bounds the semidominator at once, so only the others need to be kept. */
    private int[] laterPredecessors(int[] numberOf, int[] starts) {
        for (int from = 1; from < count; from++) {
            for (int edge = edges.start(vertexOf[from]); edge < edges.end(vertexOf[from]); edge++) {
                int to = numberOf[edges.target(edge)];
                semi[to] = Math.min(semi[to], from);
                starts[to] += from > to && semi[to] != 0 ? 1 : 0;
            }
        }
        for (int vertex = 1; vertex <= count; vertex++) {
            starts[vertex] += starts[vertex - 1];
        }
        int[] predecessors = new int[starts[count]];
        for (int from = 1; from < count; from++) {
            for (int edge = edges.start(vertexOf[from]); edge < edges.end(vertexOf[from]); edge++) {
                int to = numberOf[edges.target(edge)];
                if (from > to && semi[to] != 0) {
                    predecessors[--starts[to]] = from;
                }
            }
        }
        return predecessors;
    }

    private void findSemidominators(int[] starts, int[] predecessors, int[] least) {
        int[] ancestor = Arrays.copyOf(parent, count);
        for (int vertex = count - 1; vertex > 0; vertex--) {
            for (int index = starts[vertex]; index < starts[vertex + 1]; index++) {
                semi[vertex] = Math.min(semi[vertex], leastAbove(predecessors[index], vertex, ancestor, least));
            }
            least[vertex] = semi[vertex];
        }
    }

    /**
     * The least semidominator from a vertex up to the last of its ancestors that is later than {@code limit}. It
     * compresses that path, which it reverses on the way up so as to find the way down.
     */
    private static int leastAbove(int start, int limit, int[] ancestor, int[] least) {
        int below = 0;
        int vertex = start;
        while (ancestor[vertex] > limit) {
            int above = ancestor[vertex];
            ancestor[vertex] = below;
            below = vertex;
            vertex = above;
        }
        while (below != 0) {
            int next = ancestor[below];
            ancestor[below] = ancestor[vertex];
            least[below] = Math.min(least[below], least[vertex]);
            vertex = below;
            below = next;
        }
        return least[start];
    }
}
