package gcworkbench.jvm.watch.local;

import gcworkbench.jvm.SharedFolder;
import gcworkbench.jvm.attach.AttachException;
import gcworkbench.jvm.attach.LocalJvm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;

/**
 * The GC log that the workbench adds to a watched JVM. Every command here names our own output: one that named none, or
 * "VM.log disable", would damage the logging that the JVM's user has set up.
 */
final class AddedLog {
    private static final System.Logger LOG = System.getLogger(AddedLog.class.getName());
    private static final String FILE = "gc.log";

    /** Without gc+heap=debug, G1 tells sizes only in whole MiB, and a log that begins late lacks the size of a region. */
    private static final String TAGS = "gc*,gc+age=trace,safepoint,codecache=warning";

    private static final String G1_TAGS = ",gc+heap=debug";

    /** The rotation bounds what the JVM goes on writing if the workbench is killed: three files of 8 MiB. */
    private static final String FORMAT = "decorators=uptimenanos,level,tags output_options=\"filecount=2,filesize=8m\"";

    private AddedLog() {}

    static RotatingLog turnOn(LocalJvm jvm, SharedFolder folder, boolean isG1) throws IOException {
        // A failure is told only by a reply that is not empty.
        String reply = jvm.send(command(folder) + " what=\"" + TAGS + (isG1 ? G1_TAGS : "") + "\" " + FORMAT);
        if (!reply.isBlank()) {
            throw new AttachException("The JVM could not turn on a GC log: " + reply.strip());
        }
        return new RotatingLog(folder.here(), FILE);
    }

    /** The JVM removes an output that is left with nothing to log. */
    static void turnOff(LocalJvm jvm, SharedFolder folder) throws IOException {
        // Naming an output that does not exist would create it.
        if (outputs(jvm).contains(folder.pathInJvm(FILE))) {
            jvm.send(command(folder) + " what=all=off");
        }
    }

    private static String command(SharedFolder folder) {
        return "VM.log output='file=\"" + folder.pathInJvm(FILE) + "\"'";
    }

    static String outputs(LocalJvm jvm) throws IOException {
        return jvm.send("VM.log list");
    }

    /** Ends the logs and flight recordings that killed workbenches left in this JVM, and then deletes their folders. */
    static void removeLeftovers(LocalJvm jvm) throws IOException {
        List<String> names = PrivateFolder.NAME
                .matcher(outputs(jvm))
                .results()
                .map(MatchResult::group)
                .toList();
        for (String name : names) {
            SharedFolder folder = PrivateFolder.in(jvm.process(), name);
            if (PrivateFolder.isAbandoned(folder.here())) {
                // A JFR command would load the recorder into a JVM that has never used it.
                if (jvm.send("VM.flags").contains("+FlightRecorder")) {
                    jvm.send("JFR.stop name=" + name);
                }
                turnOff(jvm, folder);
            }
        }
        for (Path folder : PrivateFolder.leftBehind(jvm.process())) {
            try {
                // Its workbench may have been killed a moment ago.
                turnOff(jvm, PrivateFolder.in(jvm.process(), String.valueOf(folder.getFileName())));
                PrivateFolder.delete(folder);
            } catch (IOException e) {
                LOG.log(System.Logger.Level.INFO, "A folder that an earlier watch left could not be deleted", e);
            }
        }
    }
}
