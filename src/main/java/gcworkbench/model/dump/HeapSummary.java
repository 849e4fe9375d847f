package gcworkbench.model.dump;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * What the analysis of a heap dump found. It names classes, fields and methods. The names of threads are the only values
 * in it, and {@link #withoutThreadNames} removes them.
 *
 * @param objects how many objects are strongly reachable
 * @param bytes the size of those
 * @param otherBytes garbage, and objects that only soft, weak, phantom or final references lead to
 * @param holders largest first; no object counts for two of them
 * @param classes those that take or retain the most, by descending shallow size
 * @param retainedById the sizes of many more places than are holders, for a later dump to be compared with
 */
public record HeapSummary(
        Instant taken,
        long objects,
        long bytes,
        long otherBytes,
        int headerBytes,
        int referenceBytes,
        List<Holder> holders,
        List<ClassTotal> classes,
        Map<String, Long> retainedById) {
    /** The strongly reachable instances of all classes with one name. */
    public record ClassTotal(String name, long count, long shallowBytes, long retainedBytes) {}

    public HeapSummary {
        holders = List.copyOf(holders);
        classes = List.copyOf(classes);
        retainedById = Map.copyOf(retainedById);
    }

    public double shareOf(long part) {
        return bytes == 0 ? 0 : (double) part / (double) bytes;
    }

    public HeapSummary withoutThreadNames() {
        List<Holder> anonymous = holders.stream().map(Holder::withoutThreadName).toList();
        return new HeapSummary(
                taken, objects, bytes, otherBytes, headerBytes, referenceBytes, anonymous, classes, retainedById);
    }
}
