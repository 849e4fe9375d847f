package gcworkbench.model.gc;

import java.util.Arrays;
import java.util.List;

/** Why a collection began. HotSpot gives a cause the same name in every kind of log and in JFR. */
public enum GcCause {
    /** A space was full, or would soon have been. */
    ALLOCATION(
            "Allocation Failure",
            "G1 Evacuation Pause",
            "G1 Preventive Collection",
            "G1 Compaction Pause",
            "Ergonomics",
            "Allocation Rate",
            "High Usage"),
    HUMONGOUS_ALLOCATION("G1 Humongous Allocation"),
    /** A thread was waiting for memory. It is also the cause of that thread's stall. */
    ALLOCATION_STALL("Allocation Stall"),
    METASPACE("Metadata GC Threshold", "Metadata GC Clear Soft References"),
    SYSTEM_GC("System.gc()"),
    DIAGNOSTIC_COMMAND("Diagnostic Command"),
    HEAP_DUMP("Heap Dump Initiated GC"),
    HEAP_INSPECTION("Heap Inspection Initiated GC"),
    /** Native code held the collection up, and it ran when the last thread had left its critical section. */
    GC_LOCKER("GCLocker Initiated GC"),
    CODE_CACHE("CodeCache GC Threshold", "CodeCache GC Aggressive"),
    /** The collector chose to run although no space was short: on a timer, or to learn how long a cycle takes. */
    ROUTINE("G1 Periodic Collection", "Timer", "Proactive", "Warmup"),
    /** One that is not listed here, or none at all. */
    OTHER;

    private final List<String> names;

    GcCause(String... names) {
        this.names = List.of(names);
    }

    public static GcCause named(String hotSpotName) {
        return Arrays.stream(values())
                .filter(cause -> cause.names.contains(hotSpotName))
                .findFirst()
                .orElse(OTHER);
    }

    /** Whether a program, a person or a tool asked for the collection, so that it says nothing about the heap. */
    public boolean isRequest() {
        return this == SYSTEM_GC || this == DIAGNOSTIC_COMMAND || this == HEAP_DUMP || this == HEAP_INSPECTION;
    }
}
