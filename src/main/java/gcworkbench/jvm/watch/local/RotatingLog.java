package gcworkbench.jvm.watch.local;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** A log file with its rotated parts, such as gc.log, gc.log.0 and, on JDK 8, gc.log.1.current. */
record RotatingLog(Path folder, String name) {
    static final String PART_SUFFIX = "(\\.\\d+)?(\\.current)?";

    private record Part(Path file, long changed, boolean isBeingWritten) {}

    /** The oldest first. */
    List<Path> files() {
        Pattern names = Pattern.compile(Pattern.quote(name) + PART_SUFFIX);
        File[] files =
                folder.toFile().listFiles((parent, file) -> names.matcher(file).matches());
        List<Part> parts = new ArrayList<>();
        for (File file : files == null ? new File[0] : files) {
            // Opening a pipe would block.
            if (Files.isRegularFile(file.toPath())) {
                boolean isBeingWritten =
                        file.getName().equals(name) || file.getName().endsWith(".current");
                parts.add(new Part(file.toPath(), file.lastModified(), isBeingWritten));
            }
        }
        return parts.stream()
                .sorted(Comparator.comparingLong(Part::changed).thenComparing(Part::isBeingWritten))
                .map(Part::file)
                .toList();
    }
}
