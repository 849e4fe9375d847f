package gcworkbench.bench;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import gcworkbench.store.run.RunFiles;
import gcworkbench.testing.Shell;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Compares 20,000 saved runs, or as many as -Dsaved.runs says. */
final class CompareBench {
    private static final int RUNS = Integer.getInteger("saved.runs", 20_000);

    private CompareBench() {}

    /** The runs are copies of two real ones, each with a start of its own. Left to choose its own heap, the JVM would fill more with garbage. */
    static void savedRuns(Scoreboard board, Path scratch) throws Exception {
        ProcessBuilder builder = Shell.workbench("compare --json").directory(scratch.toFile());
        List<String> command = new ArrayList<>(builder.command());
        command.add(1, "-Xmx768m");
        command.add("--baseline");
        command.addAll(copies("g1", scratch));
        command.add("--candidate");
        command.addAll(copies("serial", scratch));
        Path printed = scratch.resolve("printed.json");
        builder.command(command).redirectOutput(printed.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT);

        double[] peak = {0};
        double millis = Scoreboard.millis(() -> {
            Process process = builder.start();
            while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
                peak[0] = Math.max(peak[0], Processes.memory(process.pid(), "VmHWM"));
            }
        });
        int counted =
                JsonParser.parseString(Files.readString(printed))
                        .getAsJsonObject()
                        .getAsJsonArray("variants")
                        .asList()
                        .stream()
                        .mapToInt(
                                variant -> variant.getAsJsonObject().get("runs").getAsInt())
                        .sum();
        String what = "compare " + Unit.counted(counted, "saved run");
        board.atMost(what + " with -Xmx768m, peak resident", peak[0], Unit.BYTES, 1024.0 * Unit.MIB);
        board.note(what + ", time", Unit.SECONDS.format(millis / 1e3));
    }

    private static List<String> copies(String collector, Path scratch) throws IOException {
        String messages = Shell.runWorkbench("run gc-old --steps 1000 --heap 192m --gc " + collector)
                .err();
        Path run = Path.of(messages.replaceFirst("(?s).*is in ", "").strip());
        JsonObject info = JsonParser.parseString(Files.readString(run.resolve(RunFiles.INFO)))
                .getAsJsonObject();
        List<Path> shared;
        try (Stream<Path> files = Files.list(run)) {
            shared = files.filter(file -> !file.endsWith(RunFiles.INFO)).toList();
        }
        List<String> names = new ArrayList<>();
        for (int index = 0; index < RUNS / 2; index++) {
            names.add(collector + index);
            Path copy = Files.createDirectory(scratch.resolve(collector + index));
            for (Path file : shared) {
                Files.createLink(copy.resolve(file.getFileName()), file);
            }
            info.addProperty(
                    "started", Instant.ofEpochSecond(1_700_000_000L + index).toString());
            Files.writeString(copy.resolve(RunFiles.INFO), info.toString());
        }
        return names;
    }
}
