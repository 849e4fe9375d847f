package gcworkbench.jvm.launch;

import static java.util.Objects.requireNonNull;

import gcworkbench.jvm.AllocationControls;
import gcworkbench.jvm.MachineFacts;
import gcworkbench.jvm.RunRecorder;
import gcworkbench.jvm.allocation.AllocationRecorder;
import gcworkbench.jvm.digest.Digester;
import gcworkbench.jvm.dump.DumpAtEnd;
import gcworkbench.jvm.dump.HeapDumper;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Digests;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunOption;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.Home;
import gcworkbench.store.dump.DumpFiles;
import gcworkbench.store.run.OutputFile;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.RunReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Takes one run from an empty folder to its ending, on the run's own thread, which alone writes its recording. */
final class RunDriver {
    private static final System.Logger LOG = System.getLogger(RunDriver.class.getName());

    private final ChildLauncher launcher;
    private final LaunchedJvm run;
    private final Terminal terminal;
    private final Recording recording;

    RunDriver(ChildLauncher launcher, LaunchedJvm run, Terminal terminal) {
        this.launcher = launcher;
        this.run = run;
        this.terminal = terminal;
        recording = run.recording();
    }

    Ending run(Path parent) {
        try {
            Optional<String> missing = run.spec().program().flatMap(Program::missingFile);
            if (missing.isPresent()) {
                return notStarted(missing.get(), "");
            }
            RunFolder folder = new RunFolder(Home.newFolder(parent, run.spec().scenario()));
            Closeable lock = folder.lock();
            try (lock) {
                setCommand(launcher.command(run.spec(), folder.path()));
                folder.writeInfo(recording.info());
                run.setFolder(folder);
                launcher.unpackFor(run.spec());
                CompletableFuture<Digests> digests = Digester.start(run.spec());
                Ending ending = record(folder);
                run.writer().setOrigin(recording.info().launch().orElseThrow().with(digests.join()));
                folder.writeInfo(recording.info().with(ending));
                run.writer().end(ending);
                return ending;
            }
        } catch (IOException e) {
            return couldNotRecord(parent, e);
        } catch (UncheckedIOException e) {
            return couldNotRecord(parent, requireNonNull(e.getCause()));
        } catch (InterruptedException | RuntimeException | Error e) {
            LOG.log(Level.ERROR, "Recording a run failed", e);
            return new Ending(Outcome.INTERRUPTED, "The workbench could not go on recording: " + e, "", null);
        }
    }

    private void setCommand(List<String> command) {
        run.writer().setOrigin(recording.info().launch().orElseThrow().withCommand(command));
    }

    private Ending record(RunFolder folder) throws IOException, InterruptedException {
        try (OutputFile file = new OutputFile(folder, recording.output())) {
            ChildProcess.Output output = (bytes, count, isError) -> {
                file.add(bytes, count);
                terminal.echo().printed(bytes, count, isError);
            };
            Optional<Program> program = run.spec().program();
            Path workingFolder =
                    program.map(Program::workingFolder).map(Path::of).orElse(folder.path());
            if (program.filter(Program::isSourceFile).isPresent()) {
                Optional<Ending> failure = compile(program.get(), folder, output);
                if (failure.isPresent()) {
                    return failure.get();
                }
            }
            return launch(folder, workingFolder, output);
        }
    }

    private Optional<Ending> compile(Program program, RunFolder folder, ChildProcess.Output output)
            throws InterruptedException {
        SourceProgram source = new SourceProgram(program, run.spec().jvm().jdk(), folder.path());
        try {
            int exitCode;
            try (ChildProcess javac =
                    new ChildProcess(source.compileCommand(), Path.of(program.workingFolder()), false, output)) {
                run.setChild(javac);
                exitCode = javac.awaitExit();
            }
            if (run.isStopping()) {
                return Optional.of(ExitClassifier.STOPPED_EARLY);
            } else if (exitCode != 0) {
                return Optional.of(notStarted(
                        program.mainName() + " does not compile.",
                        recording.output().text().strip()));
            }
            setCommand(ChildCommand.forProgram(run.spec(), source.compiled(), folder.path()));
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(notStarted(UnreadableFileException.explain(e), ""));
        }
    }

    private Ending launch(RunFolder folder, Path workingFolder, ChildProcess.Output output)
            throws IOException, InterruptedException {
        // A scenario's secret must be in its folder before it starts.
        try (RunRecorder recorder = new RunRecorder(folder, run.writer());
                ChildConnection connection = run.spec().isProgram() ? null : new ChildConnection(folder.path());
                AllocationRecorder allocations = allocationRecorder(folder)) {
            if (run.spec().has(RunOption.DUMP_HEAP)) {
                DumpAtEnd.prepare(folder.path());
            }
            ChildProcess child;
            try {
                boolean inherits = run.spec().isProgram() && terminal.input() == Terminal.Input.INHERITED;
                child = new ChildProcess(
                        recording.info().launch().orElseThrow().command(), workingFolder, inherits, output);
            } catch (IOException e) {
                return notStarted(UnreadableFileException.explain(e), "");
            }
            Optional<Throwable> lastFailure;
            try (allocations) {
                lastFailure = follow(child, connection, folder, recorder, allocations);
            } finally {
                recorder.finish();
            }
            Ending ending = ExitClassifier.classify(exitOf(child, folder, recorder.reader(), lastFailure));
            if (ending.outcome() == Outcome.FAILED_TO_START) {
                lastFailure.ifPresent(failure -> LOG.log(Level.WARNING, "Connecting to a new JVM failed", failure));
            } else if (ending.outcome() != Outcome.INTERRUPTED) {
                if (run.spec().has(RunOption.DUMP_HEAP)) {
                    DumpAtEnd.finish(recording, folder.path(), recorder.journal());
                    recorder.reader().catchUp();
                }
                Evaluation.run(recording, folder, ending, recorder.journal());
                recorder.reader().catchUp();
            }
            return ending;
        }
    }

    /** Adds its flags to the command if it is to record from the start. */
    private AllocationRecorder allocationRecorder(RunFolder folder) throws IOException {
        List<String> command =
                new ArrayList<>(recording.info().launch().orElseThrow().command());
        AllocationRecorder recorder = AllocationRecorder.ofLaunched(folder.path(), command, run::commands);
        if (run.spec().has(RunOption.ALLOCATIONS)) {
            command.addAll(
                    1, recorder.flagsToRecordFromStart(run.spec().jvm().jdk().feature()));
            setCommand(command);
        }
        return recorder;
    }

    /** Records the child until it has exited, and returns why its last poll failed, if it did. */
    private Optional<Throwable> follow(
            ChildProcess child,
            @Nullable ChildConnection connection,
            RunFolder folder,
            RunRecorder recorder,
            AllocationControls allocations)
            throws IOException, InterruptedException {
        Instant spawned = Instant.now();
        Attachment attachment = new Attachment(child.handle(), folder.path(), recorder.journal());
        try (attachment;
                child;
                ChildLink link = connection == null
                        ? new ProgramLink(child, attachment, recorder.journal(), logOf(folder))
                        : new ScenarioLink(run, child, connection, attachment, recorder)) {
            ReaperProcess.register(child.pid(), launcher.jars().paths(Set.of()).get(0));
            attachment.commands().beforeStop(allocations::stop);
            run.setAllocations(allocations);
            if (run.spec().has(RunOption.DUMP_HEAP)) {
                DumpAtEnd.arm(new HeapDumper(recording, new DumpFiles(folder.path()), attachment.commands()));
            }
            run.setAttachment(attachment);
            run.setChild(child);
            if (terminal.input() == Terminal.Input.NONE) {
                child.closeInput();
            }
            MachineFacts.write(recorder.journal());
            new Poller(run, child, link, attachment, recorder).pollUntilExit();
            link.finish();
            recorder.clock().finish(spawned);
            return link.lastFailure();
        }
    }

    private static LogEnds logOf(RunFolder folder) {
        return new LogEnds(folder.path().resolve(RunFiles.GC_LOG));
    }

    private ChildExit exitOf(
            ChildProcess child, RunFolder folder, RunReader reader, Optional<Throwable> connectionFailure)
            throws IOException, InterruptedException {
        return new ChildExit(
                run.spec().isProgram(),
                run.state(),
                child.awaitExit(),
                recording.range().to(),
                recording.samples().size() > 0,
                logOf(folder).exited().isPresent(),
                run.spec().isProgram() ? logOf(folder).log().toString() : RunFiles.GC_LOG,
                reader.end(),
                folder.list().keySet().stream()
                        .filter(name -> name.startsWith("hs_err"))
                        .findFirst(),
                connectionFailure,
                recording.output().text(),
                child.errorText());
    }

    private static Ending notStarted(String sentence, String errorOutput) {
        return new Ending(Outcome.FAILED_TO_START, sentence, errorOutput, null);
    }

    private Ending couldNotRecord(Path where, IOException cause) {
        boolean started = recording.samples().size() > 0;
        return new Ending(
                started ? Outcome.INTERRUPTED : Outcome.FAILED_TO_START,
                "The run " + (started ? "was ended, because it could no longer" : "could not") + " be recorded in "
                        + where + ": " + UnreadableFileException.explain(cause) + " Set "
                        + Home.VARIABLE + " to use another folder.",
                ErrorOutput.lastLines(recording.output().text(), ExitClassifier.LINES_OF_A_RUN),
                null);
    }
}
