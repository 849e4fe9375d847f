package gcworkbench.jvm.dump;

import gcworkbench.jvm.DiagnosticCommands;
import gcworkbench.jvm.Diagnostics;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.SharedFolder;
import gcworkbench.model.Recording;
import gcworkbench.model.dump.HeapDump;
import gcworkbench.model.run.OwnStop;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.dump.DumpFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;

/** Has a live JVM dump its heap, by the command that jcmd would send. It sets no flag. Any thread may use it, and it never blocks. */
public record HeapDumper(Recording recording, DumpFiles files, DiagnosticCommands commands) {
    private static final System.Logger LOG = System.getLogger(HeapDumper.class.getName());
    private static final String SUCCESS = "Heap dump file created";

    static final Executor OWN_THREAD = task -> {
        Thread thread = new Thread(task, "Heap dump");
        thread.setDaemon(true);
        thread.start();
    };

    /** Empty for a JVM that takes no diagnostic commands. */
    public static Optional<HeapDumper> of(LiveJvm jvm) {
        return jvm.diagnostics()
                .flatMap(Diagnostics::commands)
                .flatMap(commands -> jvm.folder()
                        .map(folder -> new HeapDumper(jvm.recording(), new DumpFiles(folder.path()), commands)));
    }

    /** The dump is in the recording at once, and has its file or its problem when the result completes. */
    public CompletableFuture<HeapDump> dump() {
        HeapDump begun = recording.dumps().begin(recording.range().to());
        CompletableFuture<HeapDump> done = CompletableFuture.supplyAsync(() -> take(begun), OWN_THREAD);
        commands.beforeStop(() -> done);
        return done;
    }

    private HeapDump take(HeapDump begun) {
        HeapDump dump;
        try {
            write(files.dump(begun.number()));
            dump = begun.withFile(files.dump(begun.number()));
        } catch (IOException e) {
            // The system's own words may name a path, which a saved run must not hold.
            boolean isOurs = e instanceof DumpRefusedException;
            LOG.log(isOurs ? System.Logger.Level.DEBUG : System.Logger.Level.WARNING, "A heap dump failed", e);
            dump = begun.withProblem("The heap was not dumped. "
                    + (isOurs
                            ? UnreadableFileException.explain(e)
                            : "Its file could not be written: errors.log says why."));
        }
        return publish(recording, files, dump);
    }

    /** Saves it first, so that its analysis cannot be overwritten. */
    static HeapDump publish(Recording recording, DumpFiles files, HeapDump dump) {
        try {
            files.save(dump);
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "A heap dump could not be listed in its run's folder", e);
        }
        recording.dumps().put(dump);
        return dump;
    }

    private void write(Path target) throws IOException {
        DumpCost cost = DumpCost.of(recording);
        cost.checkRoomIn(Files.createDirectories(files.privateFolder()), "the run's folder");
        SharedFolder shared = commands.folder();
        // A JVM in a container, or another user's, cannot write into the run's folder.
        if (shared.equals(SharedFolder.of(shared.here()))
                && Files.getOwner(shared.here()).equals(Files.getOwner(files.privateFolder()))) {
            command(target.toAbsolutePath().toString(), target);
        } else {
            String name = String.valueOf(target.getFileName());
            cost.checkRoomIn(shared.here(), "the JVM's temporary folder");
            command(shared.pathInJvm(name), shared.here().resolve(name));
            Files.move(shared.here().resolve(name), target);
        }
    }

    private void command(String pathInJvm, Path file) throws IOException {
        String quote = pathInJvm.contains("\"") ? "'" : "\"";
        String reply;
        try {
            reply = commands.send("GC.heap_dump " + quote + pathInJvm + quote, OwnStop.Reason.HEAP_DUMP)
                    .join();
        } catch (CompletionException e) {
            LOG.log(System.Logger.Level.WARNING, "A JVM did not dump its heap", e);
            Files.deleteIfExists(file);
            throw new DumpRefusedException("The JVM ended first, or could not be attached to.");
        }
        if (!reply.contains(SUCCESS)) {
            Files.deleteIfExists(file);
            throw new DumpRefusedException("The JVM said: "
                    + reply.lines().reduce("", (earlier, last) -> last).replace(pathInJvm, "the file"));
        }
    }
}
