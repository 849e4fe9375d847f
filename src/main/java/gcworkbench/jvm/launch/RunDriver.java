package gcworkbench.jvm.launch;

import static java.util.Objects.requireNonNull;

import gcworkbench.jvm.ClockJournal;
import gcworkbench.jvm.MachineFacts;
import gcworkbench.jvm.digest.Digester;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Digests;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.Program;
import gcworkbench.protocol.Journal;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.Home;
import gcworkbench.store.run.OutputFile;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.RunReader;
import gcworkbench.store.run.SamplesCsv;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/** Takes one run from an empty folder to its ending, on the run's own thread, which alone writes its recording. */
final class RunDriver {
    private static final System.Logger LOG = System.getLogger(RunDriver.class.getName());

    /** A JVM that exits by itself logs its heap under this tag, and at most a few statistics after that. */
    private static final Pattern EXIT_TAG = Pattern.compile("\\[gc,(heap,)?exit *]");

    private static final int LOG_END_BYTES = 64 * 1024;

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
            Path childJar = launcher.jars().paths(Set.of()).get(0);
            setCommand(ChildCommand.forProgram(run.spec(), source.compiled(), childJar, folder.path()));
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(notStarted(UnreadableFileException.explain(e), ""));
        }
    }

    private Ending launch(RunFolder folder, Path workingFolder, ChildProcess.Output output)
            throws IOException, InterruptedException {
        try (RunReader reader = new RunReader(folder, run.writer());
                Journal journal = new Journal(folder.path());
                ChildConnection link = new ChildConnection(folder.path())) {
            ChildProcess child;
            try {
                boolean inherits = run.spec().isProgram() && terminal.input() == Terminal.Input.INHERITED;
                child = new ChildProcess(
                        recording.info().launch().orElseThrow().command(), workingFolder, inherits, output);
            } catch (IOException e) {
                return notStarted(UnreadableFileException.explain(e), "");
            }
            Instant spawned = Instant.now();
            try (child;
                    OutputStream samples = new FileOutputStream(
                            folder.path().resolve(RunFiles.SAMPLES).toFile())) {
                run.setChild(child);
                if (terminal.input() == Terminal.Input.NONE) {
                    child.closeInput();
                }
                MachineFacts.write(journal);
                ClockJournal clock = new ClockJournal(journal);
                new Poller(run, child, link, reader, new SamplesCsv(samples), clock).pollUntilExit();
                clock.finish(spawned);
            } finally {
                reader.catchUp();
                reader.finish();
            }
            Ending ending = ExitClassifier.classify(exitOf(child, folder, reader, link.lastFailure()));
            if (ending.outcome() == Outcome.FAILED_TO_START) {
                link.lastFailure()
                        .ifPresent(failure ->
                                LOG.log(Level.WARNING, "A JVM that did not start had not answered", failure));
            } else if (ending.outcome() != Outcome.INTERRUPTED) {
                Evaluation.run(recording, folder, ending, journal);
                reader.catchUp();
            }
            return ending;
        }
    }

    private ChildExit exitOf(
            ChildProcess child, RunFolder folder, RunReader reader, Optional<Throwable> connectionFailure)
            throws IOException, InterruptedException {
        Path log = folder.path().resolve(RunFiles.GC_LOG);
        return new ChildExit(
                run.spec().isProgram(),
                run.state(),
                child.awaitExit(),
                recording.range().to(),
                recording.samples().size() > 0,
                Files.exists(log) && EXIT_TAG.matcher(endOf(log)).find(),
                run.spec().isProgram() ? log.toString() : RunFiles.GC_LOG,
                reader.end(),
                folder.list().keySet().stream()
                        .filter(name -> name.startsWith("hs_err"))
                        .findFirst(),
                connectionFailure,
                recording.output().text(),
                child.errorText());
    }

    private static String endOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Math.max(0, Files.size(file) - LOG_END_BYTES));
            return new String(in.readNBytes(LOG_END_BYTES), StandardCharsets.ISO_8859_1);
        }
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
