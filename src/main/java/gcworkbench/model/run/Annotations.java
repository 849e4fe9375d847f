package gcworkbench.model.run;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;

/** What the user has added to a run: a name, a comment, and notes pinned to moments. */
public record Annotations(String name, String comment, List<Mark> notes) {
    public static final Annotations NONE = new Annotations("", "", List.of());

    public Annotations {
        requireNonNull(name);
        requireNonNull(comment);
        notes = List.copyOf(notes);
    }

    public Annotations withNote(double time, String text) {
        return new Annotations(
                name,
                comment,
                Stream.concat(notes.stream(), Stream.of(new Mark(time, Mark.Kind.NOTE, text)))
                        .toList());
    }

    public Annotations without(Mark note) {
        return new Annotations(
                name,
                comment,
                notes.stream().filter(other -> !other.equals(note)).toList());
    }

    /** With the same changes that turned {@code before} into {@code after}. What another window has added stays. */
    public Annotations withChanges(Annotations before, Annotations after) {
        return new Annotations(
                after.name.equals(before.name) ? name : after.name,
                after.comment.equals(before.comment) ? comment : after.comment,
                Stream.concat(
                                notes.stream()
                                        .filter(note -> after.notes.contains(note) || !before.notes.contains(note)),
                                after.notes.stream().filter(note -> !before.notes.contains(note)))
                        .distinct()
                        .toList());
    }
}
