package gcworkbench.model.dump;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;

import gcworkbench.model.dump.HeapSummary.ClassTotal;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** The few holders of a dump that are worth showing, and how each has grown since an earlier dump if there is one. */
public record HolderTable(HeapSummary summary, Optional<HeapSummary> earlier) {
    private static final int LARGEST = 7;
    private static final int FASTEST_GROWING = 5;
    private static final int NAMED_IN_A_SENTENCE = 3;
    /** A change of less than this share of the heap is taken for the program's ordinary work. */
    private static final double NOTABLE_GROWTH = 0.005;

    private static final double NOTABLE_SHARE = 0.1;

    /** Largest first. A small holder is among them if it grows, or if it keeps the most class loaders. */
    public List<Holder> holders() {
        return Stream.of(summary.holders().stream().limit(LARGEST), growing().stream(), ofClassLoaders().stream())
                .flatMap(holders -> holders)
                .distinct()
                .sorted(comparingLong(Holder::retainedBytes).reversed())
                .toList();
    }

    public HolderTable withoutThreadNames() {
        return new HolderTable(summary.withoutThreadNames(), earlier);
    }

    /** Those that grew notably, fastest first. */
    public List<Holder> growing() {
        return summary.holders().stream()
                .filter(holder -> summary.shareOf(growth(holder).orElse(0)) >= NOTABLE_GROWTH)
                .sorted(comparingLong(holder -> -growth(holder).orElse(0)))
                .limit(FASTEST_GROWING)
                .toList();
    }

    /** The one to look at first: the fastest growing, or else the largest. */
    public Optional<Holder> mainSuspect() {
        return Stream.concat(growing().stream(), summary.holders().stream()).findFirst();
    }

    /** The holder that keeps the most class loaders alive, if any keeps more than one. */
    public Optional<Holder> ofClassLoaders() {
        return summary.holders().stream()
                .filter(holder -> holder.classLoaders() > 1)
                .max(comparingInt(Holder::classLoaders));
    }

    /** A place that the earlier dump does not list held next to nothing then. */
    public OptionalLong growth(Holder holder) {
        return earlier.stream()
                .mapToLong(
                        before -> holder.retainedBytes() - before.retainedById().getOrDefault(holder.id(), 0L))
                .findFirst();
    }

    /** Of the shallow size. Empty for a class that is not among the earlier dump's largest. */
    public OptionalLong growth(ClassTotal total) {
        return earlier.stream()
                .flatMap(before -> before.classes().stream())
                .filter(before -> before.name().equals(total.name()))
                .mapToLong(before -> total.shallowBytes() - before.shallowBytes())
                .findFirst();
    }

    /** What none of {@link #holders} retains. */
    public long otherBytes() {
        return summary.bytes()
                - holders().stream().mapToLong(Holder::retainedBytes).sum();
    }

    public OptionalLong otherGrowth() {
        long listed =
                holders().stream().mapToLong(holder -> growth(holder).orElse(0)).sum();
        return earlier.stream()
                .mapToLong(before -> summary.bytes() - before.bytes() - listed)
                .findFirst();
    }

    /** The share of the live heap, such as "4.2%". */
    public String shareText(long bytes) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * summary.shareOf(bytes));
    }

    /** Such as "+1.20 MiB", or empty where there is nothing to compare with. */
    public static String growthText(OptionalLong growth) {
        long bytes = growth.orElse(0);
        return growth.isEmpty() ? "" : bytes == 0 ? "0" : (bytes > 0 ? "+" : "-") + size(Math.abs(bytes));
    }

    /** What the table shows, in a sentence or two. */
    public String conclusion() {
        if (earlier.isPresent()) {
            return growing().isEmpty()
                    ? "No holder grew notably between the two heap dumps."
                    : "Between the two heap dumps, "
                            + growing().stream()
                                    .limit(NAMED_IN_A_SENTENCE)
                                    .map(holder -> described(holder) + " grew by "
                                            + size(growth(holder).orElse(0)) + " to " + size(holder.retainedBytes()))
                                    .collect(joining("; "))
                            + ".";
        }
        String largest = summary.holders().stream()
                .limit(NAMED_IN_A_SENTENCE)
                .filter(holder -> summary.shareOf(holder.retainedBytes()) >= NOTABLE_SHARE)
                .map(holder -> described(holder) + " holds " + size(holder.retainedBytes()) + ", or "
                        + Math.round(100 * summary.shareOf(holder.retainedBytes())) + "% of the live heap")
                .collect(joining("; "));
        return largest.isEmpty()
                ? "In the heap dump, no one place holds a tenth of the live heap."
                : "In the heap dump, " + largest + ".";
    }

    /** The main suspect in a few words, or empty. */
    public String headline() {
        return mainSuspect()
                .map(holder -> holder.name()
                        + (growing().isEmpty()
                                ? " holds " + Math.round(100 * summary.shareOf(holder.retainedBytes()))
                                        + "% of the live heap"
                                : " grew by " + size(growth(holder).orElse(0)) + " between the heap dumps")
                        + (holder.classLoaders() > 1
                                ? ", and keeps " + Unit.counted(holder.classLoaders(), "class loader") + " alive."
                                : "."))
                .orElse("");
    }

    /** A sentence that names who keeps class loaders alive. */
    public Optional<String> classLoaderConclusion() {
        return ofClassLoaders()
                .map(holder -> "In the heap dump, " + holder.name() + " keeps "
                        + Unit.counted(holder.classLoaders(), "class loader") + " alive, with all their classes.");
    }

    private static String described(Holder holder) {
        return holder.name() + " (" + holder.contents() + ")";
    }

    private static String size(long bytes) {
        return Unit.BYTES.format((double) bytes);
    }
}
