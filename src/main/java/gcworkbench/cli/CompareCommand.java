package gcworkbench.cli;

import gcworkbench.analysis.Comparison;
import gcworkbench.export.ImageFormat;
import gcworkbench.model.Recording;
import gcworkbench.run.Catalogue;
import gcworkbench.run.Design;
import gcworkbench.run.Draft;
import gcworkbench.run.Experiment;
import gcworkbench.run.OpenedRun;
import gcworkbench.run.RunLine;
import gcworkbench.run.Workbench;
import gcworkbench.workload.BadValueException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Runs variants of a scenario against each other, or compares what was recorded earlier. */
record CompareCommand(Workbench workbench, Streams streams) implements Command {
    private static final String VARY = "--vary";
    private static final String FLAGS = "--flags";
    private static final String REPEAT = "--repeat";

    @Override
    public CommandSpec spec(List<String> words) {
        CommandSpec spec = Command.withJson(Command.describe(
                        "Compare collectors, JDKs, heaps, flags or parameters; or saved runs and GC logs."))
                .addPositional(RunLine.positional("FILE", "Instead of a scenario: two or more saved runs or GC logs."));
        return Command.withScenarios(ComparisonExport.withOptions(spec), words, CompareCommand::addVariantOptions);
    }

    static void addVariantOptions(CommandSpec command) {
        command.usageMessage()
                .footer(
                        "",
                        "--gc, --jdk and --heap take lists between commas. Runs are unpaced, and skip checkpoints.");
        ComparisonExport.withOptions(command)
                .addOption(RunLine.list(VARY, "OPTION=A,B", "Vary one of the scenario's options. May be repeated."))
                .addOption(RunLine.list(
                        FLAGS, "'FLAGS'", "One variant's JVM flags, which may be ''. Repeat it for the others."))
                .addOption(RunLine.text(REPEAT, "N", "Runs of each variant. Default: " + Design.DEFAULT_REPEATS + "."));
    }

    static Design design(Workbench workbench, ParseResult parsed) {
        List<Design.Axis> axes = new ArrayList<>();
        for (String key : List.of(Draft.JDK, Draft.COLLECTOR, Draft.HEAP)) {
            Command.option(parsed, "--" + key).ifPresent(list -> axes.add(Design.Axis.of(key, list)));
        }
        for (String vary : parsed.<List<String>>matchedOptionValue(VARY, List.of())) {
            String[] parts = vary.replaceFirst("^-+", "").split("=", 2);
            if (parts.length < 2) {
                throw new BadValueException(VARY + " takes an option and its values, such as " + VARY + " size=25,50.");
            }
            axes.add(Design.Axis.of(parts[0].strip(), parts[1]));
        }
        if (parsed.hasMatchedOption(FLAGS)) {
            axes.add(new Design.Axis(Draft.FLAGS, parsed.matchedOptionValue(FLAGS, List.of())));
        }
        return Design.of(RunLine.draft(parsed), axes, workbench.jdks()::resolve);
    }

    static int repeats(ParseResult parsed) {
        return Command.option(parsed, REPEAT).map(Design::repeats).orElse(Design.DEFAULT_REPEATS);
    }

    /** Tells its progress: on a terminal in one line, elsewhere in a line for each run. */
    static Experiment experiment(Workbench workbench, Streams streams) {
        return new Experiment(workbench, step -> {
            if (streams.isTerminal()) {
                streams.progress(step.text());
            } else {
                streams.tell(step.text());
            }
        });
    }

    @Override
    public int run(ParseResult parent) throws IOException {
        ParseResult parsed = parent.hasSubcommand() ? parent.subcommand() : parent;
        ComparisonOutput output =
                new ComparisonOutput(streams, parsed.hasMatchedOption(JSON) || parent.hasMatchedOption(JSON));
        ComparisonExport export = ComparisonExport.read(parsed);
        if (!parent.hasSubcommand()) {
            Comparison comparison = ofFiles(Command.files(parent));
            output.print(comparison);
            export.write(comparison, ImageFormat.DEFAULT);
            return Cli.OK;
        }
        int repeats = repeats(parsed);
        Design design = design(workbench, parsed);
        design.candidates()
                .forEach(candidate -> candidate
                        .plan()
                        .remarks()
                        .values()
                        .forEach(remark -> streams.tell(candidate.label() + ": " + remark)));
        Experiment experiment = experiment(workbench, streams);
        return CtrlC.guard(experiment::cancel, () -> {
            Comparison comparison = experiment.compare(design, repeats);
            output.print(comparison);
            export.write(comparison, ImageFormat.DEFAULT);
            experiment.folder().ifPresent(folder -> streams.tell("The experiment is in " + folder));
            return comparison.failures().isEmpty() ? Cli.OK : Cli.FAILED;
        });
    }

    private static Comparison ofFiles(List<Path> files) throws IOException {
        if (files.size() < 2) {
            throw new BadValueException("Name two or more files, or a scenario: " + Catalogue.idList() + ".");
        }
        List<Recording> recordings = new ArrayList<>();
        for (Path file : files) {
            recordings.add(OpenedRun.open(file).recording());
        }
        return Comparison.of(recordings);
    }
}
