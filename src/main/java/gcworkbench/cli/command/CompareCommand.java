package gcworkbench.cli.command;

import gcworkbench.cli.terminal.CtrlC;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.experiment.AdviceTrial;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.Experiment;
import gcworkbench.experiment.ExperimentMatrix;
import gcworkbench.experiment.Grouping;
import gcworkbench.experiment.MeasuredRun;
import gcworkbench.experiment.gate.Gate;
import gcworkbench.experiment.setup.Label;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.Program;
import gcworkbench.open.SavedRuns;
import gcworkbench.plan.RunInput;
import gcworkbench.plan.RunLine;
import gcworkbench.read.input.Progress;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.services.Workbench;
import gcworkbench.units.BadValueException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Runs variants of a scenario against each other, or compares what was recorded earlier. */
public record CompareCommand(Workbench workbench, Streams streams) implements Command {
    private static final String VARY = "--vary";
    private static final String FLAGS = "--flags";
    private static final String PROGRAM = "--program";
    private static final String REPEAT = "--repeat";
    private static final String WARM_UP = "--warm-up";
    private static final String TRY_ADVICE = "--try-advice";
    private static final String BASELINE = "--baseline";
    private static final String CANDIDATE = "--candidate";

    @Override
    public CommandSpec spec(List<String> words) {
        CommandSpec spec = Command.withJson(Command.describe(
                        "Compare collectors, JDKs, heaps, flags or parameters; or saved runs and GC logs."))
                .addPositional(RunLine.positional("FILE", "Instead of a scenario: two or more saved runs or GC logs."))
                .addOption(files(
                        BASELINE,
                        "The runs or logs from before a change, which count as repeats whatever their set-ups."))
                .addOption(files(CANDIDATE, "Those from after it."));
        return Command.withScenarios(withJudging(ComparisonExport.withOptions(spec)), words, command -> {
            addVariantOptions(command);
            withJudging(command)
                    .addOption(
                            RunLine.toggle("Run once, and then try each remedy of that run's findings.", TRY_ADVICE));
        });
    }

    private static OptionSpec files(String name, String help) {
        return RunLine.list(name, "FILE", help).toBuilder()
                .arity("1..*")
                .preprocessor((words, command, option, info) -> {
                    // Elsewhere a value may look like an option, as a JVM flag does. Here the next option ends the
                    // files.
                    command.parser().allowOptionsAsOptionParameters(false);
                    return false;
                })
                .build();
    }

    private static CommandSpec withJudging(CommandSpec command) {
        return FailIf.withOption(command)
                .addOption(
                        RunLine.text(WARM_UP, "TIME", "Leave the start of each run out of its figures, such as 30s."));
    }

    static void addVariantOptions(CommandSpec command) {
        command.usageMessage()
                .footer(
                        "",
                        "--gc, --jdk and --heap take lists between commas. Runs have no speed limit, and skip checkpoints.");
        ComparisonExport.withOptions(command)
                .addOption(RunLine.list(VARY, "OPTION=A,B", "Vary one of the scenario's options. May be repeated."))
                .addOption(RunLine.list(
                        FLAGS, "'FLAGS'", "One variant's JVM flags, which may be ''. Repeat it for the others."))
                .addOption(RunLine.text(
                        REPEAT, "N", "Runs of each variant. Default: " + ExperimentMatrix.DEFAULT_REPEATS + "."));
        if (command.name().equals(Program.ID)) {
            command.addOption(RunLine.list(
                    PROGRAM,
                    "'ARGUMENTS'",
                    "Another program to run, such as '-jar new.jar'. May be repeated. The one after -- comes first."));
        }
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
        RunInput input = RunLine.input(parsed);
        if (parsed.hasMatchedOption(PROGRAM)) {
            List<String> programs = new ArrayList<>(parsed.matchedOptionValue(PROGRAM, List.of()));
            if (!input.text(RunInput.ARGUMENTS).isBlank()) {
                programs.add(0, input.text(RunInput.ARGUMENTS));
            }
            axes.add(0, new ExperimentMatrix.Axis(RunInput.ARGUMENTS, programs));
        }
        return ExperimentMatrix.of(input, axes, workbench.jdks()::resolve);
    }

    static int repeats(ParseResult parsed) {
        return Command.option(parsed, REPEAT).map(ExperimentMatrix::repeats).orElse(ExperimentMatrix.DEFAULT_REPEATS);
    }

    /** The experiment prints its progress: on a terminal in one line, elsewhere in a line for each run. */
    static Experiment experiment(Workbench workbench, Streams streams, double warmUpSeconds) {
        return new Experiment(workbench, warmUpSeconds, step -> {
            if (streams.isTerminal()) {
                streams.progress(step.text(Label::text));
            } else {
                streams.printMessage(step.text(Label::text));
            }
        });
    }

    @Override
    public int run(ParseResult parent) throws IOException {
        if (DumpOutput.anyIsDump(Command.files(parent))) {
            return new DumpOutput(streams).compare(Command.files(parent), parent);
        }
        ParseResult parsed = parent.hasSubcommand() ? parent.subcommand() : parent;
        ComparisonOutput output =
                new ComparisonOutput(streams, parsed.hasMatchedOption(JSON) || parent.hasMatchedOption(JSON));
        ComparisonExport export = ComparisonExport.read(parsed);
        Gate gate = FailIf.read(parent);
        double warmUp = ExperimentMatrix.warmUp(Command.option(parsed, WARM_UP)
                .or(() -> Command.option(parent, WARM_UP))
                .orElse(""));
        if (!parent.hasSubcommand()) {
            Comparison comparison = ofFiles(parent, warmUp);
            int exitCode = output.print(comparison, gate, List.of());
            export.write(comparison, ImageFormat.DEFAULT, streams);
            return exitCode;
        } else if (parent.hasMatchedOption(BASELINE) || parent.hasMatchedOption(CANDIDATE)) {
            throw new BadValueException(BASELINE + " and " + CANDIDATE + " take saved runs, and no scenario.");
        }
        int repeats = repeats(parsed);
        ExperimentMatrix matrix = matrix(workbench, parsed);
        matrix.checkWarmUp(warmUp);
        boolean advice = parsed.hasMatchedOption(TRY_ADVICE);
        if (advice && matrix.candidates().size() > 1) {
            throw new BadValueException(TRY_ADVICE + " varies the flags itself. Give it one set-up, with no lists.");
        }
        for (ExperimentMatrix.Candidate candidate : matrix.candidates()) {
            candidate
                    .validated()
                    .remarks()
                    .values()
                    .forEach(remark -> streams.printMessage(candidate.label() + ": " + remark));
        }
        Experiment experiment = experiment(workbench, streams, warmUp);
        return CtrlC.guard(experiment::cancel, () -> {
            AdviceTrial.Report report = advice
                    ? new AdviceTrial(
                                    experiment,
                                    matrix.candidates().get(0).validated().require())
                            .tryAll(repeats)
                    : new AdviceTrial.Report(experiment.compare(matrix, repeats), List.of());
            Comparison comparison = report.comparison();
            int exitCode = output.print(comparison, gate, report.results());
            export.write(comparison, ImageFormat.DEFAULT, streams);
            experiment.folder().ifPresent(folder -> streams.printMessage("The experiment is in " + folder));
            return comparison.failures().isEmpty() ? exitCode : ExitCode.FAILED;
        });
    }

    private static Comparison ofFiles(ParseResult parsed, double warmUp) throws IOException {
        List<Path> files = Command.files(parsed);
        if (!parsed.hasMatchedOption(BASELINE) && !parsed.hasMatchedOption(CANDIDATE)) {
            if (files.size() < 2) {
                throw new BadValueException("Name two or more files, or a scenario: " + Catalogue.idList() + ".");
            }
            return Grouping.bySetUp(SavedRuns.measure(files, warmUp, Progress.NONE), warmUp);
        } else if (!parsed.hasMatchedOption(BASELINE) || !parsed.hasMatchedOption(CANDIDATE) || !files.isEmpty()) {
            throw new BadValueException("Name the files of one side after " + BASELINE
                    + ", and those of the other after " + CANDIDATE + ".");
        }
        return Grouping.ofSides(side(parsed, BASELINE, warmUp), side(parsed, CANDIDATE, warmUp), warmUp);
    }

    private static List<MeasuredRun> side(ParseResult parsed, String option, double warmUp) throws IOException {
        List<String> names = parsed.matchedOptionValue(option, List.of());
        return SavedRuns.measure(names.stream().map(Path::of).toList(), warmUp, Progress.NONE);
    }
}
