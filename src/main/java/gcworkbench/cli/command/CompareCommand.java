package gcworkbench.cli.command;

import gcworkbench.cli.terminal.CtrlC;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.Experiment;
import gcworkbench.experiment.ExperimentMatrix;
import gcworkbench.model.Recording;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.open.Opener;
import gcworkbench.plan.RunInput;
import gcworkbench.plan.RunLine;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.services.Workbench;
import gcworkbench.units.BadValueException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Runs variants of a scenario against each other, or compares what was recorded earlier. */
public record CompareCommand(Workbench workbench, Streams streams) implements Command {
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
                .addOption(RunLine.text(
                        REPEAT, "N", "Runs of each variant. Default: " + ExperimentMatrix.DEFAULT_REPEATS + "."));
    }

    static ExperimentMatrix matrix(Workbench workbench, ParseResult parsed) {
        List<ExperimentMatrix.Axis> axes = new ArrayList<>();
        for (String key : List.of(RunInput.JDK, RunInput.COLLECTOR, RunInput.HEAP)) {
            Command.option(parsed, "--" + key).ifPresent(list -> axes.add(ExperimentMatrix.Axis.of(key, list)));
        }
        for (String vary : parsed.<List<String>>matchedOptionValue(VARY, List.of())) {
            String[] parts = vary.replaceFirst("^-+", "").split("=", 2);
            if (parts.length < 2) {
                throw new BadValueException(VARY + " takes an option and its values, such as " + VARY + " size=25,50.");
            }
            axes.add(ExperimentMatrix.Axis.of(parts[0].strip(), parts[1]));
        }
        if (parsed.hasMatchedOption(FLAGS)) {
            axes.add(new ExperimentMatrix.Axis(RunInput.FLAGS, parsed.matchedOptionValue(FLAGS, List.of())));
        }
        return ExperimentMatrix.of(RunLine.input(parsed), axes, workbench.jdks()::resolve);
    }

    static int repeats(ParseResult parsed) {
        return Command.option(parsed, REPEAT).map(ExperimentMatrix::repeats).orElse(ExperimentMatrix.DEFAULT_REPEATS);
    }

    /** Tells its progress: on a terminal in one line, elsewhere in a line for each run. */
    static Experiment experiment(Workbench workbench, Streams streams) {
        return new Experiment(workbench, step -> {
            if (streams.isTerminal()) {
                streams.progress(step.text());
            } else {
                streams.printMessage(step.text());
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
            return ExitCode.OK;
        }
        int repeats = repeats(parsed);
        ExperimentMatrix matrix = matrix(workbench, parsed);
        matrix.candidates()
                .forEach(candidate -> candidate
                        .validated()
                        .remarks()
                        .values()
                        .forEach(remark -> streams.printMessage(candidate.label() + ": " + remark)));
        Experiment experiment = experiment(workbench, streams);
        return CtrlC.guard(experiment::cancel, () -> {
            Comparison comparison = experiment.compare(matrix, repeats);
            output.print(comparison);
            export.write(comparison, ImageFormat.DEFAULT);
            experiment.folder().ifPresent(folder -> streams.printMessage("The experiment is in " + folder));
            return comparison.failures().isEmpty() ? ExitCode.OK : ExitCode.FAILED;
        });
    }

    private static Comparison ofFiles(List<Path> files) throws IOException {
        if (files.size() < 2) {
            throw new BadValueException("Name two or more files, or a scenario: " + Catalogue.idList() + ".");
        }
        List<Recording> recordings = new ArrayList<>();
        for (Path file : files) {
            recordings.add(Opener.openRecording(file).recording());
        }
        return Comparison.of(recordings);
    }
}
