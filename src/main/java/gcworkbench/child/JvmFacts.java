package gcworkbench.child;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.VMOption;
import gcworkbench.protocol.Journal;
import java.lang.management.ManagementFactory;

/** Writes down what this JVM is, and the values that it settled on for the flags that bear on memory. */
final class JvmFacts {
    // Listing every flag would take the platform's MBean server, or a flag that prints on a program's own output.
    private static final String FLAGS = "UseSerialGC UseParallelGC UseG1GC UseZGC UseShenandoahGC UseEpsilonGC "
            + "UseConcMarkSweepGC ZGenerational ShenandoahGCMode InitialHeapSize MinHeapSize MaxHeapSize "
            + "SoftMaxHeapSize MinHeapDeltaBytes NewSize MaxNewSize OldSize NewRatio SurvivorRatio "
            + "MaxTenuringThreshold MaxGCPauseMillis GCTimeRatio ParallelGCThreads ConcGCThreads ZOldGCThreads "
            + "ZYoungGCThreads G1HeapRegionSize G1ConcRefinementThreads GCDrainStackTargetSize MarkStackSize "
            + "UseCompressedOops UseCompressedClassPointers UseCompactObjectHeaders MaxMetaspaceSize "
            + "CompressedClassSpaceSize ReservedCodeCacheSize NonNMethodCodeHeapSize ProfiledCodeHeapSize "
            + "NonProfiledCodeHeapSize SegmentedCodeCache CICompilerCount UseCountedLoopSafepoints "
            + "LoopStripMiningIter DisableExplicitGC ExplicitGCInvokesConcurrent UseFastUnorderedTimeStamps "
            + "UseNUMA UseLargePages UseTransparentHugePages";

    private JvmFacts() {}

    static void write(Journal journal) {
        journal.write(Journal.Entry.JVM, "version", System.getProperty("java.version"));
        journal.write(Journal.Entry.JVM, "build", System.getProperty("java.runtime.version"));
        journal.write(Journal.Entry.JVM, "cores", Runtime.getRuntime().availableProcessors());
        HotSpotDiagnosticMXBean hotSpot = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        for (String name : FLAGS.split(" ")) {
            try {
                VMOption flag = hotSpot.getVMOption(name);
                journal.write(Journal.Entry.FLAG, name, flag.getValue(), flag.getOrigin());
            } catch (IllegalArgumentException e) {
                // This JDK has no such flag.
            }
        }
    }
}
