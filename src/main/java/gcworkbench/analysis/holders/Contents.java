package gcworkbench.analysis.holders;

import gcworkbench.model.dump.Holder;
import gcworkbench.read.hprof.HeapClass;
import gcworkbench.read.hprof.HeapGraph;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a holder retains, as a small tree in which the objects of one class under one parent are a single node. An object
 * under another of its own class joins that one's node, so that a linked list is one node too.
 */
final class Contents {
    private static final int DEEPEST = 12;
    private static final int MOST_NODES = 50_000;
    private static final int MOST_PARTS = 8;
    private static final int FEW_OBJECTS = 8;
    /** A part is kept if it has at least this share of its holder. */
    private static final double SMALLEST_PART = 0.005;

    private static final int MOST_REFERENCE_NAMES = 3;
    private static final String INDIRECT = "(indirectly)";

    /** The objects of one class at one place in the tree. */
    static final class Node {
        private final HeapClass type;
        private final Map<String, Node> children = new HashMap<>(2);
        private final Set<String> references = new TreeSet<>();
        private final int example;
        private long count;
        private long bytes;

        private Node(HeapClass type, int example) {
            this.type = type;
            this.example = example;
        }

        String reference() {
            return String.join(", ", references);
        }

        HeapClass type() {
            return type;
        }

        int example() {
            return example;
        }

        long count() {
            return count;
        }

        long bytes() {
            return bytes;
        }
    }

    private final AnalysedHeap heap;
    private final HeapGraph graph;
    private final Map<String, Node> top = new HashMap<>();
    private final Node[] openNodes = new Node[DEEPEST];
    private final int[] openObjects = new int[DEEPEST];
    private final long bytes;
    private final boolean isOneObjectWithFields;
    private int depth;
    private int nodes;
    private int classLoaders;
    private String loaderName = "";

    Contents(AnalysedHeap heap, HolderSearch.Group group) {
        this.heap = heap;
        graph = heap.graph();
        bytes = group.bytes();
        isOneObjectWithFields = group.size() == 1 && !AnalysedHeap.isContainer(graph.classOf(group.largest()));
        group.members().forEach(member -> heap.tree().walk(member, this::enter, this::leave));
    }

    private void enter(int object) {
        HeapClass type = graph.classOf(object);
        // Before JDK 18, reflection makes a loader for each method that it calls often.
        if (type.isLoader() && !type.isBuiltInLoader() && !type.name().endsWith(".DelegatingClassLoader")) {
            classLoaders++;
            loaderName = type.simpleName();
        }
        if (depth > 0 && openNodes[depth - 1].type.equals(type)) {
            openNodes[depth - 1].count++;
        } else if (depth < DEEPEST) {
            open(object, type);
        }
    }

    private void open(int object, HeapClass type) {
        Map<String, Node> siblings = depth == 0 ? top : openNodes[depth - 1].children;
        // The fields of a single object are told apart, even where they are of one class.
        boolean byField = depth > 0 && (depth == 1 ? isOneObjectWithFields : heap.isComponent(openObjects[depth - 1]));
        String key = byField ? referenceTo(object) + type.name() : type.name();
        Node node = siblings.get(key);
        if (node == null) {
            node = new Node(type, object);
            if (nodes++ < MOST_NODES || (double) heap.tree().retained(object) > SMALLEST_PART * (double) bytes) {
                siblings.put(key, node);
            }
        }
        node.count++;
        node.bytes += heap.tree().retained(object);
        boolean isSampled = node.count < 8 || Long.bitCount(node.count) == 1;
        if (depth > 0 && isSampled && node.references.size() < MOST_REFERENCE_NAMES) {
            node.references.add(referenceTo(object));
        }
        if (node.references.size() > 1) {
            node.references.remove(INDIRECT);
        }
        openNodes[depth] = node;
        openObjects[depth++] = object;
    }

    private void leave(int object) {
        if (depth > 0 && openObjects[depth - 1] == object) {
            depth--;
        }
    }

    private String referenceTo(int object) {
        int dominator = heap.tree().dominator(object);
        return heap.paths().parent(object) == dominator ? heap.reference(dominator, object) : INDIRECT;
    }

    int classLoaders() {
        return classLoaders;
    }

    List<Holder.Part> parts() {
        return parts(top);
    }

    private List<Holder.Part> parts(Map<String, Node> level) {
        return largestFirst(level).stream()
                .limit(MOST_PARTS)
                .filter(node -> (double) node.bytes >= SMALLEST_PART * (double) bytes)
                .filter(node -> level.equals(top) || node.bytes >= heap.tree().retained(Dominators.TOP) / 5000)
                .map(node -> new Holder.Part(
                        node.reference(), node.type.name(), node.count, node.bytes, parts(node.children)))
                .toList();
    }

    private static List<Node> largestFirst(Map<String, Node> level) {
        return level.values().stream()
                .sorted(Comparator.comparingLong(Node::bytes).reversed().thenComparing(node -> node.type.name()))
                .toList();
    }

    /** From the holder, through its collections, to the class that it is full of. */
    List<Node> mainLine() {
        List<Node> line = new ArrayList<>(List.of(largestFirst(top).get(0)));
        for (Node node = line.get(0); !node.children.isEmpty() && leadsFurther(node); line.add(node)) {
            node = largestFirst(node.children).get(0);
        }
        return line;
    }

    /** A few objects lead further to what there is much of, unless that is only their bytes. */
    private boolean leadsFurther(Node node) {
        HeapClass next = largestFirst(node.children).get(0).type;
        boolean nextIsBytes = next.isArray() && !next.isObjectArray();
        return AnalysedHeap.isContainer(node.type)
                || (!node.type.isLoader() && node.count <= (nextIsBytes ? 1 : FEW_OBJECTS));
    }

    /** Such as "HashMap with 1,204 AuditEntry". */
    String description() {
        List<Node> line = mainLine();
        Node first = line.get(0);
        Node last = line.get(line.size() - 1);
        String text = counted(first) + (line.size() == 1 ? "" : " with " + counted(last));
        return classLoaders == 0 || last.type.isLoader()
                ? text
                : text + ", keeping " + Unit.number(classLoaders)
                        + (classLoaders == 1 ? " class loader (" : " class loaders (") + loaderName + ")";
    }

    private static String counted(Node node) {
        return (node.count == 1 ? "" : Unit.number((double) node.count) + " ") + node.type.simpleName();
    }
}
