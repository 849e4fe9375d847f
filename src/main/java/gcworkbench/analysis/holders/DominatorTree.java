package gcworkbench.analysis.holders;

import static gcworkbench.analysis.holders.Dominators.TOP;
import static gcworkbench.analysis.holders.Dominators.UNREACHABLE;
import static gcworkbench.read.hprof.HeapGraph.NONE;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Each object lies below the one without which it would be garbage. An object retains itself and all that lies below it. */
final class DominatorTree {
    private final int[] dominators;
    /** Indexed by the object plus one, which gives {@link Dominators#TOP} a place. */
    private final int[] firstChildren;

    private final int[] nextSiblings;
    private final long[] retained;

    DominatorTree(int[] dominators, int objects, IntToLongFunction shallowBytes) {
        this.dominators = dominators;
        firstChildren = new int[objects + 1];
        nextSiblings = new int[objects];
        retained = new long[objects + 1];
        Arrays.fill(firstChildren, NONE);
        for (int object = objects - 1; object >= 0; object--) {
            if (isReachable(object)) {
                nextSiblings[object] = firstChildren[dominators[object] + 1];
                firstChildren[dominators[object] + 1] = object;
                retained[object + 1] = shallowBytes.applyAsLong(object);
            }
        }
        walkAll(object -> {}, object -> retained[dominators[object] + 1] += retained[object + 1]);
    }

    boolean isReachable(int object) {
        return dominators[object] != UNREACHABLE;
    }

    int dominator(int object) {
        return dominators[object];
    }

    /** For {@link Dominators#TOP}, the size of all that is reachable. */
    long retained(int object) {
        return retained[object + 1];
    }

    IntStream children(int object) {
        return IntStream.iterate(firstChildren[object + 1], child -> child != NONE, child -> nextSiblings[child]);
    }

    /** {@code NONE} if it has no children. */
    int largestChild(int object) {
        return children(object)
                .reduce((first, second) -> retained(second) > retained(first) ? second : first)
                .orElse(NONE);
    }

    void walkAll(IntConsumer enter, IntConsumer leave) {
        children(TOP).forEach(child -> walk(child, enter, leave));
    }

    /** Depth first, and with no stack, since a linked list makes the tree millions deep. */
    void walk(int start, IntConsumer enter, IntConsumer leave) {
        int object = start;
        while (true) {
            enter.accept(object);
            if (firstChildren[object + 1] != NONE) {
                object = firstChildren[object + 1];
                continue;
            }
            leave.accept(object);
            while (object != start && nextSiblings[object] == NONE) {
                object = dominators[object];
                leave.accept(object);
            }
            if (object == start) {
                return;
            }
            object = nextSiblings[object];
        }
    }
}
