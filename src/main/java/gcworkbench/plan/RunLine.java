package gcworkbench.plan;

import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunOption;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.product.Product;
import gcworkbench.units.BadValueException;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Description;
import gcworkbench.workload.Param;
import gcworkbench.workload.Preset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** The options that describe a run, in both directions: the command line reads them, and the form writes and reads them. */
public final class RunLine {
    private static final String PRESET = "--preset";
    private static final String FLAG = "-J";
    private static final String NO_PRESET_FLAGS = "--no-preset-flags";
    private static final String NO_WAIT = "--nowait";
    private static final List<String> SETTINGS = Stream.concat(
                    Stream.of(
                            RunInput.JDK,
                            RunInput.COLLECTOR,
                            RunInput.HEAP,
                            RunInput.SPEED,
                            RunInput.DURATION,
                            RunInput.FOLDER),
                    Arrays.stream(RunOption.values()).map(RunOption::id))
            .toList();

    private RunLine() {}

    /** A command that takes the scenario's own options and the JVM's. */
    public static CommandSpec command(Description scenario) {
        CommandSpec command = CommandSpec.create().name(scenario.id());
        command.usageMessage()
                .header(plain(scenario.title() + "."))
                .description(Stream.of(
                                scenario.does(),
                                scenario.lookFor(),
                                scenario.tryNext(),
                                scenario.origin(),
                                phases(scenario),
                                "")
                        .map(RunLine::plain)
                        .toArray(String[]::new));
        List<Param<?>> params = Catalogue.params(scenario.id());
        params.forEach(param -> command.addOption(option(param)));
        if (scenario.hasPositionalParams()) {
            String names = params.stream().map(Param::name).collect(Collectors.joining(" "));
            command.addPositional(positional("NUMBER", "The same as bare values: " + names + "."));
        } else if (scenario.id().equals(Program.ID)) {
            command.addPositional(positional(
                    "JAVA_ARGUMENTS", "After --: what would follow java, such as -jar app.jar or Main.java."));
            command.addOption(text("--" + RunInput.FOLDER, "DIR", "The working folder. Default: the current one."));
        }
        List<String> presets =
                Catalogue.presets(scenario.id()).stream().map(Preset::name).toList();
        command.addOption(
                text(PRESET, "NAME", String.join(", ", presets) + ". Default: " + Preset.ORIGINAL + ".").toBuilder()
                        .completionCandidates(presets)
                        .build());
        command.addOption(text("--" + RunInput.JDK, "HOME_OR_VERSION", "Default: the JDK that runs the workbench."));
        List<String> collectors =
                Arrays.stream(Collector.values()).map(Collector::id).toList();
        command.addOption(
                text("--" + RunInput.COLLECTOR, "NAME", String.join(", ", collectors) + ", or auto.").toBuilder()
                        .completionCandidates(collectors)
                        .build());
        command.addOption(text("--" + RunInput.HEAP, "SIZE", "Sets -Xms and -Xmx, such as 256m; or auto."));
        command.addOption(list(FLAG, "FLAG", "One JVM flag, such as -J-Xmn16m. May be repeated."));
        command.addOption(toggle("Leave out the preset's own JVM flags.", NO_PRESET_FLAGS));
        command.addOption(text(
                "--" + RunInput.SPEED, "N", "Pace the workload to N " + scenario.units() + " a second; or unlimited."));
        command.addOption(text("--" + RunInput.DURATION, "TIME", "Stop the workload after this time, such as 30s."));
        for (RunOption option : RunOption.values()) {
            command.addOption(toggle(option.help(), "--" + option.id()));
        }
        command.addOption(toggle("Do not wait at checkpoints.", NO_WAIT));
        return command;
    }

    private static String phases(Description scenario) {
        return Catalogue.find(scenario.id())
                .map(found -> found.phases().stream()
                        .map(phase -> phase.name() + (phase.isMeasured() ? " (measured)" : ""))
                        .collect(Collectors.joining(", ", "Phases: ", ". The figures cover the measured ones.")))
                .orElse("");
    }

    private static <T> OptionSpec option(Param<T> param) {
        String[] names = param.shortName().isEmpty()
                ? new String[] {"--" + param.name()}
                : new String[] {"--" + param.name(), "-" + param.shortName()};
        return param.isToggle()
                ? toggle(param.help(), names)
                : text(names[0], "VALUE", param.help() + " Default: " + param.write(param.initial()) + ".").toBuilder()
                        .names(names)
                        .build();
    }

    public static OptionSpec text(String name, String label, String help) {
        return OptionSpec.builder(name)
                .type(String.class)
                .paramLabel(label)
                .description(plain(help))
                .build();
    }

    public static OptionSpec list(String name, String label, String help) {
        return OptionSpec.builder(name)
                .type(List.class)
                .auxiliaryTypes(String.class)
                .paramLabel(label)
                .description(plain(help))
                .build();
    }

    public static OptionSpec toggle(String help, String... names) {
        return OptionSpec.builder(names)
                .type(boolean.class)
                .description(plain(help))
                .build();
    }

    public static PositionalParamSpec positional(String label, String help) {
        return PositionalParamSpec.builder()
                .type(List.class)
                .auxiliaryTypes(String.class)
                .arity("0..*")
                .paramLabel(label)
                .description(help)
                .build();
    }

    /** Help texts are format strings to picocli. */
    private static String plain(String text) {
        return text.replace("%", "%%");
    }

    /** Sets up a parser to take JVM flags, and users' own arguments, as they are. */
    public static CommandLine parser(CommandSpec command) {
        return new CommandLine(command)
                .setExpandAtFiles(false)
                .setAllowOptionsAsOptionParameters(true)
                .setAllowSubcommandsAsOptionParameters(true)
                .setOverwrittenOptionsAllowed(true);
    }

    /** From the options of a {@link #command}. Throws {@link BadValueException} if a program's files do not exist. */
    public static RunInput input(ParseResult options) {
        RunInput input = parse(options);
        if (input.scenario().equals(Program.ID)) {
            RunValidator.program(input).missingFile().ifPresent(problem -> {
                throw new BadValueException(problem);
            });
        }
        return input;
    }

    private static RunInput parse(ParseResult options) {
        String scenario = options.commandSpec().name();
        RunInput input = RunInput.unwatched(scenario, options.matchedOptionValue(PRESET, Preset.ORIGINAL));
        List<String> params =
                Catalogue.params(scenario).stream().map(Param::name).toList();
        List<String> bare = options.matchedPositionalValue(0, List.of());
        if (scenario.equals(Program.ID)) {
            input = input.with(RunInput.ARGUMENTS, ShellWords.join(bare));
        } else if (!bare.isEmpty() && bare.size() != params.size()) {
            throw new BadValueException("Give all " + params.size() + " numbers (" + String.join(" ", params)
                    + "), or name them as options.");
        }
        for (int index = 0; index < Math.min(bare.size(), params.size()); index++) {
            if (options.hasMatchedOption(params.get(index))) {
                throw new BadValueException(
                        "--" + params.get(index) + " is given both as an option and as a bare number.");
            }
            input = input.with(params.get(index), bare.get(index));
        }
        for (String key : Stream.concat(params.stream(), SETTINGS.stream()).toList()) {
            if (options.hasMatchedOption("--" + key)) {
                input = input.with(
                        key, String.valueOf(options.matchedOption("--" + key).<Object>getValue()));
            }
        }
        return (options.hasMatchedOption(NO_PRESET_FLAGS) ? input.with(RunInput.FLAGS, "") : input)
                .withMoreFlags(ShellWords.join(options.matchedOptionValue(FLAG, List.of())))
                .with(RunInput.CHECKPOINTS, String.valueOf(!options.hasMatchedOption(NO_WAIT)));
    }

    /** Whether pasted text is meant as a whole run, not as the value of one field. */
    public static boolean looksLikeOne(String text) {
        return text.matches("(?s).{0,300}?" + Product.COMMAND + "(\\.jar|\\.exe)?[\"']?\\s+run\\s.*");
    }

    /** Reads a pasted line. Options that concern only a terminal, such as --json, are passed over. */
    public static RunInput read(String line) {
        List<String> words = ShellWords.split(line);
        int run = words.indexOf("run");
        if (!looksLikeOne(line) || run < 0 || run + 1 == words.size()) {
            throw new BadValueException("That is not a line like: " + Product.COMMAND + " run gc-old --heap 256m");
        }
        CommandSpec command = command(Catalogue.describe(words.get(run + 1)))
                .addOption(toggle("", "--json", "-v", "--verbose", "-y", "--autoyes"))
                .addOption(text("--out", "FILE", ""))
                .addOption(list("--fail-if", "CONDITION", ""));
        try {
            return parse(parser(command)
                    .parseArgs(words.subList(run + 2, words.size()).toArray(String[]::new)));
        } catch (CommandLine.ParameterException e) {
            throw new BadValueException(e.getMessage() + ".");
        }
    }

    /** The shortest line that gives this run. The JDK is named by version, so that the line works on other machines. */
    public static String write(RunSpec spec) {
        String preset = Catalogue.findPreset(spec.scenario(), spec.preset())
                .map(Preset::name)
                .orElse(Preset.ORIGINAL);
        RunInput base = RunInput.unwatched(spec.scenario(), preset);
        RunInput wanted = RunInput.of(spec, List.of())
                .with(RunInput.JDK, Integer.toString(spec.jvm().jdk().feature()));
        List<String> words = new ArrayList<>(List.of(Product.COMMAND, "run", spec.scenario()));
        if (!preset.equals(Preset.ORIGINAL)) {
            Collections.addAll(words, PRESET, preset);
        }
        for (String key : Stream.concat(spec.values().keySet().stream(), SETTINGS.stream())
                .toList()) {
            String text = wanted.text(key);
            if (!text.equals(base.text(key))) {
                words.addAll(
                        switch (text) {
                            case "true" -> List.of("--" + key);
                            case "false" -> List.of("--" + key + "=false");
                            case "" -> List.of("--" + key, key.equals(RunInput.SPEED) ? "unlimited" : "auto");
                            default -> List.of("--" + key, text);
                        });
            }
        }
        List<String> flags = spec.jvm().flags();
        List<String> presetFlags = ShellWords.split(base.text(RunInput.FLAGS));
        boolean kept = Collections.indexOfSubList(flags, presetFlags) == 0;
        words.addAll(kept ? List.of() : List.of(NO_PRESET_FLAGS));
        flags.stream().skip(kept ? presetFlags.size() : 0).forEach(flag -> words.add(FLAG + flag));
        words.addAll(spec.checkpoints() ? List.of() : List.of(NO_WAIT));
        spec.program().ifPresent(program -> {
            words.add("--");
            words.addAll(program.arguments());
        });
        return ShellWords.join(words);
    }
}
