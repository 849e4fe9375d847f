package gcworkbench.bench;

import gcworkbench.testing.Shell;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Exports three million collections as CSV, in a workbench whose heap is limited to 512 MiB. */
final class CsvBench {
    private static final int COLLECTIONS = Integer.getInteger("collections", 3_000_000);
    private static final long HEAP_BYTES = 512 * Unit.MIB;

    private CsvBench() {}

    static void export(Scoreboard board, Path scratch) throws Exception {
        Path csv = scratch.resolve("collections.csv");
        ProcessBuilder command = Shell.workbench("export " + Shell.quoted(log(scratch)) + " --to " + Shell.quoted(csv));
        command.command().add(1, "-Xmx" + HEAP_BYTES);

        long start = System.nanoTime();
        Process process = Processes.start(command);
        double peak = 0;
        while (!process.waitFor(10, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, Processes.memory(process.pid(), "VmHWM"));
        }
        double seconds = (System.nanoTime() - start) / 1e9;

        board.atMost(
                "Collections that are missing from the CSV, under -Xmx512m", COLLECTIONS - rows(csv), Unit.COUNT, 0);
        board.note(
                Unit.number(COLLECTIONS) + " collections: time, and peak resident memory",
                Unit.SECONDS.format(seconds) + ", " + Unit.BYTES.format(peak));
    }

    private static double rows(Path csv) throws IOException {
        if (!Files.exists(csv)) {
            return 0;
        }
        try (Stream<String> lines = Files.lines(csv)) {
            return lines.count() - 1.0;
        }
    }

    /** A young collection every 100 ms, with dates, so that each row has a clock time. */
    private static Path log(Path scratch) throws IOException {
        Path log = scratch.resolve("gc.log");
        DateTimeFormatter date = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSZ", Locale.ROOT);
        OffsetDateTime start = OffsetDateTime.parse("2027-03-02T00:00:00+01:00");
        Random random = new Random(1);
        try (Writer out = Files.newBufferedWriter(log)) {
            for (int id = 0; id < COLLECTIONS; id++) {
                int after = 20 + random.nextInt(30);
                out.write("[" + date.format(start.plusNanos((id + 1) * 100_000_000L)) + "][" + (id + 1) / 10 + "."
                        + (id + 1) % 10
                        + "00s][info][gc] GC(" + id + ") Pause Young (Normal) (G1 Evacuation Pause) " + (after + 150)
                        + "M->" + after
                        + "M(256M) " + (1 + random.nextInt(9)) + "." + (100 + random.nextInt(900)) + "ms\n");
            }
        }
        return log;
    }
}
