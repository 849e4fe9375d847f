package gcworkbench.report.text;

import gcworkbench.analysis.allocation.TopAllocators;
import gcworkbench.model.Data;
import gcworkbench.model.PlainText;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The sites and classes that allocate most, as plain text. The names of threads can be private, and are left out. */
public final class AllocationText {
    private static final int MOST_SITES = 10;
    private static final int MOST_CLASSES = 5;
    private static final double SMALLEST_PERCENT = 0.5;

    private AllocationText() {}

    /** Empty if allocations were not recorded. */
    public static String of(Recording recording, TimeRange range) {
        if (!recording.has(Data.ALLOCATIONS)) {
            return "";
        }
        TopAllocators top = TopAllocators.of(recording, range);
        List<String> lines =
                new ArrayList<>(List.of("Allocations: " + (top.samples() == 0 ? "no samples" : top.basis())));
        lines.addAll(top.caveats());
        add(lines, "Sites", top.sites(), MOST_SITES, site -> site.qualifiedMethod() + " (" + site.fileAndLine() + ")");
        add(lines, "Classes", top.classes(), MOST_CLASSES, type -> type);
        return String.join(System.lineSeparator(), lines);
    }

    private static <T> void add(
            List<String> lines,
            String heading,
            List<TopAllocators.Share<T>> shares,
            int most,
            Function<T, String> name) {
        for (int rank = 0; rank < Math.min(most, shares.size()); rank++) {
            TopAllocators.Share<T> share = shares.get(rank);
            if (rank == 0 || share.percent() >= SMALLEST_PERCENT) {
                lines.add(String.format(
                        "  %-8s%7s %10s  %s",
                        rank == 0 ? heading : "",
                        TopAllocators.percentText(share.percent()),
                        Unit.BYTES.format(share.bytes()),
                        PlainText.oneLine(name.apply(share.of()))));
            }
        }
    }
}
