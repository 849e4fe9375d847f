package gcworkbench.analysis.allocation;

import gcworkbench.model.allocation.AllocationStack;
import gcworkbench.model.allocation.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Allocation stacks merged into a tree of methods. It holds no bytes, so that one tree serves every time range and
 * thread. Once made it does not change, and any thread may read it.
 */
public final class CallTree {
    /** Which end of the stacks is at the root. */
    public enum Order {
        CALLERS_FIRST("Callers first"),
        CALLEES_FIRST("Callees first");

        private final String label;

        Order(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** What a node stands for. */
    public enum Kind {
        OWN_CODE,
        JDK,
        ALLOCATED_CLASS,
        /** The root, or what stands in for frames that were not recorded. */
        OTHER
    }

    /** A method or a class, as it is shown and with its package. */
    public record Name(String label, String full, Kind kind) {}

    /** A name at one place in the tree. Its index is that of its bytes in {@link #weigh}. */
    public static final class Node {
        private final Name name;
        private final @Nullable Node parent;
        private final int index;
        private final int depth;
        private final List<Node> children = new ArrayList<>(1);

        private Node(Name name, @Nullable Node parent, int index) {
            this.name = name;
            this.parent = parent;
            this.index = index;
            depth = parent == null ? 0 : parent.depth + 1;
        }

        public Name name() {
            return name;
        }

        public @Nullable Node parent() {
            return parent;
        }

        public int index() {
            return index;
        }

        public int depth() {
            return depth;
        }

        public List<Node> children() {
            return Collections.unmodifiableList(children);
        }

        /** The names from below the root down to this one, by which it is found in a newer tree. */
        public List<Name> path() {
            List<Name> path = new ArrayList<>();
            for (Node node = this; node.parent != null; node = node.parent) {
                path.add(node.name);
            }
            Collections.reverse(path);
            return path;
        }
    }

    private record Edge(int parent, Name child) {}

    private static final Name ALL = new Name("all", "all", Kind.OTHER);
    private static final Name TRUNCATED = new Name("[truncated]", "[truncated]", Kind.OTHER);
    private static final Name NO_STACK = new Name("[no stack]", "[no stack]", Kind.OTHER);

    private final Order order;
    private final List<Node> nodes = new ArrayList<>(List.of(new Node(ALL, null, 0)));
    private final int[] parents;
    private final int[] leaves;

    public CallTree(List<AllocationStack> stacks, Order order) {
        this.order = order;
        leaves = new int[stacks.size()];
        IdentityHashMap<Frame, Name> names = new IdentityHashMap<>();
        Map<Edge, Node> edges = new HashMap<>();
        for (int stack = 0; stack < leaves.length; stack++) {
            List<Name> path = calleesFirst(stacks.get(stack), names);
            if (order == Order.CALLERS_FIRST) {
                Collections.reverse(path);
            }
            Node node = root();
            for (Name name : path) {
                node = edges.computeIfAbsent(new Edge(node.index, name), this::addNode);
            }
            leaves[stack] = node.index;
        }
        parents = nodes.stream()
                .mapToInt(node -> node.parent == null ? 0 : node.parent.index)
                .toArray();
    }

    private static List<Name> calleesFirst(AllocationStack stack, IdentityHashMap<Frame, Name> names) {
        List<Name> path = new ArrayList<>(stack.frames().size() + 2);
        path.add(new Name(Frame.withoutPackage(stack.allocatedClass()), stack.allocatedClass(), Kind.ALLOCATED_CLASS));
        for (Frame frame : stack.frames()) {
            path.add(names.computeIfAbsent(
                    frame,
                    key -> new Name(key.shortMethod(), key.qualifiedMethod(), key.inJdk() ? Kind.JDK : Kind.OWN_CODE)));
        }
        if (stack.isTruncated() || stack.frames().isEmpty()) {
            path.add(stack.isTruncated() ? TRUNCATED : NO_STACK);
        }
        return path;
    }

    private Node addNode(Edge edge) {
        Node parent = nodes.get(edge.parent());
        Node node = new Node(edge.child(), parent, nodes.size());
        parent.children.add(node);
        nodes.add(node);
        return node;
    }

    public Order order() {
        return order;
    }

    public Node root() {
        return nodes.get(0);
    }

    /** Every parent comes before its children. */
    public List<Node> nodes() {
        return Collections.unmodifiableList(nodes);
    }

    /** How many stacks it was made of. */
    public int stacks() {
        return leaves.length;
    }

    /** The bytes of each node, with all below it, from those of each stack. */
    public double[] weigh(double[] bytesByStack) {
        double[] bytes = new double[parents.length];
        for (int stack = 0; stack < leaves.length; stack++) {
            bytes[leaves[stack]] += bytesByStack[stack];
        }
        for (int node = parents.length - 1; node > 0; node--) {
            bytes[parents[node]] += bytes[node];
        }
        return bytes;
    }

    /** The node at the path or, if that is not there, the deepest on the way to it. */
    public Node find(List<Name> path) {
        Node node = root();
        for (Name name : path) {
            Node child = node.children.stream()
                    .filter(each -> each.name.equals(name))
                    .findAny()
                    .orElse(null);
            if (child == null) {
                break;
            }
            node = child;
        }
        return node;
    }
}
