package gcworkbench.cli.command;

import com.google.gson.JsonObject;
import gcworkbench.cli.json.RunJson;
import gcworkbench.cli.terminal.CtrlC;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.Experiment;
import gcworkbench.experiment.ExperimentMatrix;
import gcworkbench.experiment.MinHeap;
import gcworkbench.plan.RunLine;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Tables;
import gcworkbench.services.Workbench;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Finds the smallest heap in which a scenario finishes, and what larger ones buy. */
public record MinHeapCommand(Workbench workbench, Streams streams) implements Command {
    private static final String SWEEP = "--sweep";

    @Override
    public CommandSpec spec(List<String> words) {
        return Command.withScenarios(
                Command.describe("Find the smallest heap in which a scenario finishes."), words, command -> {
                    CompareCommand.addVariantOptions(command);
                    command.addOption(
                            RunLine.toggle("Then measure heaps from 1 to 6 times that one. Implied by --to.", SWEEP));
                    command.usageMessage()
                            .footer(
                                    "",
                                    "--gc and --jdk take lists between commas. --duration is the time limit of each run; "
                                            + "the default is five times what a roomy heap takes, plus 5 s. --heap is where the search starts.");
                });
    }

    @Override
    public int run(ParseResult parent) throws IOException {
        ParseResult parsed = Command.scenario(parent);
        ComparisonExport export = ComparisonExport.read(parsed);
        int repeats = CompareCommand.repeats(parsed);
        ExperimentMatrix matrix = CompareCommand.matrix(workbench, parsed);
        Experiment experiment = CompareCommand.experiment(workbench, streams, 0);
        boolean json = parsed.hasMatchedOption(JSON);
        return CtrlC.guard(experiment::cancel, () -> {
            MinHeap minHeap = new MinHeap(experiment, attempt -> {});
            List<MinHeap.Result> results = minHeap.search(matrix);
            JsonObject object = toJson(parsed.commandSpec().name(), results);
            if (!json) {
                results.forEach(result -> streams.out().println(result.answer().text()));
            }
            Comparison comparison =
                    parsed.hasMatchedOption(SWEEP) || export.target().isPresent()
                            ? minHeap.sweep(matrix, results, repeats)
                            : new Comparison(List.of());
            if (!comparison.variants().isEmpty()) {
                ComparisonOutput.addTo(object, comparison);
                if (!json) {
                    streams.out().println();
                    streams.out().print(Tables.text(new Comparison(comparison.variants()), Privacy.WHOLE));
                    comparison.failures().forEach(streams::printMessage);
                }
                export.write(comparison, ImageFormat.DEFAULT, streams);
            }
            if (json) {
                streams.print(object);
            }
            experiment.folder().ifPresent(folder -> streams.printMessage("The experiment is in " + folder));
            return results.stream().allMatch(result -> result.heapBytes() > 0) ? ExitCode.OK : ExitCode.FAILED;
        });
    }

    private static JsonObject toJson(String scenario, List<MinHeap.Result> results) {
        JsonObject object = RunJson.texts("scenario", scenario);
        object.add(
                "minHeapBytes",
                RunJson.number(results.stream()
                        .mapToDouble(MinHeap.Result::heapBytes)
                        .filter(bytes -> bytes > 0)
                        .min()
                        .orElse(Double.NaN)));
        object.add("searches", RunJson.array(results, result -> {
            JsonObject search = RunJson.texts("label", result.name().text());
            search.addProperty("minHeapBytes", result.heapBytes() > 0 ? result.heapBytes() : null);
            search.add("limitSeconds", RunJson.number(result.limitSeconds() > 0 ? result.limitSeconds() : Double.NaN));
            search.addProperty("failure", result.failure().isEmpty() ? null : result.failure());
            search.add("attempts", RunJson.array(result.attempts(), attempt -> {
                JsonObject json = RunJson.texts("outcome", attempt.outcome().id());
                json.addProperty("heapBytes", attempt.heapBytes());
                json.add("seconds", RunJson.number(attempt.seconds()));
                json.addProperty("failure", attempt.isAccepted() ? null : attempt.failure());
                return json;
            }));
            return search;
        }));
        return object;
    }
}
