package gcworkbench.model.allocation;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A class that was allocated, and the calls that led to it. It keeps its hash code, since it is looked up for every sample. */
public final class AllocationStack {
    private final String allocatedClass;
    private final List<Frame> frames;
    private final boolean truncated;
    private final @Nullable Frame site;
    private final int hash;

    public AllocationStack(String allocatedClass, List<Frame> frames, boolean truncated) {
        this.allocatedClass = allocatedClass;
        this.frames = List.copyOf(frames);
        this.truncated = truncated;
        site = frames.stream()
                .filter(frame -> !frame.inJdk())
                .findFirst()
                .orElse(frames.isEmpty() ? null : frames.get(0));
        hash = Objects.hash(allocatedClass, this.frames, truncated);
    }

    /** As Java writes it, such as java.lang.String or byte[]. */
    public String allocatedClass() {
        return allocatedClass;
    }

    /** The innermost first. Empty if the JVM recorded none. */
    public List<Frame> frames() {
        return frames;
    }

    /** Whether the stack was deeper than the JVM records, so that its outermost calls are missing. */
    public boolean isTruncated() {
        return truncated;
    }

    /** The innermost frame outside the JDK or, if all are in the JDK, the innermost. */
    public Optional<Frame> site() {
        return Optional.ofNullable(site);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof AllocationStack stack
                        && hash == stack.hash
                        && truncated == stack.truncated
                        && allocatedClass.equals(stack.allocatedClass)
                        && frames.equals(stack.frames));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
