package gcworkbench.analysis.holders;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.management.OperatingSystemMXBean;
import gcworkbench.model.dump.HeapSummary;
import gcworkbench.model.setup.Jdk;
import gcworkbench.read.hprof.HprofFile;
import gcworkbench.read.input.Progress;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.format.Json;
import gcworkbench.store.format.StoredHeapSummary;
import gcworkbench.workload.Unit;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * Analyses a heap dump in a helper JVM, so that the workbench's own heap stays small and a large dump cannot end it. The
 * helper starts with a heap that suits most dumps of the file's size. It counts the objects first, and is started again
 * if they need more.
 *
 * @param largestHeap the most that the helper may be given
 */
public record DumpAnalyzer(long largestHeap) {
    /** The helper has this besides the heap that it is said to need. */
    public static final long YOUNG_GENERATION = 16 * Unit.MIB;

    private static final long SMALLEST_HEAP = 96 * Unit.MIB;

    private static final int USUAL_COMPRESSION = 6;

    private sealed interface Answer {}

    private record Done(HeapSummary summary) implements Answer {}

    private record Needs(long heap) implements Answer {}

    /** Leaves a quarter of the memory to the system, which has to keep the dump's pages at hand. */
    public static DumpAnalyzer forThisMachine() {
        return new DumpAnalyzer(
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() / 4 * 3);
    }

    /** Blocks. If the progress throws {@link CancellationException}, the helper is ended. */
    public HeapSummary analyse(Path dump, Progress progress) throws IOException {
        long unpackedSize = Files.size(dump) * (HprofFile.isGzipped(dump) ? USUAL_COMPRESSION : 1);
        long heap = Math.min(largestHeap, SMALLEST_HEAP + unpackedSize);
        while (true) {
            Answer answer = ask(dump, heap, progress);
            if (answer instanceof Done done) {
                return done.summary();
            }
            long needed = Math.max(((Needs) answer).heap(), heap + YOUNG_GENERATION);
            if (needed > largestHeap) {
                throw new UnreadableFileException(
                        dump,
                        "is too large for this machine. Its analysis needs about " + Unit.BYTES.format((double) needed)
                                + " of memory, and may take " + Unit.BYTES.format((double) largestHeap) + " here.");
            }
            heap = needed;
        }
    }

    private Answer ask(Path dump, long heap, Progress progress) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command(dump, heap)).redirectErrorStream(true);
        // These could add a second collector, an agent or another heap size.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process helper = builder.start();
        try (BufferedReader lines = helper.inputReader(UTF_8)) {
            String firstComplaint = "";
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith(HelperMain.PROGRESS)) {
                    progress.reached(Long.parseLong(line.substring(HelperMain.PROGRESS.length())) / 100.0);
                } else if (line.startsWith(HelperMain.NEEDS)) {
                    return new Needs(Long.parseLong(line.substring(HelperMain.NEEDS.length())));
                } else if (line.startsWith(HelperMain.REFUSED)) {
                    throw new IOException(line.substring(HelperMain.REFUSED.length()));
                } else if (line.equals(HelperMain.SUMMARY)) {
                    return new Done(Json.read(lines.lines().collect(joining()), dump, StoredHeapSummary.class)
                            .toModel());
                } else if (firstComplaint.isEmpty()) {
                    firstComplaint = line;
                }
            }
            throw new UnreadableFileException(
                    dump,
                    "could not be analysed: the helper JVM ended early"
                            + (firstComplaint.isEmpty()
                                    ? ", perhaps because the machine ran out of memory."
                                    : ". " + firstComplaint));
        } finally {
            helper.destroyForcibly();
        }
    }

    private List<String> command(Path dump, long heap) {
        // The large arrays go straight to the old generation, which this collector compacts with no room to spare.
        return List.of(
                Jdk.tool(Path.of(System.getProperty("java.home")), "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xmn" + YOUNG_GENERATION,
                "-Xmx" + (heap + YOUNG_GENERATION) / Unit.MIB + "m",
                "-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"),
                "-cp",
                System.getProperty("java.class.path"),
                HelperMain.class.getName(),
                dump.toAbsolutePath().toString(),
                Long.toString(largestHeap));
    }
}
