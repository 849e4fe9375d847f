package gcworkbench.jvm.launch;

import static gcworkbench.model.run.Ending.SIGNAL_BASE;

import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.protocol.Journal;
import gcworkbench.store.run.JournalReader;
import gcworkbench.workload.Unit;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Works out how a run ended, and says it in a sentence. A program can print anything, so its output counts only where it
 * has the JVM's own form and the exit code agrees.
 */
final class ExitClassifier {
    static final Ending STOPPED_EARLY =
            new Ending(Outcome.STOPPED, "Stopped before the workload had started.", "", null);
    static final int LINES_OF_A_RUN = 4;

    private static final int LINES_OF_A_FAILED_START = 12;

    /** The launcher's exit code when the JVM does not start, and when the main thread ends with an exception. */
    private static final int LAUNCHER_FAILED = 1;

    /** The exit code of -XX:+ExitOnOutOfMemoryError, which ends the JVM without logging its exit. */
    private static final int EXIT_ON_OUT_OF_MEMORY = 3;

    private static final int CTRL_C = SIGNAL_BASE + 2;
    private static final int KILLED = SIGNAL_BASE + 9;
    private static final int LAST_SIGNAL = SIGNAL_BASE + 64;
    private static final Pattern TERMINATING = Pattern.compile("Terminating due to java\\.lang\\.OutOfMemoryError");
    private static final Pattern FATAL = Pattern.compile("A fatal error|Aborting due to|insufficient memory");
    private static final Pattern LOG_LOST = Pattern.compile("Could not (?:flush|write) log: ");
    private static final Pattern NO_MAIN = Pattern.compile(
            "^Error: (Could not find or load main|Main method|Unable to (init|access jar)|Invalid or corrupt jar|LinkageError|A JNI error)|^no main manifest attribute");

    private final ChildExit exit;
    private final String after;

    private ExitClassifier(ChildExit exit) {
        this.exit = exit;
        after = " after " + Unit.SECONDS.format(exit.seconds());
    }

    static Ending classify(ChildExit exit) {
        ExitClassifier classifier = new ExitClassifier(exit);
        return classifier
                .lostLog()
                .or(classifier::finishedScenario)
                .or(classifier::stopped)
                .or(classifier::crashed)
                .or(classifier::failedToStart)
                .or(classifier::outOfMemory)
                .orElseGet(classifier::exited);
    }

    private Optional<Ending> lostLog() {
        return exit.output()
                .lines()
                .filter(line -> LOG_LOST.matcher(line).find() && line.contains(exit.logName()))
                .findFirst()
                .map(line -> ending(
                        Outcome.INTERRUPTED,
                        "The JVM could not write its GC log, so collections are missing. The disk is probably full.",
                        line));
    }

    private Optional<Ending> finishedScenario() {
        return journalEnd(Journal.End.FINISHED)
                .filter(end -> !exit.isProgram())
                .map(end -> ending(Outcome.FINISHED, "Finished" + after + ".", ""));
    }

    private Optional<Ending> stopped() {
        // Ctrl-C in a terminal reaches the child as well, and may do so first.
        boolean wasAsked = exit.state().isStopped() || (exit.exitCode() == CTRL_C && !exit.isProgram());
        if (!wasAsked || journalEnd(Journal.End.OUT_OF_MEMORY).isPresent()) {
            return Optional.empty();
        }
        return Optional.of(hasStarted() ? ending(Outcome.STOPPED, "Stopped" + after + ".", "") : STOPPED_EARLY);
    }

    private boolean hasStarted() {
        return exit.wasSampled() || (exit.isProgram() && exit.loggedExit());
    }

    private Optional<Ending> crashed() {
        return exit.crashFile()
                .map(file -> ending(
                        Outcome.CRASHED,
                        "The JVM crashed" + after + ". Its report is kept with the run, as " + file + ".",
                        ErrorOutput.from(FATAL, exit.output()).orElseGet(this::lastLines)));
    }

    private Optional<Ending> failedToStart() {
        boolean launcherFailed = exit.exitCode() == LAUNCHER_FAILED;
        Optional<String> noMain = ErrorOutput.from(NO_MAIN, exit.errors()).filter(lines -> launcherFailed);
        boolean neverRan = !hasStarted() && (launcherFailed || !exit.isProgram());
        if (!neverRan && noMain.isEmpty() && exit.state() != RunState.UNREACHABLE) {
            return Optional.empty();
        }
        return Optional.of(ending(
                Outcome.FAILED_TO_START,
                whyNotStarted(),
                noMain.orElseGet(() -> ErrorOutput.lastLines(exit.output(), LINES_OF_A_FAILED_START))));
    }

    private String whyNotStarted() {
        Optional<Throwable> failure = exit.connectionFailure().map(ExitClassifier::rootCause);
        if (ErrorOutput.reportsOutOfMemory(exit.output())
                || failure.filter(OutOfMemoryError.class::isInstance).isPresent()) {
            return exit.isProgram()
                    ? "The JVM did not start: it has too little memory."
                    : "The JVM did not start: it has too little memory for the workbench's connection, which needs about 6 MiB each of heap and metaspace.";
        } else if (exit.state() == RunState.UNREACHABLE) {
            return "The workbench could not connect to the JVM"
                    + failure.map(cause -> " (" + cause + ")").orElse("")
                    + ". A JVM in too small a heap does nothing but collect, and cannot answer.";
        }
        return exit.isProgram()
                ? "The program did not start. Check its arguments and flags."
                : "The JVM did not start. Check the flags and the heap size.";
    }

    static Throwable rootCause(Throwable failure) {
        return failure.getCause() == null ? failure : rootCause(failure.getCause());
    }

    private Optional<Ending> outOfMemory() {
        return journalEnd(Journal.End.OUT_OF_MEMORY)
                .map(this::traceOf)
                .or(() -> switch (exit.exitCode()) {
                    case EXIT_ON_OUT_OF_MEMORY ->
                        ErrorOutput.trace(exit.output(), TERMINATING.asPredicate())
                                .filter(line -> !exit.loggedExit());
                    case LAUNCHER_FAILED -> fatalError().filter(ErrorOutput::reportsOutOfMemory);
                    default -> Optional.empty();
                })
                .map(trace ->
                        ending(Outcome.OUT_OF_MEMORY, "The JVM ran out of " + exhausted(trace) + after + ".", trace));
    }

    /** A scenario catches and prints its own error, but a full heap can keep it from writing that in its journal. */
    private Optional<String> fatalError() {
        return exit.isProgram() || exit.journalEnd().isPresent()
                ? ErrorOutput.uncaught(exit.errors())
                : ErrorOutput.trace(exit.errors(), ErrorOutput::reportsOutOfMemory);
    }

    private static String exhausted(String trace) {
        String error = trace.lines().filter(ErrorOutput::reportsOutOfMemory).reduce("", (earlier, later) -> later);
        if (error.contains("Metaspace") || error.contains("class space")) {
            return "metaspace";
        } else if (error.toLowerCase(Locale.ROOT).contains("direct buffer memory")) {
            return "direct buffer memory";
        }
        return error.contains("heap") || error.contains("GC overhead") ? "heap" : "memory";
    }

    private Ending exited() {
        int code = exit.exitCode();
        Optional<JournalReader.End> failed = journalEnd(Journal.End.FAILED);
        if (failed.isPresent()) {
            return ending(Outcome.CRASHED, "The workload failed" + after + ".", traceOf(failed.get()));
        } else if (code > SIGNAL_BASE && code <= LAST_SIGNAL && !(exit.isProgram() && exit.loggedExit())) {
            String cause = code == KILLED ? ", by a person or by the system when memory ran short." : ".";
            return ending(
                    Outcome.CRASHED,
                    "The JVM was killed by signal " + (code - SIGNAL_BASE) + after + cause,
                    lastLines());
        } else if (exit.isProgram()) {
            return ending(
                    Outcome.FINISHED,
                    "The program exited with code " + code + after + ".",
                    code == 0 ? "" : ErrorOutput.uncaught(exit.errors()).orElseGet(this::lastLines));
        }
        return ending(
                Outcome.CRASHED,
                "The JVM exited with code " + code + after + ", before the workload had ended.",
                lastLines());
    }

    private Optional<JournalReader.End> journalEnd(Journal.End kind) {
        return exit.journalEnd().filter(end -> end.kind() == kind);
    }

    private String traceOf(JournalReader.End end) {
        return ErrorOutput.trace(exit.errors(), line -> line.endsWith(end.message()))
                .orElse(end.message());
    }

    private String lastLines() {
        return ErrorOutput.lastLines(exit.output(), LINES_OF_A_RUN);
    }

    private Ending ending(Outcome outcome, String sentence, String errorOutput) {
        return new Ending(outcome, sentence, errorOutput, exit.exitCode());
    }
}
