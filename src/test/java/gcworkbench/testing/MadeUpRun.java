package gcworkbench.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Origin;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.run.RunInfo;
import gcworkbench.model.run.ScenarioLabels;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.plan.RunInput;
import gcworkbench.plan.RunValidator;
import gcworkbench.protocol.Metric;
import gcworkbench.store.Home;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.SamplesCsv;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Description;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** Writes the folder of a run that never happened, of any length, for tests and benchmarks of what reads runs. */
public final class MadeUpRun {
    public static final Jdk JDK = new Jdk(
            "/nowhere/jdk-25", "Temurin", "25.0.3", List.of(Collector.SERIAL, Collector.G1, Collector.ZGC), List.of());

    private static final int SAMPLES_PER_COLLECTION = 20;

    private MadeUpRun() {}

    public static RunInfo info() {
        RunSpec spec = RunValidator.validate(RunInput.unwatched("gc-old", Preset.ORIGINAL), (text, oldest) -> JDK)
                .require();
        return new RunInfo(new Origin.Launched(
                        spec,
                        new ScenarioLabels("Old-generation churn", "step", "steps", Description.Subject.HEAP),
                        List.of("java"),
                        Instant.parse("2025-01-01T00:00:00Z"),
                        "Linux",
                        List.of()))
                .with(new Ending(Outcome.FINISHED, "Finished.", "", 0));
    }

    /** Ten samples a second, and a collection every two seconds. */
    public static RunFolder write(Path parent, int seconds) throws IOException {
        RunFolder folder = new RunFolder(Home.newFolder(parent, "made-up"));
        folder.writeInfo(info());
        Random random = new Random(seconds);
        try (OutputStream out = Files.newOutputStream(folder.path().resolve(RunFiles.SAMPLES));
                PrintWriter log =
                        new PrintWriter(folder.path().resolve(RunFiles.GC_LOG).toFile(), UTF_8)) {
            SamplesCsv csv = new SamplesCsv(out);
            log.println("[0.005s][info][gc] Using Serial");
            long oldKib = 20_000;
            for (int index = 1; index <= 10 * seconds; index++) {
                double time = index / 10.0;
                if (index % SAMPLES_PER_COLLECTION == 0) {
                    long next = oldKib > 150_000 ? 20_000 : oldKib + random.nextInt(2000);
                    logCollection(
                            log,
                            index / SAMPLES_PER_COLLECTION,
                            time - 0.02,
                            oldKib,
                            next,
                            1 + 9 * random.nextDouble());
                    oldKib = next;
                }
                csv.add(sample(time, index % SAMPLES_PER_COLLECTION * 3200 * 1024.0, oldKib * 1024.0, random));
            }
            csv.flush();
        }
        return folder;
    }

    private static void logCollection(
            PrintWriter log, int id, double time, long oldBefore, long oldAfter, double millis) {
        String head = String.format(Locale.ROOT, "[%.3fs][info][gc] GC(%d) ", time, id);
        log.println(
                head
                        + "DefNew: 66000K(72000K)->2000K(72000K) Eden: 64000K(64000K)->0K(64000K) From: 2000K(8000K)->2000K(8000K)");
        log.println(head + "Tenured: " + oldBefore + "K(190000K)->" + oldAfter + "K(190000K)");
        log.printf(
                Locale.ROOT,
                "%sPause %s (Allocation Failure) %dM->%dM(256M) %.3fms%n",
                head,
                oldAfter < oldBefore ? "Full" : "Young",
                (oldBefore + 66_000) / 1024,
                (oldAfter + 2000) / 1024,
                millis);
    }

    private static double[] sample(double time, double eden, double old, Random random) {
        double[] sample = Metric.emptySample();
        Map.of(
                        Metric.UPTIME,
                        time,
                        Metric.EDEN_USED,
                        eden,
                        Metric.SURVIVOR_USED,
                        2000 * 1024.0,
                        Metric.OLD_USED,
                        old,
                        Metric.HEAP_USED,
                        eden + old + 2000 * 1024,
                        Metric.HEAP_COMMITTED,
                        256.0 * Unit.MIB,
                        Metric.WORK,
                        Math.floor(40 * time),
                        Metric.WORK_TIME,
                        time,
                        Metric.LONGEST_GAP,
                        random.nextInt(5000) / 1e3)
                .forEach((metric, value) -> metric.set(sample, value));
        Map.of(
                        Metric.METASPACE_USED,
                        5e6,
                        Metric.CLASS_SPACE_USED,
                        5e5,
                        Metric.CODE_CACHE_USED,
                        4e6,
                        Metric.CODE_NON_METHOD_USED,
                        1e6,
                        Metric.CODE_PROFILED_USED,
                        2e6)
                .forEach((metric, value) -> metric.set(sample, value + random.nextInt(10_000)));
        return sample;
    }
}
