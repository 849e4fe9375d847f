package gcworkbench.model;

/** A kind of data that a recording may or may not hold. Holding pauses means that it would show any that happened. */
public enum Data {
    TIME_STAMPS("This source has no time stamps."),
    PAUSES("This source does not hold the pauses."),
    /** Also held where the collector does no pacing. */
    PACING("This source does not hold Shenandoah's pacing."),
    /** Running totals stand in for single pauses that the source does not hold. */
    COLLECTION_TOTALS("Only a JVM whose single pauses are not known has its collections counted as a total."),
    PAUSE_TOTALS("Only a JVM whose single pauses are not known has its pause time as a total."),
    SAFEPOINTS("This source does not hold the safepoints."),
    HEAP("This source does not hold the heap's size."),
    PROMOTION("This source does not tell what was promoted."),
    SURVIVOR_AGES("This source does not hold the survivors' ages."),
    REGIONS("This source does not hold G1's regions."),
    METASPACE("This source does not hold the size of metaspace."),
    CODE_CACHE("This source does not hold the code cache."),
    RESIDENT("This source does not hold the process's resident memory."),
    /** How much of the resident memory is heap, files and other memory. */
    RESIDENT_PARTS("Only Linux tells what a local process's resident memory consists of."),
    BUFFER_POOLS("Only JMX and JFR tell the size of the direct buffers."),
    NATIVE_MEMORY("Native Memory Tracking was off."),
    ALLOCATIONS("This source does not hold allocation samples."),
    /** The JVM was polled at intervals. */
    SAMPLES("This source was not sampled."),
    /** The workload's phases. Without them, all of a recording counts as measured. */
    PHASES("This source has no phases."),
    /** The workload counts its units of work. */
    WORK("Only a scenario counts its work."),
    RESULTS("Only a run has results."),
    OUTPUT("Only a JVM that the workbench started has its output kept.");

    private final String usualReason;

    Data(String usualReason) {
        this.usualReason = usualReason;
    }

    /** Why it is missing, where the source has not said. */
    String usualReason() {
        return usualReason;
    }
}
