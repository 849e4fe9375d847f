package gcworkbench.analysis.stops;

import java.util.Optional;

/** HotSpot's names for the common safepoint operations, in plain words. */
public final class OperationWords {
    private OperationWords() {}

    /** Why the JVM stopped the application, as a sentence. */
    public static Optional<String> cause(String operation) {
        return Optional.ofNullable(
                switch (operation) {
                    case "HeapDumper" -> "The JVM wrote a heap dump.";
                    case "GC_HeapInspection" -> "The JVM counted the objects of each class, as for jmap -histo.";
                    case "HeapWalkOperation", "HeapIterateOperation" ->
                        "An agent, such as a profiler, walked the heap.";
                    case "ThreadDump" -> "The program or a JMX client asked for the stacks of threads.";
                    case "PrintThreads", "PrintJNI" -> "A tool asked for a thread dump, as jstack does.";
                    case "GetAllStackTraces", "GetThreadListStackTraces", "GetStackTrace" ->
                        "An agent, such as a profiler, asked for the stacks of threads.";
                    case "FindDeadlocks" -> "The JVM looked for deadlocks, for a thread dump or a JMX client.";
                    case "RedefineClasses" -> "An agent or a debugger replaced the code of loaded classes.";
                    case "Deoptimize", "DeoptimizeFrame", "DeoptimizeAll", "DeoptimizeTheWorld" ->
                        "The JVM threw away compiled code whose assumptions no longer held.";
                    case "RevokeBias", "BulkRevokeBias" -> "The JVM revoked a lock's bias towards one thread.";
                    case "EnableBiasedLocking" -> "The JVM turned biased locking on.";
                    case "Cleanup", "no vm operation", "None" -> "The JVM did its periodic housekeeping.";
                    case "ICBufferFull" -> "The buffer for updates to compiled calls was full.";
                    case "ForceSafepoint", "ForceAsyncSafepoint" -> "The JVM needed all threads to pass a safepoint.";
                    case "HandshakeFallback", "HandshakeAllThreads" -> "The JVM ran a handshake with every thread.";
                    case "ThreadSuspend",
                            "ThreadsSuspendJVMTI",
                            "ChangeBreakpoints",
                            "ChangeSingleStep",
                            "EnterInterpOnlyMode",
                            "GetOrSetLocal" -> "A debugger suspended threads, or changed how they run.";
                    case "JFRCheckpoint", "JFRSafepointClear", "JFRSafepointWrite" ->
                        "Flight Recorder began or ended a chunk of its recording.";
                    case "JFROldObject" -> "Flight Recorder followed old objects back to their roots.";
                    case "CleanClassLoaderDataMetaspaces" -> "The JVM freed class metadata that was no longer in use.";
                    case "ClassLoaderStatsOperation",
                            "ClassLoaderHierarchyOperation",
                            "PrintMetadata",
                            "PrintClassHierarchy",
                            "PrintClasses",
                            "DumpHashtable" -> "A tool asked for statistics of classes or of metaspace.";
                    case "RehashStringTable", "RehashSymbolTable" -> "The JVM rehashed one of its tables of names.";
                    case "MarkActiveNMethods" -> "The JVM looked for the compiled methods that threads were running.";
                    case "RendezvousGCThreads", "ZRendezvousGCThreads" ->
                        "The JVM waited for the collector's threads to reach a known point.";
                    case "G1CollectForAllocation",
                            "G1IncCollectionPause",
                            "G1TryInitiateConcMark",
                            "G1CollectFull",
                            "GenCollectForAllocation",
                            "GenCollectFull",
                            "SerialCollectForAllocation",
                            "ParallelGCFailedAllocation",
                            "ParallelCollectForAllocation",
                            "CollectForMetadataAllocation" ->
                        "A thread asked for a collection, which was not done: another had just freed memory, or native code held it off.";
                    case "Exit", "Halt" -> "The JVM was shutting down.";
                    default -> null;
                });
    }

    /** What the length of the operation depends on, as a sentence, where that is known. */
    public static Optional<String> cost(String operation) {
        return Optional.ofNullable(
                switch (operation) {
                    case "HeapDumper" ->
                        "A heap dump takes longer the more objects the heap holds, and the slower the disk is.";
                    case "GC_HeapInspection", "HeapWalkOperation", "HeapIterateOperation", "JFROldObject" ->
                        "Walking the heap takes longer the more objects it holds.";
                    case "ThreadDump", "PrintThreads", "GetAllStackTraces", "GetThreadListStackTraces" ->
                        "A thread dump takes longer the more threads there are and the deeper their stacks, and walks the whole heap if it lists their locks.";
                    case "RedefineClasses" -> "Replacing classes takes longer the more classes are loaded.";
                    default -> null;
                });
    }
}
