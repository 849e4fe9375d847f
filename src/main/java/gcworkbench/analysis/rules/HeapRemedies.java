package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Remedy;
import gcworkbench.analysis.memory.HeapLimit;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;
import java.util.List;

/** The remedies that several rules share. Each is empty where the recording does not tell the size to start from. */
final class HeapRemedies {
    private static final double SMALL_HEAP = 256 * Unit.MIB;

    private HeapRemedies() {}

    /** For a heap that has been full, and so has been at its maximum even if the source does not give that. */
    static List<Remedy> forFullHeap(Recording recording, TimeRange range) {
        HeapLimit limit = HeapLimit.of(recording, range);
        return larger(Double.isNaN(limit.max()) ? limit.committed() : limit.max());
    }

    /** More room for the collector to work in: a heap that starts larger, or else one that may grow larger. */
    static List<Remedy> moreRoom(Recording recording, TimeRange range) {
        HeapLimit limit = HeapLimit.of(recording, range);
        return limit.couldGrow()
                ? List.of(new Remedy(
                        "Larger initial heap",
                        "The heap never grew to its maximum. One that starts larger is collected less often.",
                        "-Xms" + size(Math.min(limit.max(), 4 * limit.committed()))))
                : larger(limit.max());
    }

    private static List<Remedy> larger(double max) {
        // Twice a small heap is often still too little, and more costs next to nothing.
        int factor = max <= SMALL_HEAP ? 4 : 2;
        return Double.isNaN(max)
                ? List.of()
                : List.of(new Remedy(
                        "Larger heap",
                        (factor == 2 ? "Twice" : "Four times")
                                + " the heap gives the collector room, if the machine has the memory.",
                        "-Xms" + size(factor * max),
                        "-Xmx" + size(factor * max)));
    }

    /** As a flag takes it, in whole MiB. */
    static String size(double bytes) {
        long mebibytes = Math.max(1, (long) (bytes / Unit.MIB));
        return mebibytes % 1024 == 0 ? mebibytes / 1024 + "g" : mebibytes + "m";
    }
}
