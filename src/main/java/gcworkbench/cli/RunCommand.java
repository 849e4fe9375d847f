package gcworkbench.cli;

import gcworkbench.analysis.Summary;
import gcworkbench.analysis.Variant;
import gcworkbench.model.Ending;
import gcworkbench.model.Recording;
import gcworkbench.model.RunSpec;
import gcworkbench.run.Draft;
import gcworkbench.run.LiveRun;
import gcworkbench.run.OpenedRun;
import gcworkbench.run.Plan;
import gcworkbench.run.RunLine;
import gcworkbench.run.Terminal;
import gcworkbench.run.Workbench;
import gcworkbench.store.RunArchive;
import gcworkbench.workload.BadValueException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Runs a scenario or a program, with no window. */
record RunCommand(Workbench workbench, Streams streams) implements Command {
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
                        .addOption(RunLine.text(OUT, "FILE.gcrun", "Save the run there too.")));
    }

    @Override
    public int run(ParseResult parent) throws IOException {
        ParseResult parsed = Command.scenario(parent);
        boolean json = parsed.hasMatchedOption(JSON);
        boolean autoYes = parsed.hasMatchedOption(AUTO_YES);
        Draft draft = RunLine.draft(parsed);
        // With nobody to press Enter, there is no point in stopping.
        Plan plan = workbench.plan(autoYes || streams.isTerminal() ? draft : draft.with(Draft.CHECKPOINTS, "false"));
        RunSpec spec = plan.require();
        Optional<Path> target = Command.output(parsed, OUT);
        if (target.filter(file -> !file.toString().endsWith(RunArchive.EXTENSION))
                .isPresent()) {
            throw new BadValueException(OUT + " saves the whole run, and must end in " + RunArchive.EXTENSION + ".");
        }
        plan.remarks().values().forEach(streams::tell);

        LiveRun run = workbench.start(spec, new Terminal(Terminal.Input.INHERITED, (bytes, count, isError) -> {
            PrintStream stream = isError || json ? streams.err() : streams.out();
            stream.write(bytes, 0, count);
            // A program must see that its reader has gone, as it would in a pipeline of its own.
            if (stream.checkError() && spec.program() != null) {
                throw new IOException("The reader has gone");
            }
        }));
        return CtrlC.guard(run::stop, () -> {
            new RunWatcher(run, streams, parsed.hasMatchedOption(VERBOSE), autoYes).watchToEnd();
            return report(run, json, target);
        });
    }

    private int report(LiveRun run, boolean json, Optional<Path> target) throws IOException {
        Recording recording = run.recording();
        Ending ending = run.done().join();
        if (json) {
            streams.print(RunJson.of(recording));
        } else if (run.spec().program() == null) {
            streams.out().print(Summary.text(recording));
        } else {
            streams.err()
                    .print(System.lineSeparator() + Summary.text(recording)); // Standard output is the program's own.
        }
        if (ending.outcome().isFailure()) {
            streams.tell(ending.sentence());
        }
        recording
                .results()
                .failedChecks()
                .forEach(check -> streams.tell("A check failed: " + check.name() + ". " + check.detail()));
        if (run.folder().isPresent()) {
            if (target.isPresent()) {
                new OpenedRun(recording, run.folder().get(), null).saveAs(target.get());
            }
            streams.tell(
                    "The run is in " + target.map(file -> file + ", and in ").orElse("")
                            + run.folder().get().path());
        }
        return Variant.failureOf(recording).isPresent() ? Cli.FAILED : Cli.OK;
    }
}
