package gcworkbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gcworkbench.cli.command.Command;
import gcworkbench.cli.command.CompareCommand;
import gcworkbench.cli.command.CompletionCommand;
import gcworkbench.cli.command.ExitCode;
import gcworkbench.cli.command.ExportCommand;
import gcworkbench.cli.command.JdksCommand;
import gcworkbench.cli.command.ListCommand;
import gcworkbench.cli.command.MinHeapCommand;
import gcworkbench.cli.command.OpenCommand;
import gcworkbench.cli.command.RunCommand;
import gcworkbench.cli.command.ShowCommand;
import gcworkbench.cli.command.WatchCommand;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.plan.RunLine;
import gcworkbench.product.Product;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.services.Workbench;
import gcworkbench.store.ErrorLog;
import gcworkbench.store.Home;
import gcworkbench.units.BadValueException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** The command line: finds the command, runs it, and turns what goes wrong into a sentence and an exit code. */
public final class Cli {
    private final Streams streams = Streams.standard();
    private final Home home;
    private final OpenCommand open;
    private final Map<String, Command> commands = new LinkedHashMap<>();

    public Cli(Workbench workbench, OpenCommand.WindowOpener window) {
        home = workbench.home();
        open = new OpenCommand(window);
        commands.put("open", open);
        commands.put("list", new ListCommand(streams));
        commands.put("jdks", new JdksCommand(workbench, streams));
        commands.put("run", new RunCommand(workbench, streams));
        commands.put("watch", new WatchCommand(workbench, streams));
        commands.put("show", new ShowCommand(streams));
        commands.put("export", new ExportCommand(streams));
        commands.put("compare", new CompareCommand(workbench, streams));
        commands.put("min-heap", new MinHeapCommand(workbench, streams));
        commands.put("completion", new CompletionCommand(() -> parser(List.of()), streams));
    }

    public int run(String... arguments) {
        try {
            List<String> words = List.of(arguments);
            if (words.isEmpty()) {
                // Setting up the parser would delay the window by a sixth of a second.
                return open.open(List.of(), Optional.empty(), Optional.empty());
            }
            ParseResult parsed = parser(words).parseArgs(words.toArray(String[]::new));
            if (CommandLine.printHelpIfRequested(parsed)) {
                return ExitCode.OK;
            } else if (!parsed.hasSubcommand()) {
                throw new BadValueException("Name a command: " + String.join(", ", commands.keySet()) + ".");
            }
            return requireNonNull(commands.get(parsed.subcommand().commandSpec().name()))
                    .run(parsed.subcommand());
        } catch (CommandLine.ParameterException e) {
            streams.printMessage(e.getMessage() + ".");
            CommandLine.UnmatchedArgumentException.printSuggestions(e, new PrintWriter(streams.err(), true, UTF_8));
            if (e instanceof CommandLine.UnmatchedArgumentException unknown) {
                unknown.getUnmatched().stream()
                        .filter(word -> word.matches("-[XD].+"))
                        .findFirst()
                        .ifPresent(flag -> streams.printMessage("A flag for the JVM takes -J before it: -J" + flag));
            }
            streams.printMessage("See: " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help");
            return ExitCode.WRONG_USAGE;
        } catch (BadValueException | InvalidPathException e) {
            streams.printMessage(String.valueOf(e.getMessage()));
            return ExitCode.WRONG_USAGE;
        } catch (IOException e) {
            streams.printMessage(UnreadableFileException.explain(e));
            return ExitCode.FAILED;
        } catch (RuntimeException e) {
            ErrorLog.record("A command failed", e);
            streams.printMessage("Something went wrong in the workbench itself: " + e + ". The details are in "
                    + ErrorLog.file(home));
            return ExitCode.FAILED;
        } catch (OutOfMemoryError e) {
            streams.printMessage("There is not enough memory for that. Start java with a larger -Xmx.");
            return ExitCode.FAILED;
        }
    }

    /** Building the options of every command for every scenario takes time, so only those that are named are built. */
    private CommandLine parser(List<String> words) {
        CommandSpec root = CommandSpec.create().name(Product.COMMAND).version(Product.NAME + " " + Product.version());
        root.addOption(CommandLine.Model.OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        root.usageMessage()
                .description("See how a JVM's garbage collector behaves. With no command, opens the window.", "");
        boolean named = !words.isEmpty() && commands.containsKey(words.get(0));
        commands.forEach((name, command) -> {
            if (!named || name.equals(words.get(0))) {
                root.addSubcommand(name, command.spec(words).name(name));
            }
        });
        addHelp(root);
        return RunLine.parser(root).setOut(new PrintWriter(streams.out(), true, UTF_8));
    }

    private static void addHelp(CommandSpec command) {
        command.addOption(CommandLine.Model.OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        command.usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100)
                .longOptionsMaxWidth(26);
        command.subcommands().values().forEach(sub -> addHelp(sub.getCommandSpec()));
    }
}
