package gcworkbench.analysis.holders;

import gcworkbench.read.hprof.HeapClass;
import gcworkbench.read.hprof.HeapGraph;

/** A dump's graph, with its paths and its dominators, and the kinds of object that the search for holders tells apart. */
record AnalysedHeap(HeapGraph graph, Edges edges, RootClasses rootClasses, RootPaths paths, DominatorTree tree) {
    private static final int FEW_INSTANCES = 8;
    private static final String THREAD_LOCAL_MAP = "java.lang.ThreadLocal$ThreadLocalMap";
    private static final String THREAD_LOCAL_ENTRY = THREAD_LOCAL_MAP + "$Entry";

    /** Whether the object is a part of the program's structure, such as a service, rather than one of its many data. */
    boolean isComponent(int object) {
        HeapClass type = graph.classOf(object);
        return graph.instances(type) <= FEW_INSTANCES
                && !rootClasses.isOfJdk(type)
                && !type.isArray()
                && !type.isLoader();
    }

    /** Whether its instances are collections or their inner parts, which say nothing of what is kept in them. */
    static boolean isContainer(HeapClass type) {
        return type.isObjectArray()
                || type.name().startsWith("java.lang.ref.")
                || type.name().startsWith(THREAD_LOCAL_MAP)
                || type.name()
                        .matches(".*\\.[^.]*(Map|Set|List|Queue|Deque|Cache|Table)[^.]*\\$.*(Node|Entry|Segment|Bin)")
                || type.name()
                        .matches(
                                "java\\.util\\.(concurrent\\.(atomic\\.)?)?[^.]*"
                                        + "(Map|Set|List|Queue|Deque|Vector|Stack|Hashtable|Properties|Collection|Reference|Optional)[^.]*");
    }

    /** Whether it is a thread's map of ThreadLocal values, that map's table, or an entry. */
    boolean isThreadLocalMapPart(int object) {
        return graph.classOf(object).name().startsWith(THREAD_LOCAL_MAP);
    }

    boolean isThreadLocalEntry(int object) {
        return graph.classOf(object).name().equals(THREAD_LOCAL_ENTRY);
    }

    /** How one object refers to the next on a path, as source code would put it. */
    String reference(int from, int to) {
        if (graph.classOf(from).isArray()) {
            return graph.classObject(graph.classOf(from)) == to ? "its class" : "[ ]";
        } else if (!graph.isClass(from)) {
            return graph.fieldBetween(from, to).orElse("its class");
        }
        return graph.fieldBetween(from, to)
                .map(field -> field.startsWith("<") ? "its constants" : "static " + field)
                .orElseGet(() -> graph.loaderOf(from) == to
                        ? "its class loader"
                        : graph.isClass(to) ? "its superclass" : "its protection domain");
    }
}
