package gcworkbench.analysis.holders;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DominatorsTest {
    /** By definition, a vertex retains whatever can no longer be reached without it. */
    @Test
    void randomGraphsAgreeWithRemovingEachVertexInTurn() {
        for (int seed = 0; seed < 1500; seed++) {
            Random random = new Random(seed);
            int size = 1 + random.nextInt(70);
            Edges edges = randomGraph(random, size);
            int[] roots = random.ints(1 + random.nextInt(3), 0, size).toArray();
            DominatorTree tree = new DominatorTree(Dominators.of(edges, roots), size, vertex -> 1L + vertex);
            BitSet reachable = reachableWithout(edges, roots, -1);
            for (int vertex = 0; vertex < size; vertex++) {
                BitSet lost = (BitSet) reachable.clone();
                lost.andNot(reachableWithout(edges, roots, vertex));
                BitSet below = new BitSet();
                if (tree.isReachable(vertex)) {
                    tree.walk(vertex, below::set, left -> {});
                }
                assertThat(below).as("seed %d, vertex %d", seed, vertex).isEqualTo(lost);
                assertThat(tree.retained(vertex)).isEqualTo(lost.stream().sum() + lost.cardinality());
            }
        }
    }

    /** Half of the graphs have mostly short edges, which make deep trees and nested loops. */
    private static Edges randomGraph(Random random, int size) {
        Edges edges = new Edges(size, 0);
        int mostEdges = 2 + random.nextInt(3);
        boolean isLocal = random.nextBoolean();
        for (int from = 0; from < size; from++) {
            for (int left = random.nextInt(mostEdges) + (isLocal ? 1 : 0); left > 0; left--) {
                edges.add(
                        isLocal && random.nextInt(10) > 0
                                ? Math.floorMod(from + random.nextInt(6) - 2, size)
                                : random.nextInt(size));
            }
            edges.endVertex(from);
        }
        return edges;
    }

    private static BitSet reachableWithout(Edges edges, int[] roots, int removed) {
        BitSet seen = new BitSet();
        Deque<Integer> next = new ArrayDeque<>(IntStream.of(roots).boxed().toList());
        while (!next.isEmpty()) {
            int vertex = next.pop();
            if (vertex != removed && !seen.get(vertex)) {
                seen.set(vertex);
                IntStream.range(edges.start(vertex), edges.end(vertex)).forEach(edge -> next.push(edges.target(edge)));
            }
        }
        return seen;
    }

    @Test
    void aLongListWhoseEndLeadsBackNeedsNoStack() {
        int size = 2_000_000;
        Edges edges = new Edges(size, size);
        for (int vertex = 0; vertex < size; vertex++) {
            edges.add(vertex + 1 < size ? vertex + 1 : 1);
            edges.endVertex(vertex);
        }
        DominatorTree tree = new DominatorTree(Dominators.of(edges, new int[] {0}), size, vertex -> 16);
        assertThat(tree.retained(1)).isEqualTo(16L * (size - 1));
        assertThat(tree.dominator(size - 1)).isEqualTo(size - 2);
    }
}
