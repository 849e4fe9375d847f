package gcworkbench.model.dump;

import java.util.ArrayList;
import java.util.List;

/**
 * A place in a program that keeps much memory alive.
 *
 * @param id the same for this place in any dump of the program
 * @param name such as "Audit.ENTRIES" or "ThreadLocal Session.CURRENT"
 * @param contents what it is full of, such as "HashMap with 1,204 AuditEntry"
 * @param classLoaders how many class loaders it keeps alive
 * @param thread the name of the thread at which the path begins, or empty
 * @param path from a GC root, through the holder, to what it is full of
 * @param parts what it retains, largest first
 */
public record Holder(
        String id,
        String name,
        String contents,
        long retainedBytes,
        int classLoaders,
        String thread,
        List<Step> path,
        List<Part> parts) {
    /**
     * An object on a path, or several alike.
     *
     * @param reference how the step before refers to it, such as "static ENTRIES"; for the first, why it is a GC root
     * @param retainedBytes 0 for a root, and for a stretch that is left out
     */
    public record Step(String reference, String object, long retainedBytes, boolean isHolder) {}

    /** Objects of one class that are retained in the same way, with the largest of what they retain in turn. */
    public record Part(String reference, String className, long count, long retainedBytes, List<Part> parts) {
        public Part {
            parts = List.copyOf(parts);
        }
    }

    public Holder {
        if (path.isEmpty()) {
            throw new IllegalArgumentException("A holder has a path");
        }
        path = List.copyOf(path);
        parts = List.copyOf(parts);
    }

    /** The object of the path's first step, with the thread's name if it is a thread. */
    public String root() {
        return path.get(0).object() + (thread.isEmpty() ? "" : " \"" + thread + "\"");
    }

    /** A line for each step. */
    public List<String> pathText() {
        List<String> lines = new ArrayList<>(List.of(root() + " (" + path.get(0).reference() + ")"));
        path.stream().skip(1).forEach(step -> lines.add(step.reference() + " -> " + step.object()));
        return lines;
    }

    public Holder withoutThreadName() {
        return new Holder(id, name, contents, retainedBytes, classLoaders, "", path, parts);
    }
}
