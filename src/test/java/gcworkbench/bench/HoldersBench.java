package gcworkbench.bench;

import gcworkbench.analysis.holders.DumpAnalyzer;
import gcworkbench.read.input.Progress;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.testing.Dumps;
import gcworkbench.testing.Shell;
import gcworkbench.workload.Unit;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** show on heap dumps, against Shark and VisualVM's heap library. The property "objects" makes the dumps smaller. */
final class HoldersBench {
    private static final long OBJECTS = Long.getLong("objects", 8_000_000);
    private static final long PEER_LIMIT_SECONDS = 45;
    private static final String PEERS = Path.of("target", "dependency", "heap").toString();

    private HoldersBench() {}

    static void run(Scoreboard board, Path scratch) throws Exception {
        Path dump = dumpOf("OneMap", "-Dentries=" + OBJECTS / 4);
        Path tenth = dumpOf("OneMap", "-Dentries=" + OBJECTS / 40);
        double[] seconds =
                Scoreboard.medians(3, List.of(() -> show(dump, "OneMap.ORDERS"), () -> show(tenth, "OneMap.ORDERS")));
        board.note("The dump", Unit.BYTES.format((double) Files.size(dump)) + ", " + Unit.counted(OBJECTS, "object"));
        double faster = Math.min(peer(board, "SharkPeer", dump, scratch), peer(board, "VisualVmPeer", dump, scratch));
        board.ratioAtLeast("The faster peer's time / ours", faster, seconds[0], Unit.SECONDS, 5);
        board.ratioAtMost("Our time, all of it / a tenth of it", seconds[0], seconds[1], Unit.SECONDS, 12);
        board.atMost("The helper's least heap for each object, in steps of 4", leastHeap(dump), Unit.BYTES, 64);
        Path list = dumpOf("Shapes", "-Dlinks=" + OBJECTS * 5 / 4);
        board.note("A linked list of " + Unit.number(OBJECTS * 1.25), Unit.SECONDS.format(show(list, "Shapes.chain")));
        for (Path file : List.of(dump, tenth, list)) {
            Files.delete(file);
        }
    }

    private static Path dumpOf(String program, String size) {
        return Dumps.of(program, Path.of(System.getProperty("java.home")), "-Xmx2g", "-XX:+UseParallelGC", size)
                .resolve("heap.hprof");
    }

    private static double show(Path dump, String holder) throws Exception {
        return Scoreboard.millis(() -> {
                    Shell.Result result = Shell.runWorkbench("show " + Shell.quoted(dump));
                    if (!result.out().startsWith("In the heap dump, " + holder)) {
                        throw new IllegalStateException(result.out() + result.err());
                    }
                })
                / 1e3;
    }

    /** A peer that is stopped counts with the time limit, which understates its time. */
    private static double peer(Scoreboard board, String program, Path dump, Path scratch) throws Exception {
        String jars;
        try (Stream<Path> files = Files.list(Path.of(PEERS))) {
            jars = String.join(File.pathSeparator, files.map(Path::toString).toList());
        }
        String source = Dumps.SOURCES.resolve(program + ".java").toString();
        ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", jars, "-d", scratch.toString(), source);
        // VisualVM writes a cache beside the dump.
        Path link = Files.createLink(scratch.resolve(program + ".hprof"), dump);
        long start = System.nanoTime();
        Process process = Processes.start(
                new ProcessBuilder(Shell.JAVA, "-cp", scratch + File.pathSeparator + jars, program, link.toString()));
        boolean finished = process.waitFor(PEER_LIMIT_SECONDS, TimeUnit.SECONDS);
        double seconds = (System.nanoTime() - start) / 1e9;
        Processes.end(process);
        Files.delete(link);
        if (finished && process.exitValue() != 0) {
            throw new IllegalStateException(program + " failed");
        }
        board.note(program, (finished ? "" : "stopped after ") + Unit.SECONDS.format(seconds));
        return seconds;
    }

    /** NaN if 96 bytes are too few, as for a small dump. The helper's young generation is counted in. */
    private static double leastHeap(Path dump) throws IOException {
        for (int bytes = 52; bytes <= 96; bytes += 4) {
            try {
                new DumpAnalyzer(bytes * OBJECTS - DumpAnalyzer.YOUNG_GENERATION).analyse(dump, Progress.NONE);
                return bytes;
            } catch (UnreadableFileException e) {
                // Too few: try more.
            }
        }
        return Double.NaN;
    }
}
