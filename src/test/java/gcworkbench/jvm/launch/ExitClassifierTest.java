package gcworkbench.jvm.launch;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.protocol.Journal;
import gcworkbench.store.run.JournalReader;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExitClassifierTest {
    private static final String HEAP_ERROR = "java.lang.OutOfMemoryError: Java heap space";
    private static final String IN_MAIN = "Exception in thread \"main\" ";

    /** The facts are words. In the printed text, a tilde ends a line, and "out:" begins text on standard output. */
    private static Ending classify(String facts, int exitCode, String printed) {
        List<String> words = List.of(facts.split(" "));
        String text = printed.replace("~", "\n");
        return ExitClassifier.classify(new ChildExit(
                words.contains("program"),
                named(RunState.values(), words).orElse(RunState.ANSWERING),
                exitCode,
                2,
                words.contains("sampled"),
                words.contains("exit-logged"),
                words.contains("program") ? "/runs/7/gc.log" : "gc.log",
                named(Journal.End.values(), words).map(kind -> new JournalReader.End(kind, HEAP_ERROR)),
                Optional.of("hs_err_pid7.log").filter(file -> words.contains("hs_err")),
                Optional.<Throwable>of(new IOException(new SocketTimeoutException("Read timed out")))
                        .filter(failure -> words.contains("timed-out")),
                text.replace("out:", ""),
                text.replaceFirst("(?s)out:.*", "")));
    }

    private static <E extends Enum<E>> Optional<E> named(E[] values, List<String> words) {
        return Arrays.stream(values)
                .filter(value -> words.contains(value.name()))
                .findFirst();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "sampled FINISHED|0|``|FINISHED|Finished after 2",
                "sampled FINISHED STOPPED_BY_USER|0|``|FINISHED|Finished",
                "sampled STOPPED STOPPED_AT_LIMIT|0|``|STOPPED|Stopped after",
                "sampled STOPPED_BY_USER|137|``|STOPPED|Stopped after",
                "STOPPED_BY_USER|137|``|STOPPED|before the workload had started",
                "sampled|130|``|STOPPED|Stopped after",
                "sampled OUT_OF_MEMORY STOPPED_BY_USER|1|``|OUT_OF_MEMORY|ran out of heap",
                "sampled|1|java.lang.OutOfMemoryError: Metaspace|OUT_OF_MEMORY|ran out of metaspace",
                "sampled FAILED|1|``|CRASHED|The workload failed",
                "sampled|137|" + HEAP_ERROR + "|CRASHED|signal 9",
                "sampled|7|``|CRASHED|exited with code 7",
                "sampled hs_err|134|``|CRASHED|hs_err_pid7.log",
                "sampled FINISHED|0|Could not flush log: file=gc.log (No space left on device)|INTERRUPTED|disk",
                "STARTING|1|Missing +/- setting for VM option 'HeapDumpOnOutOfMemoryError'|FAILED_TO_START|Check the flags",
                "STARTING|1|out:Error occurred during initialization of VM~OutOfMemoryError: Metaspace|FAILED_TO_START|too little memory",
                "UNREACHABLE timed-out|137|``|FAILED_TO_START|Read timed out",
                "program STARTING|1|Missing +/- setting for VM option 'HeapDumpOnOutOfMemoryError'|FAILED_TO_START|Check its arguments",
                "program exit-logged|1|Error: Could not find or load main class A|FAILED_TO_START|did not start",
                "program sampled exit-logged|0|Error: Could not find or load main class A|FINISHED|code 0",
                "program STARTING exit-logged|1|``|FINISHED|code 1",
                "program sampled exit-logged|1|" + IN_MAIN + HEAP_ERROR + "|OUT_OF_MEMORY|ran out of heap",
                "program sampled exit-logged|1|50%" + IN_MAIN + "a.Failed~\tat A.main~Caused by: " + HEAP_ERROR
                        + "|OUT_OF_MEMORY|heap",
                "program sampled|1|Exception: java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler in thread \"main\"|OUT_OF_MEMORY|memory",
                "program sampled|1|" + IN_MAIN
                        + "java.lang.OutOfMemoryError: Cannot reserve 8 bytes of direct buffer memory|OUT_OF_MEMORY|direct buffer",
                "program sampled|3|out:Terminating due to " + HEAP_ERROR + "|OUT_OF_MEMORY|ran out of heap",
                "program sampled exit-logged|2|" + IN_MAIN + HEAP_ERROR + "|FINISHED|code 2",
                "program sampled exit-logged|1|" + HEAP_ERROR + "|FINISHED|code 1",
                "program sampled exit-logged|1|out:" + IN_MAIN + HEAP_ERROR + "|FINISHED|code 1",
                "program sampled exit-logged|1|out:Terminating due to " + HEAP_ERROR + "|FINISHED|code 1",
                "program sampled exit-logged|3|out:Terminating due to " + HEAP_ERROR + "|FINISHED|code 3",
                "program sampled exit-logged|0|Exception in thread \"worker\" " + HEAP_ERROR + "|FINISHED|code 0",
                "program sampled exit-logged|1|Exception in thread \"worker\" " + HEAP_ERROR + "~" + IN_MAIN
                        + "a.Failed|FINISHED|code 1",
                "program sampled exit-logged|0|Could not flush log: gc.log|FINISHED|code 0",
                "program sampled exit-logged|200|``|FINISHED|code 200",
                "program sampled exit-logged|137|``|FINISHED|code 137",
                "program sampled|137|``|CRASHED|signal 9"
            })
    void theOutcomeFollowsFromTheFacts(String facts, int exitCode, String printed, Outcome outcome, String sentence) {
        Ending ending = classify(facts, exitCode, printed);
        assertThat(ending.outcome()).isEqualTo(outcome);
        assertThat(ending.sentence()).contains(sentence);
    }

    @Test
    void aScenariosErrorComesWithItsStackAndNothingOfOurs() {
        String printed = "WARNING: RMI TCP Accept-0: accept loop throws~" + HEAP_ERROR + "~\tat sun.rmi.Accept.run~"
                + HEAP_ERROR + "~\tat gcworkbench.scenario.Leak.run~\tat gcworkbench.child.ChildMain.main~Later";
        assertThat(classify("sampled OUT_OF_MEMORY", 1, printed).errorOutput())
                .isEqualTo(HEAP_ERROR + "\n    at gcworkbench.scenario.Leak.run");
    }

    @Test
    void aLongChainOfCausesKeepsItsFirstAndItsLast() {
        String printed = IN_MAIN + "a.First" + "~\tat A.b~\tat A.c~Caused by: a.Wrapper".repeat(20)
                + "~Caused by: a.Last~\tat A.z";
        assertThat(classify("program sampled", 1, printed).errorOutput())
                .startsWith(IN_MAIN + "a.First")
                .endsWith("Caused by: a.Last\n    at A.z")
                .hasLineCount(12);
    }
}
