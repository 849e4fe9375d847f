package gcworkbench.bench;

import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.RunRecorder;
import gcworkbench.jvm.watch.WatchTarget;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.ChunkFile;
import gcworkbench.model.run.RunInfo;
import gcworkbench.protocol.Metric;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.RunReader;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Target;
import gcworkbench.workload.Unit;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What days of watching cost: some seconds of a real watch, with one G1 pause a second, are recorded over and over. */
final class LongWatchBench {
    private static final int DAYS = Integer.getInteger("bench.days", 3);
    private static final int PAUSES = 8;
    private static final int DAY = 86_400;
    private static final Pattern STAMP = Pattern.compile("(?m)^\\[(\\d+)ns]");
    private static final Pattern ID = Pattern.compile("GC\\((\\d+)\\)");

    private LongWatchBench() {}

    static void run(Scoreboard board, Path scratch) throws Exception {
        LiveJvm real;
        try (Target target = Target.start(scratch, "-XX:+UseG1GC", "-Xmx256m", "-Xms256m", "-Xmn64m")) {
            real = Rig.WORKBENCH.watch(new WatchTarget.Local(target.pid()));
            while (real.recording().gcEvents().collections().size() < PAUSES) {
                target.tell("allocate 6");
                Thread.sleep(100);
            }
            real.stop();
            real.done().join();
        }
        String log = Files.readString(Rig.folder(real).resolve(RunFiles.GC_LOG));
        Samples samples = real.recording().samples();
        double period = real.recording().range().length() + 0.1;
        int collections = real.recording().gcEvents().collections().size();

        RunFolder folder = new RunFolder(Files.createDirectory(scratch.resolve("days")));
        RecordingWriter writer =
                RunReader.writerFor(new RunInfo(real.recording().info().origin()));
        long empty = heapInUse();
        ChunkFile chunks = ChunkFile.forThisThread(folder.path(), ChunkFile.USUAL_HEAP_BYTES);
        try (chunks;
                Writer out = Files.newBufferedWriter(folder.path().resolve(RunFiles.GC_LOG));
                RunRecorder recorder = new RunRecorder(folder, writer)) {
            for (int round = 0, day = 1; day <= DAYS; round++) {
                double shift = round * period;
                int firstId = round * collections;
                String shifted = STAMP.matcher(log)
                        .replaceAll(stamp -> "[" + (Long.parseLong(stamp.group(1)) + Math.round(shift * 1e9)) + "ns]");
                out.write(
                        ID.matcher(shifted).replaceAll(id -> "GC(" + (Integer.parseInt(id.group(1)) + firstId) + ")"));
                out.flush();
                for (int index = 0; index < samples.size(); index++) {
                    double[] sample = Metric.emptySample();
                    for (Metric metric : Metric.ALL) {
                        metric.set(sample, samples.get(metric, index));
                    }
                    for (Metric total : List.of(Metric.UPTIME, Metric.CPU_TIME)) {
                        total.set(sample, Math.round((total.of(sample) + shift) * 1e6) / 1e6);
                    }
                    recorder.record(Optional.of(sample));
                }
                if (shift >= (double) day * DAY) {
                    board.note("After day " + day++, describe(writer, folder, heapInUse() - empty));
                }
            }
        }
        Files.delete(folder.path().resolve(RunFiles.GC_LOG));
        Files.delete(folder.path().resolve(RunFiles.SAMPLES));
    }

    private static String describe(RecordingWriter writer, RunFolder folder, long heap) {
        return Unit.counted(writer.recording().samples().size(), "sample") + ", "
                + Unit.counted(writer.recording().gcEvents().pauseTotals().count(), "pause") + "; heap "
                + Unit.BYTES.format((double) heap) + "; samples.csv " + size(folder, RunFiles.SAMPLES) + ", gc.log "
                + size(folder, RunFiles.GC_LOG);
    }

    private static String size(RunFolder folder, String file) {
        return Unit.BYTES.format((double) folder.path().resolve(file).toFile().length());
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
