package gcworkbench.cli.command;

import gcworkbench.analysis.Narration;
import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.cli.json.RunJson;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.experiment.gate.Gate;
import gcworkbench.model.Recording;
import gcworkbench.open.Opened;
import gcworkbench.open.OpenedExperiment;
import gcworkbench.open.OpenedRecording;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Summary;
import gcworkbench.workload.Check;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Prints the summary of a saved run, a GC log, a JFR file or an experiment. */
public record ShowCommand(Streams streams) implements Command {
    @Override
    public CommandSpec spec(List<String> words) {
        return InputOptions.addTo(Command.withPrivacy(Command.withJson(
                        Command.describe("Print the summary of a saved run, a GC log, a JFR file or an experiment."))))
                .addOption(FailIf.option());
    }

    @Override
    public int run(ParseResult parsed) throws IOException {
        InputOptions input = new InputOptions(parsed);
        Gate gate = FailIf.read(parsed);
        Opened opened = input.open();
        if (opened instanceof OpenedExperiment experiment) {
            boolean json = parsed.hasMatchedOption(JSON);
            return new ComparisonOutput(streams, json)
                    .print(
                            (json ? Privacy.WHOLE : Command.privacy(parsed)).apply(experiment.comparison()),
                            gate,
                            List.of());
        }
        new DumpOutput(streams).analyse((OpenedRecording) opened);
        Recording recording = ((OpenedRecording) opened).recording();
        Excerpt excerpt = input.excerpt(recording);
        List<Check> checks = FailIf.addTo(recording, gate.check(excerpt::value));
        if (parsed.hasMatchedOption(JSON)) {
            Narration.caveats(recording).forEach(streams::printMessage);
            streams.print(RunJson.of(excerpt));
        } else {
            streams.out().print(Summary.text(excerpt, Command.privacy(parsed)));
        }
        return FailIf.report(checks, streams);
    }
}
