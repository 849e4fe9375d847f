package gcworkbench.cli.command;

import gcworkbench.analysis.Narration;
import gcworkbench.cli.json.RunJson;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.model.Recording;
import gcworkbench.open.Opened;
import gcworkbench.open.OpenedExperiment;
import gcworkbench.open.OpenedRecording;
import gcworkbench.open.Opener;
import gcworkbench.plan.RunLine;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Summary;
import gcworkbench.units.BadValueException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Prints the summary of a saved run, a GC log or an experiment. */
public record ShowCommand(Streams streams) implements Command {
    @Override
    public CommandSpec spec(List<String> words) {
        return Command.withPrivacy(Command.withJson(
                        Command.describe("Print the summary of a saved run, a GC log or an experiment.")))
                .addPositional(RunLine.positional(
                        "FILE", "A .gcrun, a run's or an experiment's folder, or the files of one GC log."));
    }

    @Override
    public int run(ParseResult parsed) throws IOException {
        List<Path> files = Command.files(parsed);
        if (files.isEmpty()) {
            throw new BadValueException("Name the file to show.");
        }
        Opened opened = Opener.open(ReadRequest.of(files));
        if (opened instanceof OpenedExperiment experiment) {
            boolean json = parsed.hasMatchedOption(JSON);
            new ComparisonOutput(streams, json)
                    .print((json ? Privacy.WHOLE : Command.privacy(parsed)).apply(experiment.comparison()));
            return ExitCode.OK;
        }
        Recording recording = ((OpenedRecording) opened).recording();
        if (parsed.hasMatchedOption(JSON)) {
            Narration.caveats(recording).forEach(streams::printMessage);
            streams.print(RunJson.of(recording));
        } else {
            streams.out().print(Summary.text(recording, Command.privacy(parsed)));
        }
        return ExitCode.OK;
    }
}
