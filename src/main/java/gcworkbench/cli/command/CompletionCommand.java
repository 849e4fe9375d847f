package gcworkbench.cli.command;

import gcworkbench.cli.terminal.Streams;
import gcworkbench.product.Product;
import java.util.List;
import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Prints picocli's completion script. */
public record CompletionCommand(Supplier<CommandLine> allCommands, Streams streams) implements Command {
    @Override
    public CommandSpec spec(List<String> words) {
        return Command.describe("Print a completion script for bash and zsh.");
    }

    @Override
    public int run(ParseResult parsed) {
        streams.out().print(AutoComplete.bash(Product.COMMAND, allCommands.get()));
        return ExitCode.OK;
    }
}
