package gcworkbench.jvm.memory;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Finds the memory limit of a process's control group, in version 1 or 2. */
final class ContainerLimit {
    /** Version 1 writes a number near the largest for no limit. */
    private static final long UNLIMITED = 1L << 60;

    private ContainerLimit() {}

    /** The smallest limit of the group and its parents. Inside a container, only the topmost of their folders exists. */
    static Optional<Long> read(Path cgroupFile, Path mounts) throws IOException {
        long limit = UNLIMITED;
        for (String line : Files.readAllLines(cgroupFile)) {
            String[] fields = line.split(":", 3);
            boolean isVersion2 = fields[1].isEmpty();
            if (isVersion2 || fields[1].matches("(.*,)?memory(,.*)?")) {
                Path top = isVersion2 ? mounts : mounts.resolve("memory");
                for (Path group = top.resolve(fields[2].substring(1)).normalize();
                        group != null && group.startsWith(top);
                        group = group.getParent()) {
                    Path file = group.resolve(isVersion2 ? "memory.max" : "memory.limit_in_bytes");
                    String text =
                            Files.isReadable(file) ? Files.readString(file).strip() : "max";
                    limit = Math.min(limit, text.matches("\\d{1,18}") ? Long.parseLong(text) : UNLIMITED);
                }
            }
        }
        return Optional.of(limit).filter(bytes -> bytes < UNLIMITED);
    }
}
