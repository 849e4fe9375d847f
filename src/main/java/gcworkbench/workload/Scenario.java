package gcworkbench.workload;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A workload and all that is said about it. Its form, options, help and presets come from what it declares. {@link
 * #run} is called in the child JVM, the rest in the workbench. An implementation is stateless and has a public
 * constructor without parameters.
 */
public interface Scenario {
    Description description();

    List<Param<?>> params();

    /** Includes {@link Preset#ORIGINAL} and {@link Preset#CLASSROOM}. The window offers the first one first. */
    List<Preset> presets();

    /** In the order in which they run. The help lists them. */
    List<Phase> phases();

    /** About how many bytes the workload keeps alive at its peak. */
    long heapNeed(Values values, ObjectLayout layout);

    /** Refuses or remarks on values that are each valid alone. */
    default void review(Values values, Review review) {}

    default Set<Collector> collectors() {
        return EnumSet.allOf(Collector.class);
    }

    default Set<Library> libraries() {
        return Set.of();
    }

    void run(Context context) throws Exception;

    /** Adds checks and derived results once the child has ended, however it ended. */
    default void evaluate(Evidence evidence, Report report) throws IOException {}
}
