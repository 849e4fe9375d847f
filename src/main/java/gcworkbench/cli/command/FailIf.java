package gcworkbench.cli.command;

import gcworkbench.cli.terminal.Streams;
import gcworkbench.experiment.gate.Gate;
import gcworkbench.model.Recording;
import gcworkbench.plan.RunLine;
import gcworkbench.workload.Check;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The option {@code --fail-if}, which run, watch, show and compare share. */
final class FailIf {
    private static final String NAME = "--fail-if";

    private FailIf() {}

    static OptionSpec option() {
        return RunLine.list(
                NAME,
                "CONDITION",
                "Exit with 1 if a figure is past a limit, such as 'pauseP99Ms>50' or 'peakHeapBytes>512m'; "
                        + "in a comparison also 'pauseP99Ms>+10%'. May be repeated.");
    }

    static CommandSpec withOption(CommandSpec command) {
        return command.addOption(option());
    }

    /** From a command's options, and those of its scenario. */
    static Gate read(ParseResult parsed) {
        return Gate.parse(Stream.concat(Stream.of(parsed), parsed.subcommands().stream())
                .flatMap(options -> options.<List<String>>matchedOptionValue(NAME, List.of()).stream())
                .toList());
    }

    /** Adds the checks to those that are printed with the recording. They are not saved with it. */
    static List<Check> addTo(Recording recording, List<Check> checks) {
        checks.forEach(recording.results()::check);
        return checks;
    }

    /** Says which of the checks failed, and returns the exit code. */
    static int report(List<Check> checks, Streams streams) {
        List<Check> failed = checks.stream()
                .filter(check -> check.status() == Check.Status.FAIL)
                .toList();
        failed.forEach(check -> streams.printMessage("A check failed: " + check.name() + ". " + check.detail()));
        return failed.isEmpty() ? ExitCode.OK : ExitCode.FAILED;
    }
}
