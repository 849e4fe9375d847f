package gcworkbench.model.setup;

import java.util.Arrays;
import java.util.Optional;

/**
 * Something extra that a run can record. Each constant becomes an option of {@code run} and a box in the form, and is
 * stored with the run. Experiments turn them all off, since they can cost speed.
 */
public enum RunOption {
    TRACE_REGIONS(
            "trace-regions",
            "Trace G1's regions",
            "Log G1's regions for the heap view, which can cost a tenth of the speed."),
    PAUSE_DETAILS(
            "pause-details",
            "Log G1's finer pause phases",
            "Log the finer phases of G1's pauses, such as Object Copy. It adds about 0.25 ms and 11 KB of log to each."),
    DUMP_HEAP(
            "dump-heap",
            "Dump the heap at the end",
            "Dump the heap at an OutOfMemoryError, or before the workbench stops the JVM, and show who holds the memory."
                    + " That stops the JVM for up to about 12 s for each GiB."),
    NATIVE_MEMORY(
            "native-memory",
            "Track native memory",
            "Turn on Native Memory Tracking, and chart the memory that the JVM has committed, by category."),
    ALLOCATIONS(
            "allocations",
            "Record allocations",
            "Record the stacks that allocate, with the Flight Recorder. It adds about a second of CPU time to the start"
                    + " and 2 MiB to the heap, and slows code that does nothing but allocate by 3 to 13 percent.");

    private final String id;
    private final String label;
    private final String help;

    RunOption(String id, String label, String help) {
        this.id = id;
        this.label = label;
        this.help = help;
    }

    /** Empty for an option that only a later version has. */
    public static Optional<RunOption> withId(String id) {
        return Arrays.stream(values()).filter(option -> option.id.equals(id)).findFirst();
    }

    /** The name on the command line, without its hyphens, and in stored files. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public String help() {
        return help;
    }
}
