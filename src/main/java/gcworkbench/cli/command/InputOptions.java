package gcworkbench.cli.command;

import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.analysis.time.TypedTime;
import gcworkbench.model.Recording;
import gcworkbench.open.Opened;
import gcworkbench.open.OpenedExperiment;
import gcworkbench.open.OpenedRecording;
import gcworkbench.open.Opener;
import gcworkbench.plan.RunLine;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.units.BadValueException;
import gcworkbench.units.Quantities;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** The files that show and export read, and the part of them that is wanted. */
record InputOptions(ParseResult parsed) {
    private static final String FROM = "--from";
    private static final String UNTIL = "--until";
    private static final String JVM = "--jvm";

    static CommandSpec addTo(CommandSpec spec) {
        return spec.addPositional(
                        RunLine.positional(
                                "FILE",
                                "A saved run, an experiment's folder, a JFR file, a heap dump, or GC logs: files, a folder, an archive, or - for standard input."))
                .addOption(RunLine.text(
                        FROM, "TIME", "Where to start: an uptime or a clock time, such as " + TypedTime.FORMS + "."))
                .addOption(RunLine.text(UNTIL, "TIME", "Where to end; for the heap view, the moment shown."))
                .addOption(RunLine.text(JVM, "N", "Of several JVMs in a log, only the Nth, from 1."));
    }

    Opened open() throws IOException {
        List<Path> files = Command.files(parsed);
        if (files.isEmpty()) {
            throw new BadValueException(
                    "Name the file to " + parsed.commandSpec().name() + ".");
        }
        Optional<Long> jvm = Command.option(parsed, JVM).map(Quantities::count);
        if (jvm.filter(number -> number < 1 || number > Integer.MAX_VALUE).isPresent()) {
            throw new BadValueException(JVM + " takes the number of a JVM in the file, from 1.");
        }
        Opened opened = Opener.open(
                ReadRequest.of(files).withJvm(jvm.map(Long::intValue).orElse(ReadRequest.ALL_JVMS)));
        if (opened instanceof OpenedExperiment && Stream.of(FROM, UNTIL, JVM).anyMatch(parsed::hasMatchedOption)) {
            throw new BadValueException(FROM + ", " + UNTIL + " and " + JVM
                    + " apply to one recording, and this is an experiment. Name one of its runs.");
        } else if (opened instanceof OpenedRecording.Stored && jvm.orElse(1L) > 1) {
            throw new BadValueException(JVM + ": a saved run has only one JVM.");
        }
        return opened;
    }

    Excerpt excerpt(Recording recording) {
        String from = Command.option(parsed, FROM).orElse("");
        String until = Command.option(parsed, UNTIL).orElse("");
        return from.isEmpty() && until.isEmpty()
                ? Excerpt.whole(recording)
                : new Excerpt(recording, Optional.of(TypedTime.readRange(from, until, recording)));
    }
}
