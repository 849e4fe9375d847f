package gcworkbench.protocol;

import java.util.List;

/** The flags whose values a journal records. They bear on memory, and none of them can hold private text. */
public final class MemoryFlags {
    public static final List<String> NAMES =
            List.of(("UseSerialGC UseParallelGC UseG1GC UseZGC UseShenandoahGC UseEpsilonGC "
                            + "UseConcMarkSweepGC ZGenerational ShenandoahGCMode InitialHeapSize MinHeapSize MaxHeapSize "
                            + "SoftMaxHeapSize MinHeapDeltaBytes NewSize MaxNewSize OldSize NewRatio SurvivorRatio "
                            + "MaxTenuringThreshold MaxGCPauseMillis GCTimeRatio ParallelGCThreads ConcGCThreads ZOldGCThreads "
                            + "ZYoungGCThreads G1HeapRegionSize G1ConcRefinementThreads GCDrainStackTargetSize MarkStackSize "
                            + "UseCompressedOops UseCompressedClassPointers UseCompactObjectHeaders MaxMetaspaceSize "
                            + "CompressedClassSpaceSize ReservedCodeCacheSize NonNMethodCodeHeapSize ProfiledCodeHeapSize "
                            + "NonProfiledCodeHeapSize SegmentedCodeCache CICompilerCount UseCountedLoopSafepoints "
                            + "LoopStripMiningIter DisableExplicitGC ExplicitGCInvokesConcurrent UseFastUnorderedTimeStamps "
                            + "UseNUMA UseLargePages UseTransparentHugePages")
                    .split(" "));

    private MemoryFlags() {}
}
