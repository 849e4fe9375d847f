package gcworkbench.cli.command;

import gcworkbench.jvm.watch.WatchTarget;
import gcworkbench.plan.RunInput;
import gcworkbench.plan.RunLine;
import gcworkbench.product.Product;
import java.awt.AWTError;
import java.awt.HeadlessException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Opens the window. */
public record OpenCommand(OpenCommand.WindowOpener window) implements Command {
    /** Opens the window. */
    public interface WindowOpener {
        void open(List<Path> files, Optional<RunInput> toRun, Optional<WatchTarget> toWatch);
    }

    @Override
    public CommandSpec spec(List<String> words) {
        return WatchOptions.addTo(Command.describe(
                        "Open the window, with files opened, a scenario started or a JVM watched.")
                .addPositional(RunLine.positional("FILE", "Saved runs, GC logs, or an experiment's folder."))
                .addOption(RunLine.text("--run", "SCENARIO", "Start this scenario with its first preset."))
                .addOption(RunLine.text("--preset", "NAME", "With --run: another preset."))
                .addOption(RunLine.text("--watch", "TARGET", "Watch this JVM: a pid, HOST:PORT or a JMX URL.")));
    }

    @Override
    public int run(ParseResult parsed) throws IOException {
        Optional<RunInput> toRun = Command.option(parsed, "--run")
                .map(scenario -> Command.option(parsed, "--preset")
                        .map(preset -> RunInput.watched(scenario, preset))
                        .orElseGet(() -> RunInput.first(scenario)));
        List<Path> files = Command.files(parsed);
        for (Path file : files) {
            if (!Files.exists(file)) {
                throw new NoSuchFileException(file.toString());
            }
        }
        Optional<String> target = Command.option(parsed, "--watch");
        return open(
                files,
                toRun,
                target.isEmpty() ? Optional.empty() : Optional.of(WatchOptions.target(target.get(), parsed)));
    }

    public int open(List<Path> files, Optional<RunInput> toRun, Optional<WatchTarget> toWatch) throws IOException {
        try {
            window.open(files, toRun, toWatch);
        } catch (HeadlessException | AWTError e) {
            throw new IOException(
                    "The window needs a display, and there is none. " + Product.COMMAND
                            + " --help lists what works without one.",
                    e);
        }
        return ExitCode.WINDOW_OPEN;
    }
}
