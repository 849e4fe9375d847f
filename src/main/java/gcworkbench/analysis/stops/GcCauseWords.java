package gcworkbench.analysis.stops;

import java.util.Optional;

/** HotSpot's names for the causes of a collection, from JDK 8 to 25, in plain words. */
final class GcCauseWords {
    private GcCauseWords() {}

    static Optional<String> ofCause(String cause) {
        return Optional.ofNullable(
                switch (cause) {
                    case "Allocation Failure" -> "An allocation did not fit in the space that was left.";
                    case "G1 Evacuation Pause" -> "Eden was full, so G1 copied the live objects out of it.";
                    case "G1 Preventive Collection" ->
                        "G1 collected early, while it still had room to copy the live objects.";
                    case "G1 Compaction Pause" ->
                        "G1 could not free enough in any other way, so it compacted the whole heap.";
                    case "G1 Humongous Allocation" ->
                        "An object of over half a region was allocated while old space was filling up.";
                    case "G1 Periodic Collection" ->
                        "The JVM had not collected for G1PeriodicGCInterval, and looked for memory to give back.";
                    case "Ergonomics" ->
                        "Parallel expected that the next young collection would promote more than old space could take.";
                    case "System.gc()" -> "The program, a library or a JMX client called System.gc().";
                    case "Diagnostic Command" -> "A tool asked for the collection, as jcmd GC.run does.";
                    case "Heap Dump Initiated GC" ->
                        "A heap dump was asked for, and only live objects were to be in it.";
                    case "Heap Inspection Initiated GC" -> "A class histogram was asked for, as by jmap -histo:live.";
                    case "JvmtiEnv ForceGarbageCollection" ->
                        "An agent, such as a profiler or a debugger, asked for the collection.";
                    case "GCLocker Initiated GC" ->
                        "The collection had been put off while native code held on to an array.";
                    case "Metadata GC Threshold" ->
                        "Metaspace reached the size at which the JVM looks for classes to unload.";
                    case "Metadata GC Clear Soft References", "Last ditch collection" ->
                        "Metaspace was full, so the JVM cleared soft references as a last resort.";
                    case "CodeCache GC Threshold" ->
                        "Compiled code had grown enough for the JVM to look for methods to unload.";
                    case "CodeCache GC Aggressive" ->
                        "The code cache was nearly full, so the JVM looked for methods to unload.";
                    case "Tenured Generation Full", "CMS Generation Full", "Old Generation Too Full To Scavenge" ->
                        "Old space had no room for what a young collection would promote.";
                    case "Old Generation Expanded On Last Scavenge" ->
                        "Old space had to grow during the last young collection.";
                    case "CMS Initial Mark" -> "CMS began to mark old space, and needed the roots.";
                    case "CMS Final Remark" -> "CMS finished marking, with what had changed while it ran.";
                    case "CMS Concurrent Mark" -> "CMS marked old space while the application ran.";
                    case "Allocation Rate" ->
                        "At the current rate of allocation, the heap would have run out during a later cycle.";
                    case "Allocation Stall" -> "A thread was waiting for memory.";
                    case "High Usage" -> "The heap was nearly full.";
                    case "Warmup" -> "The JVM had just started, and ZGC collected to learn how long a cycle takes.";
                    case "Proactive" -> "ZGC collected ahead of need, while that cost little.";
                    case "Timer" -> "The time set for the longest interval between collections had passed.";
                    case "Concurrent GC" -> "Shenandoah's heuristics decided that a cycle was due.";
                    case "Allocation Failure During Evacuation" ->
                        "Shenandoah ran out of memory while it was copying objects.";
                    case "Humongous Allocation Failure" ->
                        "Shenandoah found no run of free regions for a large object.";
                    case "Upgrade To Full GC" ->
                        "A degenerated collection freed too little, so Shenandoah compacted the whole heap.";
                    case "Stopping VM" -> "The JVM was shutting down.";
                    case "Update Allocation Context Stats" -> "The JVM updated its statistics of allocation contexts.";
                    case "Full GC for -Xshare:dump" ->
                        "The JVM compacted the heap before it wrote a class data archive.";
                    case "FullGCAlot", "ScavengeAlot", "Allocation Profiler" ->
                        "A flag for testing the JVM forced the collection.";
                    case "WhiteBox Initiated Young GC",
                            "WhiteBox Initiated Concurrent Mark",
                            "WhiteBox Initiated Full GC",
                            "WhiteBox Initiated Run to Breakpoint" ->
                        "A test asked for the collection through the WhiteBox API.";
                    // Shenandoah gives the stage that the cycle had reached instead.
                    case "Outside of Cycle", "Roots", "Mark", "Evacuation", "Update Refs", "Update References" ->
                        "Memory ran out before Shenandoah's concurrent cycle had freed any, so it did the rest in a pause.";
                    default -> null;
                });
    }

    /** The pauses inside a concurrent cycle have no cause of their own. */
    static Optional<String> ofCyclePause(String name) {
        return Optional.ofNullable(
                switch (name.replaceFirst("^[yYO]: | \\(.*", "")) {
                    case "Initial Mark", "Init Mark", "Mark Start" -> "A concurrent cycle began to mark live objects.";
                    case "Remark", "Final Mark", "Mark End" -> "A concurrent cycle finished marking live objects.";
                    case "Cleanup" -> "G1 chose the old regions that are worth collecting after its marking.";
                    case "Relocate Start", "Init Evac" -> "A concurrent cycle began to move live objects.";
                    case "Final Evac" -> "A concurrent cycle finished moving live objects.";
                    case "Init Update Refs" ->
                        "A concurrent cycle began to update the references to objects that it had moved.";
                    case "Final Update Refs" ->
                        "A concurrent cycle finished updating the references to objects that it had moved.";
                    case "Final Roots" -> "A concurrent cycle ended early, since it had nothing to move.";
                    default -> null;
                });
    }
}
