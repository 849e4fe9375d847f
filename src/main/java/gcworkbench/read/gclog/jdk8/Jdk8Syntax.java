package gcworkbench.read.gclog.jdk8;

import gcworkbench.model.gc.DetailSource;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.read.gclog.syntax.JvmLog;
import gcworkbench.read.gclog.syntax.LineStamp;
import gcworkbench.read.gclog.syntax.LogSyntax;
import gcworkbench.read.gclog.text.Cursor;
import java.util.Iterator;
import java.util.List;

/** The logs that -XX:+PrintGC and its many companions write, for Serial, Parallel, CMS and G1. */
public final class Jdk8Syntax implements LogSyntax {
    private static final List<String> COLLECTORS_OWN = List.of(
            "[GC (",
            "[GC pause",
            "[GC [",
            "[GC[",
            "[GC--",
            "[GC remark",
            "[GC cleanup",
            "[GC concurrent-",
            "[Full GC",
            "[CMS-concurrent-");

    private final Cursor line = new Cursor();
    private final Stamps stamps = new Stamps();
    private boolean afterRotation;

    @Override
    public void stamp(char[] text, int from, int to, LineStamp stamp) {
        line.reset(text, from, to);
        if (line.peek() == ' ') {
            return;
        }
        stamps.clear();
        boolean more = true;
        while (more) {
            more = stamps.read(text, line);
        }
        int message = line.position();
        stamp.endsCollection = endsCollection();
        line.moveTo(message);
        stamp.isGcLine = beginsCollectorsLine();
        if (stamp.isGcLine || line.skip("Total time for which") || line.skip("Application time:") || line.skip("[")) {
            stamp.messageStart = message;
            stamp.uptime = stamps.uptime;
            stamp.date = stamps.date;
            stamp.zone = stamps.zone();
            stamp.id = stamp.isGcLine ? stamps.id : -1;
        } else if (line.skip(Jdk8Header.FLAGS)) {
            stamp.isGcLine = true;
        } else {
            // A rotated file has the same header as the first, under a line of its own.
            line.moveTo(from);
            stamp.startsJvm = !afterRotation && isVersionLine(line);
            afterRotation = line.find(" GC log file created ") == from + "2022-08-01 17:16:33".length();
        }
    }

    /** Whether the line has the duration of a young or full collection. A cycle's pauses carry the cycle's older number. */
    private boolean endsCollection() {
        if (line.skip("[GC (CMS")) {
            return false;
        }
        // Further flags move the end of a pause to a line of its own.
        boolean isPause = line.skip("[GC (")
                || line.skip("[GC pause")
                || line.skip("[Full GC")
                || line.skip("[PSYoungGen")
                || line.skip(": ")
                || line.skip(", ");
        return isPause && line.endsWith(" secs]");
    }

    private boolean beginsCollectorsLine() {
        if (line.peek() != '[') {
            return false;
        }
        for (String words : COLLECTORS_OWN) {
            if (line.skip(words)) {
                return true;
            }
        }
        // JDK 7 gives no cause, so that a size or a time stamp can follow at once.
        int start = line.position();
        boolean numbered = line.skip("[GC") && (line.atEnd() || line.number() >= 0);
        line.moveTo(start);
        return numbered;
    }

    /** Leaves the cursor on the line. */
    static boolean isVersionLine(Cursor line) {
        return (line.skip("OpenJDK ") || line.skip("Java HotSpot(TM) ")) && line.find("), built on ") >= 0;
    }

    @Override
    public LineReader newReader(JvmLog log) {
        return new Jdk8Reader(log);
    }

    @Override
    public DetailSource.Breakdown breakdown(GcEvent event, Iterator<String> lines) {
        return Jdk8Breakdown.read(event, lines);
    }
}
