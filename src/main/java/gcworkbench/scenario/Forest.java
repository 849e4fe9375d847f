package gcworkbench.scenario;

import static java.util.Objects.requireNonNull;

import gcworkbench.workload.Gate;
import gcworkbench.workload.Report;
import gcworkbench.workload.Unit;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The live data of {@link GcOld}: a ring of perfect binary trees, and a cursor that moves round it. */
final class Forest {
    static final int HEIGHT = 14;
    static final int TREE_NODES = nodes(HEIGHT);
    static final int NOMINAL_NODE_BYTES = 20;
    static final int TREE_BYTES = TREE_NODES * NOMINAL_NODE_BYTES;

    private static final int SMALLEST_GRAFT_BUDGET = 1000;
    private static final int BATCH_HEIGHT = 10;
    private static final int SWAPS_PER_BATCH = 256;

    /** A leaf has height 1. */
    static final class Node {
        final int height;

        @Nullable
        Node left;

        @Nullable
        Node right;

        Node(int height, @Nullable Node left, @Nullable Node right) {
            this.height = height;
            this.left = left;
            this.right = right;
        }

        Node child(boolean onLeft) {
            return requireNonNull(onLeft ? left : right);
        }

        void setChild(boolean onLeft, Node child) {
            if (onLeft) {
                left = child;
            } else {
                right = child;
            }
        }
    }

    private final Node[] trees;
    private final Gate gate;
    private final SplittableRandom random = new SplittableRandom(0);
    private int cursor;
    private long renewedBytes;
    private long mutations;

    Forest(int size, Gate gate) {
        trees = new Node[size];
        this.gate = gate;
    }

    private static int nodes(int height) {
        return (1 << height) - 1;
    }

    void plant(double workPerTree) {
        for (int index = 0; index < trees.length; index++) {
            trees[index] = grow(HEIGHT);
            gate.advance(workPerTree);
        }
    }

    Node grow(int height) {
        if (height == BATCH_HEIGHT) {
            gate.advance(0);
        }
        return height == 1 ? new Node(1, null, null) : new Node(height, grow(height - 1), grow(height - 1));
    }

    /** Spends so many nominal bytes on new trees and subtrees, and returns the number of grafts. */
    int renew(long budget) {
        long rest = budget;
        for (; rest >= TREE_BYTES; rest -= TREE_BYTES) {
            trees[next()] = grow(HEIGHT);
        }
        int grafts = 0;
        for (; rest >= SMALLEST_GRAFT_BUDGET; grafts++) {
            int height = 63 - Long.numberOfLeadingZeros(rest / NOMINAL_NODE_BYTES + 1);
            graft(trees[next()], grow(height));
            rest -= (long) nodes(height) * NOMINAL_NODE_BYTES;
        }
        renewedBytes += budget - rest;
        mutations += grafts;
        return grafts;
    }

    private int next() {
        int index = cursor;
        cursor = (cursor + 1) % trees.length;
        return index;
    }

    private static void graft(Node tree, Node graft) {
        Node parent = tree;
        boolean onLeft = graft.height % 2 == 0;
        while (parent.height > graft.height + 1) {
            parent = parent.child(onLeft);
            onLeft = !onLeft;
        }
        parent.setChild(onLeft, graft);
    }

    void swap(long swaps) {
        for (long done = 1; done <= swaps; done++) {
            Node first = trees[random.nextInt(trees.length)];
            Node second = trees[random.nextInt(trees.length)];
            int path = random.nextInt();
            for (int depth = random.nextInt(HEIGHT); depth > 0; depth--, path >>= 1) {
                first = first.child((path & 1) == 0);
                second = second.child((path & 1) == 0);
            }
            // At the greatest depth both are leaves, and exchange two nulls.
            Node moved;
            if ((path & 1) == 0) {
                moved = first.left;
                first.left = second.left;
                second.left = moved;
            } else {
                moved = first.right;
                first.right = second.right;
                second.right = moved;
            }
            mutations += 2;
            if (done % SWAPS_PER_BATCH == 0) {
                gate.advance(0);
            }
        }
    }

    long renewedBytes() {
        return renewedBytes;
    }

    long mutations() {
        return mutations;
    }

    /** Walks every tree, and reports what is really there. */
    void survey(Report report) {
        long nodes = 0;
        int perfect = 0;
        for (Node tree : trees) {
            nodes += count(tree);
            perfect += isPerfect(tree, HEIGHT) ? 1 : 0;
            gate.advance(0);
        }
        report.figure("liveNodes", "Live nodes", (double) nodes, Unit.COUNT);
        report.figure("perfectTrees", "Perfect trees", perfect, Unit.COUNT);
    }

    private static int count(@Nullable Node node) {
        return node == null ? 0 : 1 + count(node.left) + count(node.right);
    }

    static boolean isPerfect(@Nullable Node node, int height) {
        if (node == null) {
            return height == 0;
        }
        return node.height == height && isPerfect(node.left, height - 1) && isPerfect(node.right, height - 1);
    }
}
