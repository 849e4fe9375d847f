package gcworkbench.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the benchmarks that are named, or all but the hour-long one, and prints each ratio beside its target. */
public final class Benchmarks {
    /** One group of measurements. */
    interface Benchmark {
        void run(Scoreboard board, Path scratch) throws Exception;
    }

    private Benchmarks() {}

    public static void main(String[] arguments) throws Exception {
        Map<String, Benchmark> all = new LinkedHashMap<>();
        all.put("first-sample", WatchingBench::firstSample);
        all.put("garbage", WatchingBench::garbage);
        all.put("overhead", WatchingBench::overhead);
        all.put("pause", WatchingBench::pause);
        all.put("experiment", WatchingBench::experiment);
        all.put("saved-runs", CompareBench::savedRuns);
        all.put("classes", WorkloadBench::classes);
        all.put("gate", WorkloadBench::gate);
        all.put("frame", DrawingBench::frame);
        all.put("files", DrawingBench::files);
        all.put("log", LogBench::show);
        all.put("jdk8", FormatsBench::jdk8Logs);
        all.put("jfr", FormatsBench::flightRecordings);
        all.put("flame", FormatsBench::flameGraph);
        all.put("csv", CsvBench::export);
        all.put("attach", AttachBench::compare);
        all.put("days", LongWatchBench::run);
        all.put("peers", PeersBench::compare);
        all.put("holders", HoldersBench::run);
        all.put("swing", SwingBench::longestTasks);
        all.put("hour", HourBench::run);
        List<String> named = Arrays.stream(String.join(",", arguments).split(","))
                .filter(name -> !name.isBlank())
                .toList();
        if (!all.keySet().containsAll(named)) {
            throw new IllegalArgumentException("The benchmarks are " + all.keySet());
        }
        System.out.printf(
                "Java %s, %d cores, %s%n",
                Runtime.version(), Runtime.getRuntime().availableProcessors(), System.getProperty("os.name"));
        for (Map.Entry<String, Benchmark> benchmark : all.entrySet()) {
            String name = benchmark.getKey();
            if (named.isEmpty() ? !name.equals("hour") : named.contains(name)) {
                System.out.println(System.lineSeparator() + name);
                benchmark
                        .getValue()
                        .run(
                                new Scoreboard(),
                                Files.createTempDirectory(Files.createDirectories(Path.of("target", "bench")), name)
                                        .toAbsolutePath());
            }
        }
        System.exit(0);
    }
}
