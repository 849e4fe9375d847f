package gcworkbench.analysis.holders;

import static gcworkbench.analysis.holders.Dominators.TOP;
import static gcworkbench.read.hprof.HeapGraph.NONE;

import gcworkbench.model.dump.Holder;
import gcworkbench.model.dump.Holder.Step;
import gcworkbench.read.hprof.GcRoot;
import gcworkbench.read.hprof.HeapGraph;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.List;

/** Puts into words the path from a GC root, through a holder, to what the holder is full of. */
final class HolderPaths {
    /** Of a longer path, so many steps are shown at each end. */
    private static final int STEPS_AT_AN_END = 7;

    private final AnalysedHeap heap;
    private final HeapGraph graph;

    HolderPaths(AnalysedHeap heap) {
        this.heap = heap;
        graph = heap.graph();
    }

    Holder describe(HolderSearch.Group group, Contents contents) {
        List<Contents.Node> line = contents.mainLine();
        Contents.Node head = line.get(0);
        int holder =
                graph.classOf(group.largest()).name().equals(head.type().name()) ? group.largest() : head.example();
        int length = 1;
        int root = holder;
        for (; heap.paths().parent(root) != TOP; root = heap.paths().parent(root)) {
            length++;
        }
        GcRoot reason = heap.paths().reason(root).orElse(null);
        boolean isLocal = reason != null && reason.kind() == GcRoot.Kind.LOCAL_VARIABLE;
        List<Step> steps = new ArrayList<>();
        int object = holder;
        for (int place = 0; place < length; place++, object = heap.paths().parent(object)) {
            if (place == 0) {
                steps.add(new Step(referenceTo(object), words(object, head.count()), head.bytes(), true));
            } else if (place < STEPS_AT_AN_END || place >= length - STEPS_AT_AN_END) {
                long bytes = object == root && !isLocal ? 0 : heap.tree().retained(object);
                steps.add(0, new Step(referenceTo(object), words(object, 1), bytes, false));
            } else if (place == STEPS_AT_AN_END) {
                steps.add(0, new Step("...", Unit.number(length - 2 * STEPS_AT_AN_END) + " more", 0, false));
            }
        }
        if (isLocal) {
            steps.add(0, new Step("a GC root while it runs", "Thread", 0, false));
        }
        for (Contents.Node node : line.subList(1, line.size())) {
            steps.add(new Step(node.reference(), words(node.example(), node.count()), node.bytes(), false));
        }
        int thread = reason == null ? NONE : reason.kind() == GcRoot.Kind.THREAD ? root : reason.thread();
        return new Holder(
                group.place().id(),
                group.place().name(),
                contents.description(),
                group.bytes(),
                contents.classLoaders(),
                thread == NONE ? "" : graph.threadName(thread).orElse(""),
                steps,
                contents.parts());
    }

    private String referenceTo(int object) {
        int parent = heap.paths().parent(object);
        return parent != TOP
                ? heap.reference(parent, object)
                : heap.paths().reason(object).map(HolderPaths::whyRoot).orElseGet(() -> whyClassIsRoot(object));
    }

    private static String whyRoot(GcRoot root) {
        return switch (root.kind()) {
            case THREAD -> "a GC root while it runs";
            case LOCAL_VARIABLE ->
                "local variable"
                        + root.frame()
                                .map(frame -> " in " + frame.className() + "." + frame.method()
                                        + (frame.line() > 0 ? ", line " + frame.line() : ""))
                                .orElse("");
            case JNI_GLOBAL -> "a GC root, since native code has a global reference to it";
            case OTHER -> "a GC root of the JVM's own";
        };
    }

    private String whyClassIsRoot(int classObject) {
        int loader = graph.loaderOf(classObject);
        return loader == NONE || graph.classOf(loader).isBuiltInLoader()
                ? "a GC root, through its class loader"
                : "a GC root while a thread runs code of its "
                        + graph.classOf(loader).simpleName();
    }

    private String words(int object, long count) {
        String name = graph.classOf(object).name();
        if (graph.classOf(object).isLoader()) {
            name = "class loader " + name;
        }
        if (count > 1) {
            return Unit.number((double) count) + " × " + name;
        } else if (graph.isClass(object)) {
            return "class " + graph.asClass(object).name();
        } else if (name.equals("java.lang.Thread")) {
            return "Thread";
        }
        return graph.classOf(object).isArray()
                ? name.replaceFirst("\\[", "[" + Unit.number((double) graph.arrayLength(object)))
                : name;
    }
}
