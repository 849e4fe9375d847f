package gcworkbench.jvm.memory;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a JVM's resident memory consists of, in bytes.
 *
 * @param other anonymous memory outside the heap
 * @param isHeapMappedRepeatedly true for non-generational ZGC, whose heap the kernel counts up to three times
 */
record ResidentParts(long heap, long files, long other, boolean isHeapMappedRepeatedly) {
    /** Empty if it cannot be told which mappings are the heap. */
    static Optional<ResidentParts> of(List<Mapping> mappings, HeapAddresses addresses) {
        long heap = 0;
        long files = 0;
        long other = 0;
        Set<Long> zgcOffsets = new HashSet<>();
        boolean repeated = false;
        for (Mapping mapping : mappings) {
            if (mapping.isZgcHeap()) {
                heap += mapping.proportional();
                repeated |= !zgcOffsets.add(mapping.offset());
            } else {
                double outside = 1 - addresses.shareOf(mapping.start(), mapping.end());
                long anonymous = Math.round(mapping.anonymous() * outside);
                long fromFiles = Math.round((mapping.resident() - mapping.anonymous()) * outside);
                other += anonymous;
                files += fromFiles;
                heap += mapping.resident() - anonymous - fromFiles;
            }
        }
        return heap == 0 ? Optional.empty() : Optional.of(new ResidentParts(heap, files, other, repeated));
    }

    long total() {
        return heap + files + other;
    }
}
