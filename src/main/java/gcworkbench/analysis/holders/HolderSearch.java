package gcworkbench.analysis.holders;

import static gcworkbench.analysis.holders.Dominators.TOP;
import static gcworkbench.read.hprof.HeapGraph.NONE;

import gcworkbench.analysis.holders.Places.Place;
import gcworkbench.read.hprof.HeapClass;
import gcworkbench.read.hprof.HeapGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Goes down the dominator tree through a program's structure (classes, threads and components), and stops where its data
 * begin. What it stops at is gathered by place, so that one ThreadLocal in fifty threads is one holder. The rules depend
 * little on sizes, so that two dumps of a program have the same holders.
 */
final class HolderSearch {
    private static final int DEEPEST_STRUCTURE = 24;
    private static final int LONGEST_CYCLE = 6;
    private static final double NEARLY_ALL = 0.8;

    /** Objects of which none retains another. */
    static final class Group {
        private Place place;
        private int[] members = new int[1];
        private int size;
        private long bytes;
        private int largest = NONE;

        private Group(Place place) {
            this.place = place;
        }

        Place place() {
            return place;
        }

        IntStream members() {
            return Arrays.stream(members, 0, size);
        }

        int size() {
            return size;
        }

        long bytes() {
            return bytes;
        }

        int largest() {
            return largest;
        }
    }

    private final AnalysedHeap heap;
    private final HeapGraph graph;
    private final DominatorTree tree;
    private final Places places;
    private final long worthSplitting;
    private final long worthNaming;
    private final Map<String, Group> groups = new LinkedHashMap<>();
    /** Objects that several places lead to, by the anchor of the nearest. */
    private final Map<Integer, Group> shared = new LinkedHashMap<>();

    private final Map<String, Long> splitPlaces = new HashMap<>();

    HolderSearch(AnalysedHeap heap) {
        this.heap = heap;
        graph = heap.graph();
        tree = heap.tree();
        places = new Places(heap);
        worthSplitting = tree.retained(TOP) / 1000;
        worthNaming = tree.retained(TOP) / 200_000;
        split(TOP, 0);
        nameSharedGroups();
    }

    /** Largest first. */
    List<Group> groups() {
        return groups.values().stream()
                .sorted(Comparator.comparingLong(Group::bytes).reversed())
                .toList();
    }

    /** The sizes of the groups, and of the places that the search went through, by id. */
    Map<String, Long> sizes() {
        Map<String, Long> sizes = new HashMap<>(splitPlaces);
        groups.forEach((id, group) -> sizes.merge(id, group.bytes, Long::sum));
        return sizes;
    }

    private void split(int structure, int depth) {
        tree.children(structure).forEach(child -> {
            if (heap.isThreadLocalMapPart(child) && depth < DEEPEST_STRUCTURE) {
                split(child, depth + 1);
            } else if (structure != TOP && heap.isThreadLocalEntry(structure)) {
                add(child);
            } else {
                visit(child, depth);
            }
        });
    }

    private void visit(int object, int depth) {
        boolean isLarge = tree.retained(object) >= worthSplitting && depth < DEEPEST_STRUCTURE;
        if (isLarge && graph.classOf(object).isLoader() && splitLoader(object, depth)) {
            return;
        }
        int structure = isRootStructure(object) || (isLarge && isOnlyCopyOfAClass(object))
                ? object
                : isLarge ? componentWithin(object) : NONE;
        if (structure != NONE) {
            if (isLarge && places.isAnchor(object)) {
                splitPlaces.merge(places.of(object).id(), tree.retained(object), Long::sum);
            }
            split(structure, depth + 1);
        } else if (!places.isAnchor(object) && heap.paths().parent(object) != tree.dominator(object)) {
            add(shared.computeIfAbsent(places.anchorOf(object), anchor -> new Group(places.of(anchor))), object);
        } else if (tree.retained(object) >= worthNaming) {
            add(object);
        }
    }

    /**
     * An idle web application's loader is no root, but the static fields of its classes are where its data are. A loader
     * whose classes have been loaded again is left whole, since that is how a leak of loaders looks.
     */
    private boolean splitLoader(int loader, int depth) {
        int list = graph.target(loader, "classes");
        int classes = list == NONE ? NONE : graph.target(list, "elementData");
        if (classes == NONE
                || tree.largestChild(loader) != list
                || tree.dominator(classes) != list
                || !isOnlyCopyOfAClass(tree.largestChild(classes))) {
            return false;
        }
        tree.children(classes).forEach(type -> split(type, depth + 1));
        tree.children(loader).filter(child -> child != list).forEach(child -> visit(child, depth + 1));
        return true;
    }

    private boolean isOnlyCopyOfAClass(int object) {
        return object != NONE
                && graph.isClass(object)
                && graph.classes().stream()
                                .filter(type ->
                                        type.name().equals(graph.asClass(object).name()))
                                .count()
                        == 1;
    }

    private boolean isRootStructure(int object) {
        return heap.paths().parent(object) == TOP
                && (graph.isClass(object) || graph.classOf(object).isThread());
    }

    /** The object if it is a component, or else the one component that makes up nearly all of it, or else NONE. */
    private int componentWithin(int object) {
        int inner = object;
        for (int step = 0; step < DEEPEST_STRUCTURE; step++) {
            if (inner == NONE
                    || graph.isClass(inner)
                    || graph.classOf(inner).isLoader()
                    || (double) tree.retained(inner) < NEARLY_ALL * (double) tree.retained(object)) {
                return NONE;
            } else if (heap.isComponent(inner)) {
                return isLinkedOrKeepsItsClass(inner) ? NONE : inner;
            }
            inner = tree.largestChild(inner);
        }
        return NONE;
    }

    /** A node of a list or a tree is data, and so is an object whose weight is the class loader that it keeps alive. */
    private boolean isLinkedOrKeepsItsClass(int object) {
        HeapClass type = graph.classOf(object);
        int inner = tree.largestChild(object);
        if (inner == NONE || graph.isClass(inner)) {
            return true;
        }
        for (int step = 0; step < LONGEST_CYCLE && inner != NONE; step++) {
            if (graph.classOf(inner).equals(type)) {
                return true;
            }
            inner = tree.largestChild(inner);
        }
        return false;
    }

    private void add(int object) {
        add(groupAt(places.of(object)), object);
    }

    private Group groupAt(Place place) {
        return groups.computeIfAbsent(place.id(), id -> new Group(place));
    }

    private void add(Group group, int object) {
        if (group.size == group.members.length) {
            group.members = Arrays.copyOf(group.members, group.size + group.size / 2 + 1);
        }
        group.members[group.size++] = object;
        group.bytes += tree.retained(object);
        if (group.largest == NONE || tree.retained(object) > tree.retained(group.largest)) {
            group.largest = object;
        }
    }

    /** Finds a second place that leads to each large group of shared objects, since both must let go of them. */
    private void nameSharedGroups() {
        List<Group> large = new ArrayList<>(shared.values());
        large.removeIf(group -> group.bytes < worthSplitting);
        Map<Integer, Place> others = otherPlaces(large);
        for (Group group : large) {
            Place other = others.get(group.largest);
            if (other != null) {
                List<Place> both = new ArrayList<>(List.of(group.place, other));
                both.sort(Comparator.comparing(Place::id));
                group.place = new Place(
                        both.get(0).id() + " and " + both.get(1).id(),
                        both.get(0).name() + " and " + both.get(1).name());
            }
            Group named = groupAt(group.place.between(other == null ? "Shared through " : "Shared by ", ""));
            group.members().forEach(member -> add(named, member));
        }
    }

    private Map<Integer, Place> otherPlaces(List<Group> wanted) {
        Map<Integer, Place> known = new HashMap<>();
        BitSet sought = new BitSet();
        wanted.forEach(group -> known.put(group.largest, group.place));
        known.keySet().forEach(sought::set);
        Map<Integer, Place> others = new HashMap<>();
        Edges edges = heap.edges();
        for (int from = 0; from < graph.size() && others.size() < known.size(); from++) {
            for (int edge = edges.start(from); edge < edges.end(from); edge++) {
                int to = edges.target(edge);
                if (sought.get(to) && tree.isReachable(from) && places.anchorOf(from) != places.anchorOf(to)) {
                    sought.clear(to);
                    others.put(to, places.of(from));
                }
            }
        }
        others.entrySet().removeIf(other -> other.getValue().equals(known.get(other.getKey())));
        return others;
    }
}
