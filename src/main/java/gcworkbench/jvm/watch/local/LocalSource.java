package gcworkbench.jvm.watch.local;

import gcworkbench.jvm.AllocationControls;
import gcworkbench.jvm.Diagnostics;
import gcworkbench.jvm.MachineFacts;
import gcworkbench.jvm.RunRecorder;
import gcworkbench.jvm.allocation.AllocationRecorder;
import gcworkbench.jvm.attach.CommandQueue;
import gcworkbench.jvm.attach.HeapCounters;
import gcworkbench.jvm.attach.LocalJvm;
import gcworkbench.jvm.attach.OutsideFacts;
import gcworkbench.jvm.attach.OutsideSampler;
import gcworkbench.jvm.memory.ProcessMemory;
import gcworkbench.jvm.watch.source.Deadline;
import gcworkbench.jvm.watch.source.WatchSource;
import gcworkbench.model.Data;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Origin;
import gcworkbench.model.run.Outcome;
import gcworkbench.protocol.Journal;
import gcworkbench.protocol.Metric;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunFolder;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Watches a JVM on this machine: by commands and a log of our own, or else by its counters and any log that it writes. */
public final class LocalSource implements WatchSource {
    private static final double SAMPLE_SECONDS = 0.1;
    private static final Duration ATTACH_PATIENCE = Duration.ofSeconds(20);
    private static final Duration DETACH_PATIENCE = Duration.ofSeconds(10);

    private final LocalJvm jvm;
    private final Origin.Watched origin;
    private final Optional<String> whyNoCommands;
    private final Optional<ExistingLog> existingLog;
    private final List<Path> earlierLog;
    private final OutsideSampler sampler;
    private final ProcessMemory memory;
    private @Nullable PrivateFolder privateFolder;
    private @Nullable LogCopier copier;
    private volatile @Nullable CommandQueue commands;
    private volatile @Nullable AllocationRecorder allocations;

    private LocalSource(LocalJvm jvm) throws IOException, InterruptedException {
        this.jvm = jvm;
        whyNoCommands = jvm.whyNoCommands();
        if (whyNoCommands.isEmpty()) {
            jvm.attach();
            AddedLog.removeLeftovers(jvm);
        }
        existingLog = ExistingLog.find(jvm, jvm.isConnected() ? AddedLog.outputs(jvm) : "");
        earlierLog = existingLog.map(log -> log.files().files()).orElse(List.of());
        origin = new Origin.Watched(
                RunningJvm.of(jvm.process(), jvm.counters()).shortName(),
                Optional.of(jvm.process().pid()),
                Instant.now(),
                SAMPLE_SECONDS);
        sampler = new OutsideSampler(jvm);
        memory = new ProcessMemory(jvm);
    }

    public static LocalSource open(long pid) throws IOException, InterruptedException {
        return Deadline.call(ATTACH_PATIENCE, () -> new LocalSource(LocalJvm.find(pid)));
    }

    @Override
    public Origin.Watched origin() {
        return origin;
    }

    @Override
    public void begin(RunFolder folder, RunRecorder recorder) throws IOException, InterruptedException {
        Journal journal = recorder.journal();
        journal.write(
                Journal.Entry.LACKS, Data.REGIONS, "G1's regions are traced only in a JVM that the workbench starts.");
        OutputStream copy =
                new FileOutputStream(folder.path().resolve(RunFiles.GC_LOG).toFile());
        if (whyNoCommands.isPresent()) {
            OutsideFacts.write(jvm, journal);
            MachineFacts.writeWithoutLimits(journal);
            followExistingLog(journal, copy, whyNoCommands.get());
        } else {
            PrivateFolder made = new PrivateFolder(jvm.process());
            privateFolder = made;
            RotatingLog log = Deadline.call(ATTACH_PATIENCE, () -> {
                OutsideFacts.write(jvm, journal);
                MachineFacts.writeWithoutLimits(journal);
                return AddedLog.turnOn(jvm, made.shared(), jvm.send("VM.flags").contains("+UseG1GC"));
            });
            copier = new LogCopier(log, line -> true, copy);
            commands = new CommandQueue(jvm, made.shared(), journal);
            allocations = AllocationRecorder.ofWatched(folder.path(), commands);
            for (Data data : List.of(Data.PAUSES, Data.PACING, Data.SAFEPOINTS)) {
                journal.write(Journal.Entry.HOLDS, data);
            }
        }
        double uptime = jvm.uptime();
        if (!Double.isNaN(uptime)) {
            recorder.clock().finish(Instant.now().minusMillis(Math.round(uptime * 1e3)));
            journal.write(Journal.Entry.START, uptime);
        }
    }

    private void followExistingLog(Journal journal, OutputStream copy, String why) throws IOException {
        journal.write(Journal.Entry.LACKS, Data.CODE_CACHE, "The JVM's counters do not hold the code cache.");
        boolean frozen = new HeapCounters(jvm.counters()).areFrozenBetweenCollections();
        Optional<ExistingLog> usable = existingLog.filter(ExistingLog::hasUptime);
        journal.write(
                Journal.Entry.WARNING,
                why + " It is watched through its counters" + (usable.isPresent() ? " and its own GC log" : "")
                        + ", without the code cache or Collect now. "
                        + (frozen ? "The heap and metaspace are" : "Metaspace is")
                        + " measured only at collections.");
        if (usable.isPresent()) {
            copier = new LogCopier(usable.get().files(), ExistingLog::isWorthKeeping, copy);
            copier.skipToEnd();
            // A plain -Xlog:gc has none of ZGC's pauses, so only a logged pause shows that this log would have them.
            journal.write(Journal.Entry.LACKS, Data.PAUSES, "The JVM's own GC log has shown no pause so far.");
        } else {
            copy.close();
            journal.write(
                    Journal.Entry.LACKS,
                    Data.PAUSES,
                    "Collections are shown as totals. Exact pauses need the JVM to be started with a GC log"
                            + (existingLog.isPresent() ? " that has uptime stamps." : " in a file."));
        }
    }

    @Override
    public Optional<double[]> poll(RunRecorder recorder) throws IOException, InterruptedException {
        Instant sent = Instant.now();
        Optional<double[]> sample = sampler.sample();
        sample.ifPresent(values -> recorder.clock().polled(Metric.UPTIME.of(values), sent));
        if (sample.isPresent()) {
            memory.addTo(sample.get());
        }
        if (copier != null) {
            copier.copyNew();
        }
        return sample;
    }

    @Override
    public boolean isOver() {
        return !jvm.process().isAlive();
    }

    @Override
    public Optional<Diagnostics> diagnostics() {
        return Optional.ofNullable(commands);
    }

    @Override
    public Optional<AllocationControls> allocations() {
        return Optional.ofNullable(allocations);
    }

    @Override
    public boolean isBusy() {
        CommandQueue queue = commands;
        return queue != null && queue.isBusy();
    }

    @Override
    public List<Path> earlierLog() {
        return earlierLog;
    }

    @Override
    public CompletableFuture<?> prepareToDetach() {
        CommandQueue queue = commands;
        return queue == null ? CompletableFuture.completedFuture(null) : queue.finish();
    }

    @Override
    public Ending detach() throws IOException {
        sampler.close();
        memory.close();
        Optional.ofNullable(commands).ifPresent(CommandQueue::close);
        boolean exited = isOver();
        boolean isOff = exited || turnLogOff();
        try (LogCopier rest = copier) {
            if (rest != null) {
                rest.copyNew();
            }
            if (allocations != null) {
                allocations.close();
            }
        } finally {
            // A JVM whose log has lost its folder prints errors at the next rotation.
            if (privateFolder != null && isOff) {
                privateFolder.delete();
            } else if (privateFolder != null) {
                privateFolder.abandon();
            }
        }
        if (exited) {
            return new Ending(Outcome.EXITED, "The JVM has exited.", "", null);
        }
        return new Ending(
                Outcome.DETACHED,
                isOff
                        ? "Detached. The JVM runs on as it was."
                        : "Detached from a JVM that was not answering. It goes on writing up to 24 MiB of GC log to its"
                                + " temp folder, which watching it again removes.",
                "",
                null);
    }

    private boolean turnLogOff() {
        PrivateFolder folder = privateFolder;
        try {
            return folder == null
                    || Deadline.call(DETACH_PATIENCE, () -> {
                        // Detaching in a hurry, or after a failure, does not wait for the queue's commands.
                        Optional<String> stop =
                                Optional.ofNullable(allocations).flatMap(AllocationRecorder::commandToStop);
                        if (stop.isPresent()) {
                            jvm.send(stop.get());
                        }
                        AddedLog.turnOff(jvm, folder.shared());
                        return true;
                    });
        } catch (IOException e) {
            return isOver();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
