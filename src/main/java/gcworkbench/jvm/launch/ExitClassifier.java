package gcworkbench.jvm.launch;

import static gcworkbench.model.run.Ending.SIGNAL_BASE;

import gcworkbench.model.Recording;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.protocol.Journal;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.Home;
import gcworkbench.store.run.JournalReader;
import gcworkbench.store.run.RunFolder;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Works out how a run ended, from what the child wrote, printed and left behind, and says it in a sentence. */
final class ExitClassifier {
    static final Ending STOPPED_EARLY =
            new Ending(Outcome.STOPPED, "Stopped before the workload had started.", "", null);

    private static final int LAST_LINES = 12;
    private static final int LAST_LINES_OF_A_RUN = 4;
    private static final int CTRL_C = SIGNAL_BASE + 2;
    private static final int KILLED = SIGNAL_BASE + 9;
    private static final Pattern OUT_OF_MEMORY = Pattern.compile(
            "(?m)(?:^|Exception in thread \".*\" |^Exception: |^Caused by: |Terminating due to )java\\.lang\\.OutOfMemoryError:? *(.*)");
    private static final Pattern FATAL = Pattern.compile("A fatal error|Aborting due to|insufficient memory");
    private static final Pattern THROWN = Pattern.compile(
            "Exception in thread \"|^Terminating due to |^Exception: |^(\\w+\\.)+\\w*(Exception|Error)\\b");
    private static final Pattern LOG_LOST = Pattern.compile("Could not (?:flush|write) log: \\S*gc\\.log.*");
    private static final Pattern NO_MAIN = Pattern.compile(
            "(?m)^Error: (Could not find or load main|Main method|Unable to init|LinkageError|A JNI error)");

    private ExitClassifier() {}

    static Ending of(LaunchedJvm run, RunFolder folder, Optional<JournalReader.End> seen, int exitCode)
            throws IOException {
        Recording recording = run.recording();
        String output = recording.output().text();
        Journal.End end = seen.map(JournalReader.End::kind).orElse(null);
        boolean isProgram = run.spec().isProgram();
        boolean started = recording.samples().size() > 0;
        String after = " after " + Unit.SECONDS.format(recording.range().to());
        Optional<String> crashFile = folder.list().keySet().stream()
                .filter(name -> name.startsWith("hs_err"))
                .findFirst();
        Matcher outOfMemory =
                OUT_OF_MEMORY.matcher(seen.map(JournalReader.End::message).orElse("") + "\n" + output);

        Outcome outcome = Outcome.CRASHED;
        String sentence;
        if (LOG_LOST.matcher(output).find()) {
            outcome = Outcome.INTERRUPTED;
            sentence = "The JVM could not write its GC log, so collections are missing. The disk is probably full.";
        } else if (end == Journal.End.FINISHED && !isProgram) {
            return new Ending(Outcome.FINISHED, "Finished" + after + ".", "", exitCode);
        } else if (end != Journal.End.OUT_OF_MEMORY && (run.isStopping() || (exitCode == CTRL_C && !isProgram))) {
            return started ? new Ending(Outcome.STOPPED, "Stopped" + after + ".", "", exitCode) : STOPPED_EARLY;
        } else if (crashFile.isPresent()) {
            sentence = "The JVM crashed" + after + ". Its report is kept with the run, as " + crashFile.get() + ".";
        } else if (!started
                || run.wasUnreachable()
                || (exitCode == 1 && NO_MAIN.matcher(output).find())) {
            outcome = Outcome.FAILED_TO_START;
            sentence = whyNotStarted(run, output);
        } else if (exitCode != 0 && exitCode != KILLED && outOfMemory.find()) {
            outcome = Outcome.OUT_OF_MEMORY;
            sentence = "The JVM ran out of " + exhausted(outOfMemory.group(1)) + after + ".";
        } else if (end == Journal.End.FAILED) {
            sentence = "The workload failed" + after + ": " + seen.orElseThrow().message();
        } else if (isProgram && (end != null || exitCode < SIGNAL_BASE)) {
            String words = exitCode == 0 ? "" : errorOutput(output, LAST_LINES_OF_A_RUN);
            return new Ending(
                    Outcome.FINISHED, "The program exited with code " + exitCode + after + ".", words, exitCode);
        } else if (exitCode > SIGNAL_BASE) {
            sentence = "The JVM was killed by signal " + (exitCode - SIGNAL_BASE) + after
                    + (exitCode == KILLED ? ", by a person or by the system when memory ran short." : ".");
        } else {
            sentence = "The JVM exited with code " + exitCode + after + ", before the workload had ended.";
        }
        return new Ending(
                outcome,
                sentence,
                errorOutput(output, outcome == Outcome.FAILED_TO_START ? LAST_LINES : LAST_LINES_OF_A_RUN),
                exitCode);
    }

    private static String whyNotStarted(LaunchedJvm run, String output) {
        if (run.wasUnreachable() || output.contains("OutOfMemoryError")) {
            return "The JVM did not start: it has too little memory for the workbench's connection, which needs about 6 MiB each of heap and metaspace.";
        } else if (!run.spec().isProgram()) {
            return "The JVM did not start. Check the flags and the heap size.";
        }
        return output.contains("gcworkbench.child.")
                ? "The workbench's agent did not start in this program's JVM. It needs the modules java.management.rmi and jdk.management, and no security manager."
                : "The program did not start. Check its arguments and flags.";
    }

    private static String exhausted(String detail) {
        if (detail.contains("Metaspace") || detail.contains("class space")) {
            return "metaspace";
        }
        return detail.contains("heap") || detail.contains("GC overhead") ? "heap" : "memory";
    }

    /** From where a failure's report begins, or else so many of the last lines; without the frames of a stack trace. */
    private static String errorOutput(String output, int otherwise) {
        List<String> lines = output.lines()
                .filter(line -> !line.matches("#?\\s*|\\s+(at |\\.\\.\\. ).*"))
                .map(line -> line.substring(0, Math.min(line.length(), 300)))
                .toList();
        int from = firstMatch(lines, 0, FATAL)
                .or(() -> firstMatch(lines, Math.max(0, lines.size() - LAST_LINES), THROWN))
                .orElse(Math.max(0, lines.size() - otherwise));
        return String.join("\n", lines.subList(from, Math.min(lines.size(), from + LAST_LINES)));
    }

    private static Optional<Integer> firstMatch(List<String> lines, int from, Pattern pattern) {
        return IntStream.range(from, lines.size())
                .filter(index -> pattern.matcher(lines.get(index)).find())
                .boxed()
                .findFirst();
    }

    static Ending notStarted(String sentence, String errorOutput) {
        return new Ending(Outcome.FAILED_TO_START, sentence, errorOutput, null);
    }

    static Ending couldNotRecord(Recording recording, Path where, IOException cause) {
        boolean started = recording.samples().size() > 0;
        return new Ending(
                started ? Outcome.INTERRUPTED : Outcome.FAILED_TO_START,
                "The run " + (started ? "was ended, because it could no longer" : "could not") + " be recorded in "
                        + where + ": " + UnreadableFileException.explain(cause) + " Set "
                        + Home.VARIABLE + " to use another folder.",
                errorOutput(recording.output().text(), LAST_LINES_OF_A_RUN),
                null);
    }
}
