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
}
