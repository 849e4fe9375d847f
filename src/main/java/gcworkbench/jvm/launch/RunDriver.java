package gcworkbench.jvm.launch;

import static java.util.Objects.requireNonNull;

import gcworkbench.jvm.ClockJournal;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.Program;
import gcworkbench.protocol.Journal;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.Home;
import gcworkbench.store.run.OutputFile;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.RunReader;
import gcworkbench.store.run.SamplesCsv;
import gcworkbench.workload.Scenario;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Takes one run from an empty folder to its ending, on the run's own thread, which alone writes its recording. */
final class RunDriver {
    private final ChildLauncher launcher;
    private final LaunchedJvm run;
    private final Terminal terminal;
    private final Recording recording;
    private final Optional<Scenario> scenario;

    RunDriver(ChildLauncher launcher, LaunchedJvm run, Terminal terminal) {
        this.launcher = launcher;
        this.run = run;
        this.terminal = terminal;
        recording = run.recording();
        scenario = Catalogue.find(run.spec().scenario());
    }

    Ending run(Path parent) {
        try {
            RunFolder folder = new RunFolder(Home.newFolder(parent, run.spec().scenario()));
            Closeable lock = folder.lock();
            try (lock) {
                setCommand(launcher.command(run.spec(), folder.path()));
                folder.writeInfo(recording.info());
                run.setFolder(folder);
                launcher.unpackFor(run.spec());
                Ending ending = record(folder);
                synchronized (recording) {
                    folder.writeInfo(recording.info().with(ending));
                    run.writer().end(ending);
                }
                return ending;
            }
        } catch (IOException e) {
            return ExitClassifier.couldNotRecord(recording, parent, e);
        } catch (UncheckedIOException e) {
            return ExitClassifier.couldNotRecord(recording, parent, requireNonNull(e.getCause()));
        } catch (InterruptedException | RuntimeException | Error e) {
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
            if (!Files.isDirectory(workingFolder)) {
                return ExitClassifier.notStarted("The working folder " + workingFolder + " does not exist.", "");
            }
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
                return Optional.of(ExitClassifier.notStarted(
                        program.mainName() + " does not compile.",
                        recording.output().text().strip()));
            }
            Path childJar = launcher.jars().paths(Set.of()).get(0);
            setCommand(ChildCommand.forProgram(run.spec(), source.compiled(), childJar, folder.path()));
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(ExitClassifier.notStarted(UnreadableFileException.explain(e), ""));
        }
    }

    private Ending launch(RunFolder folder, Path workingFolder, ChildProcess.Output output)
            throws IOException, InterruptedException {
        try (RunReader reader = new RunReader(folder, run.writer())) {
            int exitCode;
            try (ChildConnection link = new ChildConnection(folder.path())) {
                ChildProcess child;
                try {
                    boolean inherits = scenario.isEmpty() && terminal.input() == Terminal.Input.INHERITED;
                    child = new ChildProcess(
                            recording.info().launch().orElseThrow().command(), workingFolder, inherits, output);
                } catch (IOException e) {
                    return ExitClassifier.notStarted(UnreadableFileException.explain(e), "");
                }
                Instant spawned = Instant.now();
                try (child;
                        Journal journal = new Journal(folder.path());
                        OutputStream samples = new FileOutputStream(
                                folder.path().resolve(RunFiles.SAMPLES).toFile())) {
                    run.setChild(child);
                    if (terminal.input() == Terminal.Input.NONE) {
                        child.closeInput();
                    }
                    ClockJournal clock = new ClockJournal(journal);
                    new Poller(run, child, link, reader, new SamplesCsv(samples), clock).pollUntilExit();
                    clock.finish(spawned);
                    exitCode = child.awaitExit();
                }
            } finally {
                reader.catchUp();
                reader.finish();
            }
            Ending ending = ExitClassifier.of(run, folder, reader.end(), exitCode);
            if (ending.outcome() != Outcome.FAILED_TO_START && ending.outcome() != Outcome.INTERRUPTED) {
                Evaluation.run(recording, folder, ending);
                reader.catchUp();
            }
            return ending;
        }
    }
}
