package gcworkbench.cli.command;

import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.cli.json.RunJson;
import gcworkbench.cli.terminal.CtrlC;
import gcworkbench.cli.terminal.RunProgress;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.experiment.Variant;
import gcworkbench.experiment.gate.Gate;
import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.jvm.launch.Terminal;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Ending;
import gcworkbench.model.setup.RunOption;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.open.OpenedRecording;
import gcworkbench.plan.RunInput;
import gcworkbench.plan.RunLine;
import gcworkbench.plan.ValidatedRun;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Summary;
import gcworkbench.services.Workbench;
import gcworkbench.store.run.RunArchive;
import gcworkbench.units.BadValueException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Runs a scenario or a program, with no window. */
public record RunCommand(Workbench workbench, Streams streams) implements Command {
    private static final String AUTO_YES = "--autoyes";
    private static final String VERBOSE = "--verbose";
    private static final String OUT = "--out";

    @Override
    public CommandSpec spec(List<String> words) {
        return Command.withScenarios(
                Command.describe("Run a scenario or your own program, and print what happened."),
                words,
                command -> command.addOption(RunLine.toggle("At a checkpoint, go on after 4 s.", AUTO_YES, "-y"))
                        .addOption(RunLine.toggle(
                                "Print the child's command line, its phases and each collection.", VERBOSE, "-v"))
                        .addOption(RunLine.text(OUT, "FILE.gcrun", "Save the run there too."))
                        .addOption(FailIf.option()));
    }

    @Override
    public int run(ParseResult parent) throws IOException {
        ParseResult parsed = Command.scenario(parent);
        boolean json = parsed.hasMatchedOption(JSON);
        boolean autoYes = parsed.hasMatchedOption(AUTO_YES);
        RunInput input = RunLine.input(parsed);
        // With nobody to press Enter, there is no point in stopping.
        ValidatedRun validated =
                workbench.validate(autoYes || streams.isTerminal() ? input : input.with(RunInput.CHECKPOINTS, "false"));
        RunSpec spec = validated.require();
        Gate gate = FailIf.read(parsed).forOneRun();
        Optional<Path> target = Command.output(parsed, OUT);
        if (target.filter(file -> !file.toString().endsWith(RunArchive.EXTENSION))
                .isPresent()) {
            throw new BadValueException(OUT + " saves the whole run, and must end in " + RunArchive.EXTENSION + ".");
        }
        validated.remarks().values().forEach(streams::printMessage);

        if (spec.has(RunOption.ALLOCATIONS)) {
            streams.printMessage("--allocations: " + RunOption.ALLOCATIONS.help());
        }
        LaunchedJvm run = workbench.start(spec, new Terminal(Terminal.Input.INHERITED, (bytes, count, isError) -> {
            PrintStream stream = isError || json ? streams.err() : streams.out();
            stream.write(bytes, 0, count);
            // A program must see that its reader has gone, as it would in a pipeline of its own.
            if (stream.checkError() && spec.isProgram()) {
                throw new IOException("The reader has gone");
            }
        }));
        return CtrlC.guard(run::stop, () -> {
            new RunProgress(run, streams, parsed.hasMatchedOption(VERBOSE), autoYes).watchToEnd();
            run.done().join();
            FailIf.addTo(run.recording(), gate.check(run.recording()));
            return report(run, json, target);
        });
    }

    private int report(LaunchedJvm run, boolean json, Optional<Path> target) throws IOException {
        Recording recording = run.recording();
        Ending ending = run.done().join();
        new DumpOutput(streams).analyse(new OpenedRecording.Live(run));
        if (json) {
            streams.print(RunJson.of(recording));
        } else if (!run.spec().isProgram()) {
            streams.out().print(Summary.text(Excerpt.whole(recording), Privacy.WHOLE));
        } else {
            streams.err()
                    .print(System.lineSeparator()
                            + Summary.text(
                                    Excerpt.whole(recording), Privacy.WHOLE)); // Standard output is the program's own.
        }
        if (ending.outcome().isFailure()) {
            streams.printMessage(ending.sentence());
        }
        recording
                .results()
                .failedChecks()
                .forEach(check -> streams.printMessage("A check failed: " + check.name() + ". " + check.detail()));
        if (run.folder().isPresent()) {
            if (target.isPresent()) {
                new OpenedRecording.Live(run).saveAs(target.get());
            }
            streams.printMessage(
                    "The run is in " + target.map(file -> file + ", and in ").orElse("")
                            + run.folder().get().path());
        }
        return Variant.failureOf(recording).isPresent() ? ExitCode.FAILED : ExitCode.OK;
    }
}
