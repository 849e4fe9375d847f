package gcworkbench.analysis.allocation;

import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;

/** Names allocation sites for a finding. Each sentence begins with a space, and is empty if there are no samples. */
public final class SiteSentences {
    private SiteSentences() {}

    public static String mostAllocation(Recording recording, TimeRange range) {
        return TopAllocators.of(recording, range)
                .largestSites()
                .map(sites -> " The largest allocation sites: " + sites + ".")
                .orElse("");
    }

    /** The shares are of the bytes in objects of at least that size. */
    public static String largeObjects(Recording recording, TimeRange range, double smallestBytes) {
        return TopAllocators.ofLargeObjects(recording, range, smallestBytes)
                .largestSites()
                .map(sites -> " Such objects are allocated in " + sites + ".")
                .orElse("");
    }
}
