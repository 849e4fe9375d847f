package gcworkbench.analysis.holders;

import static gcworkbench.read.hprof.HeapGraph.NONE;
import static java.util.stream.Collectors.toSet;

import gcworkbench.read.hprof.HeapClass;
import gcworkbench.read.hprof.HeapGraph;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Set;

/** The classes that cannot be unloaded: those of the JDK's own loaders, and of any loader whose code a thread is running. */
final class RootClasses {
    private final HeapGraph graph;
    private final BitSet roots = new BitSet();
    private final BitSet ofJdk = new BitSet();

    RootClasses(HeapGraph graph) {
        this.graph = graph;
        Set<Integer> running =
                graph.runningClasses().map(graph::loaderOf).boxed().collect(toSet());
        for (HeapClass type : graph.classes()) {
            int loader = graph.classObject(type) == NONE ? NONE : graph.loaderOf(graph.classObject(type));
            boolean isBuiltIn = loader == NONE || graph.classOf(loader).isBuiltInLoader();
            roots.set(type.number(), isBuiltIn || running.contains(loader));
            ofJdk.set(
                    type.number(),
                    loader == NONE || (isBuiltIn && !graph.classOf(loader).isApplicationLoader()));
        }
    }

    boolean contains(HeapClass type) {
        return roots.get(type.number());
    }

    boolean isOfJdk(HeapClass type) {
        return ofJdk.get(type.number());
    }

    /** The program's come first, so that of two paths of equal length the one from its own code is found. */
    int[] objects() {
        return graph.classes().stream()
                .filter(this::contains)
                .sorted(Comparator.comparing(this::isOfJdk).thenComparing(HeapClass::name))
                .mapToInt(graph::classObject)
                .filter(object -> object != NONE)
                .toArray();
    }
}
