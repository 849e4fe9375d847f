package gcworkbench.cli.command;

import gcworkbench.model.setup.Catalogue;
import gcworkbench.plan.RunLine;
import gcworkbench.report.bug.ReportOptions;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.units.BadValueException;
import gcworkbench.workload.Description;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** One command. Wrong usage throws {@link BadValueException}, and a file that cannot be used {@link IOException}. */
public interface Command {
    String JSON = "--json";
    String INCLUDE_PRIVATE = "--include-private";

    /** {@code words} is the whole command line, by which a command may leave out parts that it does not name. */
    CommandSpec spec(List<String> words);

    /** Returns the exit code. */
    int run(ParseResult parsed) throws IOException;

    static CommandSpec describe(String summary) {
        CommandSpec spec = CommandSpec.create();
        spec.usageMessage().header(summary);
        return spec;
    }

    static CommandSpec withPrivacy(CommandSpec spec) {
        return spec.addOption(RunLine.toggle(
                "Include what is hidden for sharing: -D values, agent options, program arguments, folders and output.",
                INCLUDE_PRIVATE));
    }

    static Privacy privacy(ParseResult parsed) {
        return parsed.hasMatchedOption(INCLUDE_PRIVATE) ? Privacy.WHOLE : Privacy.DEFAULT;
    }

    static CommandSpec withReportOptions(CommandSpec spec) {
        return withPrivacy(spec)
                .addOption(RunLine.toggle(
                        "In a bug report, include a program's own files, arguments and output.", "--include-program"))
                .addOption(RunLine.text("--expected", "TEXT", "In a bug report, what should have happened."))
                .addOption(RunLine.text("--actual", "TEXT", "In a bug report, what happened instead."));
    }

    static ReportOptions reportOptions(ParseResult parsed) {
        return new ReportOptions(
                privacy(parsed),
                parsed.hasMatchedOption("--include-program"),
                option(parsed, "--expected").orElse(""),
                option(parsed, "--actual").orElse(""));
    }

    static CommandSpec withJson(CommandSpec spec) {
        return spec.addOption(RunLine.toggle("Print JSON.", JSON));
    }

    /** Adds a subcommand for the scenario that is named, or for all if none is. */
    static CommandSpec withScenarios(CommandSpec parent, List<String> words, Consumer<CommandSpec> moreOptions) {
        List<Description> all = Catalogue.descriptions();
        List<Description> named =
                all.stream().filter(scenario -> words.contains(scenario.id())).toList();
        for (Description scenario : named.isEmpty() ? all : named) {
            CommandSpec command = withJson(RunLine.command(scenario));
            moreOptions.accept(command);
            parent.addSubcommand(scenario.id(), command);
        }
        parent.usageMessage()
                .synopsisSubcommandLabel("SCENARIO [its options]")
                .commandListHeading("%nScenarios, each with its own --help:%n");
        return parent;
    }

    /** The options that follow the scenario's name. */
    static ParseResult scenario(ParseResult parsed) {
        if (!parsed.hasSubcommand()) {
            throw new BadValueException("Name a scenario: " + Catalogue.idList() + ".");
        }
        return parsed.subcommand();
    }

    static List<Path> files(ParseResult parsed) {
        return parsed.<List<String>>matchedPositionalValue(0, List.of()).stream()
                .map(Path::of)
                .toList();
    }

    static Optional<String> option(ParseResult parsed, String name) {
        return parsed.hasMatchedOption(name) ? Optional.of(parsed.matchedOptionValue(name, "")) : Optional.empty();
    }

    /** A file to be written, which is refused now if it could not be later. */
    static Optional<Path> output(ParseResult parsed, String name) {
        return option(parsed, name).map(Path::of).map(file -> {
            try {
                AtomicFile.checkWritable(file);
                InputFiles.refuseToOverwrite(parsed, name, file);
                return file;
            } catch (IOException e) {
                throw new BadValueException(name + ": " + e.getMessage());
            }
        });
    }
}
