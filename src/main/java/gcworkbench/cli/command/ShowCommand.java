package gcworkbench.cli.command;

import gcworkbench.analysis.Narration;
import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.cli.json.RunJson;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.model.Recording;
import gcworkbench.open.Opened;
import gcworkbench.open.OpenedExperiment;
import gcworkbench.open.OpenedRecording;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Summary;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Prints the summary of a saved run, a GC log, a JFR file or an experiment. */
public record ShowCommand(Streams streams) implements Command {
    @Override
    public CommandSpec spec(List<String> words) {
        return InputOptions.addTo(Command.withPrivacy(Command.withJson(
                Command.describe("Print the summary of a saved run, a GC log, a JFR file or an experiment."))));
    }

    @Override
    public int run(ParseResult parsed) throws IOException {
        InputOptions input = new InputOptions(parsed);
        Opened opened = input.open();
        if (opened instanceof OpenedExperiment experiment) {
            boolean json = parsed.hasMatchedOption(JSON);
            new ComparisonOutput(streams, json)
                    .print((json ? Privacy.WHOLE : Command.privacy(parsed)).apply(experiment.comparison()));
            return ExitCode.OK;
        }
        new DumpOutput(streams).analyse((OpenedRecording) opened);
        Recording recording = ((OpenedRecording) opened).recording();
        Excerpt excerpt = input.excerpt(recording);
        if (parsed.hasMatchedOption(JSON)) {
            Narration.caveats(recording).forEach(streams::printMessage);
            streams.print(RunJson.of(excerpt));
        } else {
            streams.out().print(Summary.text(excerpt, Command.privacy(parsed)));
        }
        return ExitCode.OK;
    }
}
