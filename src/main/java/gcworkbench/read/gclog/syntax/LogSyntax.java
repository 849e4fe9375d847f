package gcworkbench.read.gclog.syntax;

import gcworkbench.model.gc.DetailSource;
import gcworkbench.model.gc.GcEvent;
import java.util.Iterator;

/**
 * One way in which JVMs write GC logs. It deals with single lines only: unpacking, unwrapping, putting files in order and
 * telling JVMs apart are done for it. An instance is used by one thread.
 */
public interface LogSyntax {
    /** Reads the lines of one JVM, in order, into the recording. */
    interface LineReader {
        /** Takes every line, with what {@link #stamp} found in it. The characters are overwritten afterwards. */
        void line(char[] text, int from, int to, LineStamp stamp);

        /** There is no more for now. Lines may still follow if the log is growing. */
        default void finish() {}
    }

    /** Fills in what the line tells of where it belongs. The stamp has been cleared. This runs for every line. */
    void stamp(char[] text, int from, int to, LineStamp stamp);

    LineReader newReader(JvmLog log);

    /**
     * Reads the details of an event when they are asked for.
     *
     * @param lines from the event's first line on; take as many as are needed
     */
    DetailSource.Breakdown breakdown(GcEvent event, Iterator<String> lines);
}
