package gcworkbench.workload;

import java.nio.file.Path;

/**
 * What a scenario's evaluation may look at. The defaults are the answers where there is no workbench, and so no GC log:
 * in a reproducer.
 */
public interface Evidence {
    Values values();

    /** What the workload reported. */
    Results reported();

    /** A file in the folder that the workload ran in. It may not exist. */
    Path file(String name);

    /** Bytes that young collections moved to old space during the phase, or NaN. */
    default double promotedBytes(Phase phase) {
        return Double.NaN;
    }

    /** Half the width of Student's confidence interval for the mean, or NaN. */
    default double marginOfMean(double[] values, double confidence) {
        return Double.NaN;
    }
}
