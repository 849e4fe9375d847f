package gcworkbench.jvm.launch;

import gcworkbench.store.run.JournalReader;
import java.util.Optional;

/**
 * All that is known about how a child JVM ended.
 *
 * @param wasSampled whether the JVM answered at least one poll
 * @param loggedExit whether its GC log ends as it does when the JVM exits by itself, even through Runtime.halt
 * @param logName the GC log's file as the JVM was given it
 * @param journalEnd how a scenario's workload says that it ended
 * @param crashFile the name of the JVM's crash report
 * @param connectionFailure why the last poll failed
 * @param output the end of both output streams
 * @param errors the end of standard error alone
 */
record ChildExit(
        boolean isProgram,
        RunState state,
        int exitCode,
        double seconds,
        boolean wasSampled,
        boolean loggedExit,
        String logName,
        Optional<JournalReader.End> journalEnd,
        Optional<String> crashFile,
        Optional<Throwable> connectionFailure,
        String output,
        String errors) {}
