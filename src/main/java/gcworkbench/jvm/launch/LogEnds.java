package gcworkbench.jvm.launch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the two lines of a child's GC log that enclose its life as a Java program. Times are uptime in seconds. */
record LogEnds(Path log) {
    private static final Pattern CREATED = Pattern.compile("\\[(\\d{1,18})ns *]\\[info *]\\[startuptime *] Create VM");

    /** A JVM that exits by itself logs its heap under this tag, and at most a few statistics after that. */
    private static final Pattern EXIT = Pattern.compile("\\[(\\d{1,18})ns *]\\[info *]\\[gc,(?:heap,)?exit *]");

    /** Tracing the regions of a large heap makes a long start. */
    private static final int SEARCHED_BYTES = 512 * 1024;

    /** Just before main. Only a program's log has it. */
    Optional<Double> started() throws IOException {
        return find(CREATED, false);
    }

    /** After the shutdown hooks, and also at Runtime.halt. Empty if the JVM was killed. */
    Optional<Double> exited() throws IOException {
        return find(EXIT, true);
    }

    private Optional<Double> find(Pattern line, boolean atEnd) throws IOException {
        if (!Files.exists(log)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(log)) {
            in.skipNBytes(atEnd ? Math.max(0, Files.size(log) - SEARCHED_BYTES) : 0);
            Matcher found = line.matcher(new String(in.readNBytes(SEARCHED_BYTES), StandardCharsets.ISO_8859_1));
            return found.find() ? Optional.of(Long.parseLong(found.group(1)) / 1e9) : Optional.empty();
        }
    }
}
