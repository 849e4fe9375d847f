package gcworkbench.analysis.holders;

import static gcworkbench.analysis.holders.Dominators.TOP;
import static gcworkbench.read.hprof.HeapGraph.NONE;

import gcworkbench.read.hprof.GcRoot;
import gcworkbench.read.hprof.HeapClass;
import gcworkbench.read.hprof.HeapGraph;
import java.util.Arrays;
import java.util.Optional;

/**
 * Names where in a program an object is kept. An object's anchor is the last object on its path that source code has a
 * name for: a root, or the value of a static field, of a component's field or of a ThreadLocal.
 */
final class Places {
    private static final int LONGEST_FIELD_CHAIN = 3;

    /** The id is the name with the classes' packages. */
    record Place(String id, String name) {
        static Place of(String before, String className, String after) {
            return new Place(
                    before + className + after, before + className.substring(className.lastIndexOf('.') + 1) + after);
        }

        Place between(String before, String after) {
            return new Place(before + id + after, before + name + after);
        }
    }

    private final AnalysedHeap heap;
    private final HeapGraph graph;
    private final RootPaths paths;
    private final int[] anchors;

    Places(AnalysedHeap heap) {
        this.heap = heap;
        graph = heap.graph();
        paths = heap.paths();
        anchors = new int[graph.size()];
        Arrays.fill(anchors, NONE);
    }

    /** For a reachable object. */
    int anchorOf(int object) {
        int known = object;
        while (anchors[known] == NONE && !isAnchor(known)) {
            known = paths.parent(known);
        }
        int anchor = anchors[known] == NONE ? known : anchors[known];
        for (int step = object; step != known; step = paths.parent(step)) {
            anchors[step] = anchor;
        }
        return anchor;
    }

    boolean isAnchor(int object) {
        int parent = paths.parent(object);
        if (parent == TOP) {
            return true;
        } else if (graph.isClass(object) || graph.classOf(parent).isArray()) {
            return false;
        }
        return graph.isClass(parent)
                ? graph.loaderOf(parent) != object || heap.rootClasses().contains(graph.asClass(parent))
                : heap.isComponent(parent)
                        || heap.isThreadLocalEntry(parent)
                        || graph.classOf(parent).isThread();
    }

    Place of(int object) {
        int anchor = anchorOf(object);
        int parent = paths.parent(anchor);
        HeapClass type = graph.classOf(anchor);
        if (type.isBuiltInLoader()) {
            return Place.of(type.isApplicationLoader() ? "Application" : "Platform", "", " class loader");
        } else if (parent == TOP) {
            return ofRoot(anchor);
        } else if (heap.isThreadLocalEntry(parent)) {
            return ofThreadLocal(graph.target(parent, "referent"), type);
        } else if (graph.isClass(parent) && graph.loaderOf(parent) == anchor) {
            return Place.of("Class loader ", type.name(), "");
        }
        return staticChain(anchor, LONGEST_FIELD_CHAIN)
                .orElseGet(() -> graph.isClass(parent)
                        ? Place.of("Class ", graph.asClass(parent).name(), "")
                        : Place.of("", graph.classOf(parent).name(), "." + heap.reference(parent, anchor)));
    }

    /** Such as "Shop.INSTANCE.orders", if a static field leads to the object within so many fields. */
    private Optional<Place> staticChain(int object, int fields) {
        int parent = paths.parent(object);
        if (parent < 0 || fields == 0) {
            return Optional.empty();
        }
        return graph.fieldBetween(parent, object)
                .filter(field -> !field.startsWith("<"))
                .flatMap(field -> graph.isClass(parent)
                        ? Optional.of(Place.of("", graph.asClass(parent).name(), "." + field))
                        : staticChain(parent, fields - 1).map(place -> place.between("", "." + field)));
    }

    private Place ofThreadLocal(int key, HeapClass value) {
        return (key == NONE ? Optional.<Place>empty() : staticChain(key, LONGEST_FIELD_CHAIN))
                .map(place -> place.between("ThreadLocal ", ""))
                .orElseGet(() -> Place.of("ThreadLocal with ", value.name(), ""));
    }

    private Place ofRoot(int root) {
        if (graph.isClass(root)) {
            return Place.of("Class ", graph.asClass(root).name(), "");
        }
        String type = graph.classOf(root).name();
        GcRoot reason = paths.reason(root).orElseThrow();
        return switch (reason.kind()) {
            case THREAD -> Place.of("Threads of class ", type, "");
            case LOCAL_VARIABLE -> {
                Place variable = Place.of("Local ", type, "");
                yield reason.frame()
                        .map(frame -> Place.of(" in ", frame.className(), "." + frame.method()))
                        .map(method -> new Place(variable.id() + method.id(), variable.name() + method.name()))
                        .orElse(variable);
            }
            case JNI_GLOBAL -> Place.of("Native code's ", type, "");
            case OTHER -> Place.of("The JVM's own ", type, "");
        };
    }
}
