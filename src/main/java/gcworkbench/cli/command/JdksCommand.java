package gcworkbench.cli.command;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.model.setup.Jdk;
import gcworkbench.plan.RunLine;
import gcworkbench.services.Workbench;
import gcworkbench.workload.Collector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Lists the JDKs that were found, and adds one by hand. */
public record JdksCommand(Workbench workbench, Streams streams) implements Command {
    @Override
    public CommandSpec spec(List<String> words) {
        return Command.withJson(Command.describe("List the JDKs found, with the collectors that each has."))
                .addOption(RunLine.text("--add", "FOLDER", "Remember this JDK, or OpenJDK build folder, too."));
    }

    @Override
    public int run(ParseResult parsed) throws IOException {
        Optional<String> added = Command.option(parsed, "--add");
        if (added.isPresent()) {
            streams.printMessage(
                    "Added " + workbench.jdks().add(Path.of(added.get())).label() + ".");
        }
        JsonArray all = new JsonArray();
        for (Jdk jdk : workbench.jdks().all()) {
            List<String> ids = jdk.collectors().stream().map(Collector::id).toList();
            JsonObject entry = new JsonObject();
            entry.addProperty("version", jdk.version());
            entry.addProperty("vendor", jdk.vendor());
            entry.addProperty("home", jdk.home());
            entry.add("collectors", new Gson().toJsonTree(ids));
            all.add(entry);
            if (!parsed.hasMatchedOption(JSON)) {
                streams.out().printf("%s  %s%n  %s%n", jdk.label(), jdk.home(), String.join(", ", ids));
            }
        }
        if (parsed.hasMatchedOption(JSON)) {
            streams.print(all);
        }
        return ExitCode.OK;
    }
}
