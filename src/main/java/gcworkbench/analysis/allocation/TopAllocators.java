package gcworkbench.analysis.allocation;

import gcworkbench.model.Recording;
import gcworkbench.model.allocation.AllocationProfile;
import gcworkbench.model.allocation.AllocationStack;
import gcworkbench.model.allocation.Frame;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The sites, classes and threads of some allocation samples, each list with the largest first.
 *
 * @param unattributedBytes at most so many more bytes were allocated, by sites that are not known
 */
public record TopAllocators(
        double totalBytes,
        long samples,
        double unattributedBytes,
        List<Share<Frame>> sites,
        List<Share<String>> classes,
        List<Share<String>> threads) {

    /** One site, class or thread. The percentage is of the total. */
    public record Share<T>(T of, double bytes, double percent) {}

    /** With fewer samples than this, a share can be ten points off. */
    private static final int FEW_SAMPLES = 100;

    private static final int NAMED_SITES = 3;
    private static final double SMALLEST_NAMED_PERCENT = 10;

    /** Empty lists if the recording has no samples there. */
    public static TopAllocators of(Recording recording, TimeRange range) {
        return of(recording.allocations().sum(AllocationProfile.Selection.of(range)));
    }

    /** Of the objects that were each at least so large, such as G1's humongous ones. */
    public static TopAllocators ofLargeObjects(Recording recording, TimeRange range, double smallestBytes) {
        return of(recording.allocations().sum(new AllocationProfile.Selection(range, null, smallestBytes)));
    }

    public static TopAllocators of(AllocationProfile.Sums sums) {
        Map<Frame, Double> sites = new LinkedHashMap<>();
        Map<String, Double> classes = new LinkedHashMap<>();
        for (int index = 0; index < sums.stacks().size(); index++) {
            double bytes = sums.bytesByStack()[index];
            if (bytes > 0) {
                AllocationStack stack = sums.stacks().get(index);
                stack.site().ifPresent(site -> sites.merge(site, bytes, Double::sum));
                classes.merge(stack.allocatedClass(), bytes, Double::sum);
            }
        }
        Stream<Map.Entry<String, Double>> threads = IntStream.range(
                        0, sums.threads().size())
                .filter(index -> sums.bytesByThread()[index] > 0)
                .mapToObj(index -> Map.entry(sums.threads().get(index), sums.bytesByThread()[index]));
        return new TopAllocators(
                sums.bytes(),
                sums.samples(),
                sums.unattributedBytes(),
                ranked(sites.entrySet().stream(), sums.bytes()),
                ranked(classes.entrySet().stream(), sums.bytes()),
                ranked(threads, sums.bytes()));
    }

    private static <T> List<Share<T>> ranked(Stream<Map.Entry<T, Double>> bytes, double total) {
        return bytes.map(entry -> new Share<>(entry.getKey(), entry.getValue(), 100 * entry.getValue() / total))
                .sorted(Comparator.comparingDouble(share -> -share.bytes()))
                .toList();
    }

    /** To a tenth of a point, since the samples tell no more. */
    public static String percentText(double percent) {
        return percent > 0 && percent < 0.05 ? "<0.1 %" : String.format(Locale.ROOT, "%.1f %%", percent);
    }

    /** Such as "8.2 GiB in 14,706 samples". */
    public String basis() {
        return Unit.BYTES.format(totalBytes) + " in " + Unit.counted(samples, "sample");
    }

    /** Sentences on how far the shares can be trusted. Empty if there is nothing to say. */
    public List<String> caveats() {
        return Stream.of(
                        samples > 0 && samples < FEW_SAMPLES ? "With so few samples, the shares are rough." : "",
                        unattributedBytes > totalBytes / 100
                                ? "Not attributed: up to " + Unit.BYTES.format(unattributedBytes)
                                        + " more, in allocation buffers that threads left partly unused, as short-lived threads do."
                                : "")
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }

    /** The largest sites for use in a sentence, such as "Mapper.toJson (Mapper.java:88, 47%), Store.find (Store.java:41, 21%)". */
    public Optional<String> largestSites() {
        return Optional.of(IntStream.range(0, Math.min(NAMED_SITES, sites.size()))
                        .filter(rank -> rank == 0 || sites.get(rank).percent() >= SMALLEST_NAMED_PERCENT)
                        .mapToObj(sites::get)
                        .map(site -> site.of().shortMethod() + " (" + site.of().fileAndLine() + ", "
                                + Math.round(site.percent()) + "%)")
                        .collect(Collectors.joining(", ")))
                .filter(text -> !text.isEmpty());
    }
}
