package gcworkbench.cli.command;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.workload.Description;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Scenario;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Lists the scenarios and their presets. */
public record ListCommand(Streams streams) implements Command {
    @Override
    public CommandSpec spec(List<String> words) {
        return Command.withJson(Command.describe("List the scenarios and their presets."));
    }

    @Override
    public int run(ParseResult parsed) {
        JsonArray all = new JsonArray();
        StringBuilder text = new StringBuilder();
        for (Scenario scenario : Catalogue.scenarios()) {
            Description about = scenario.description();
            JsonArray presets = new JsonArray();
            text.append(String.format("%s: %s%n", about.id(), about.title()));
            for (Preset preset : scenario.presets()) {
                presets.add(preset.name());
                text.append(String.format("  %-21s %s%n", preset.name(), preset.help()));
            }
            JsonObject entry = new JsonObject();
            entry.addProperty("id", about.id());
            entry.addProperty("title", about.title());
            entry.add("presets", presets);
            all.add(entry);
        }
        if (parsed.hasMatchedOption(JSON)) {
            streams.print(all);
        } else {
            streams.out().print(text);
        }
        return ExitCode.OK;
    }
}
