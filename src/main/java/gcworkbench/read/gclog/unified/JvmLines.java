package gcworkbench.read.gclog.unified;

import gcworkbench.model.Data;
import gcworkbench.model.JvmInfo;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.model.run.Mark;
import gcworkbench.read.gclog.syntax.JvmLog;
import gcworkbench.read.gclog.text.Change;
import gcworkbench.read.gclog.text.Cursor;
import gcworkbench.workload.Unit;
import java.util.HashSet;
import java.util.Set;

/** Reads the lines that are about the JVM as a whole: what it is, its metaspace, its troubles, and its heap at exit. */
final class JvmLines {
    private final JvmLog log;
    private final RecordingWriter writer;
    private final JvmInfo jvm;
    private final Set<String> flagsSet = new HashSet<>();
    private long droppedLines;
    private double youngAtExit = Double.NaN;

    JvmLines(JvmLog log) {
        this.log = log;
        writer = log.writer();
        jvm = writer.recording().jvm();
    }

    void readCollector(LogLine at) {
        CollectorKind collector = CollectorWords.announced("Using " + at.message.textUpTo(at.message.end()));
        if (collector != null) {
            writer.setCollector(collector);
            writer.holds(Data.PAUSES);
        }
    }

    void readVersion(LogLine at) {
        if (at.message.endsWith("release)") || at.message.endsWith("debug)")) {
            jvm.set(JvmInfo.Fact.BUILD, at.message.textUpTo(at.message.find(" (")));
        }
    }

    void readCores(LogLine at) {
        if (at.message.skipPast("total, ") && at.message.endsWith(" available")) {
            jvm.set(JvmInfo.Fact.CORES, at.message.textUpTo(at.message.find(" ")));
        }
    }

    /** A polled JVM tells its flags itself. */
    void setFlag(String name, double bytes) {
        if (bytes > 0 && !writer.recording().has(Data.SAMPLES) && flagsSet.add(name)) {
            jvm.addFlag(new JvmInfo.Flag(name, Long.toString((long) bytes), false));
        }
    }

    /** JDK 11 gives the heap's limit only here: "0x00000000fc000000, size: 64 MB, …". */
    void readHeapAddress(LogLine at) {
        double size = at.message.skipPast("size:") ? at.message.number() : Double.NaN;
        setFlag("MaxHeapSize", at.message.skip(" MB") ? size * Unit.MIB : Double.NaN);
    }

    void readMetaspace(LogLine at) {
        if (!log.hasTimeStamps() || (at.id() < 0 && !at.tagged("metaspace"))) {
            return;
        }
        Cursor message = at.message;
        int start = message.position();
        Change total = Change.ofSizes(message);
        if (!total.isKnown()) {
            message.moveTo(start);
            writer.addMetaspace(log.time(), message.size(), Double.NaN);
            return;
        }
        int classesAt = message.findLast(" Class:");
        message.moveTo(classesAt < 0 ? message.end() : classesAt + " Class:".length());
        Change classes = Change.ofSizes(message);
        if (total.before() != total.after()) {
            writer.addMetaspace(log.time(), total.before(), classes.before());
        }
        writer.addMetaspace(log.time(), total.after(), classes.after());
    }

    /** "64M reserved, 64M (100.00%) committed, 3455K (5.27%) used". */
    void readEpsilonHeap(LogLine at) {
        double committed = at.message.skipPast("reserved,") ? at.message.size() : Double.NaN;
        double used = at.message.skipPast("committed,") ? at.message.size() : Double.NaN;
        if (!Double.isNaN(committed + used)) {
            writer.setCollector(CollectorKind.EPSILON);
            writer.addHeap(log.time(), log.time(), HeapUse.undivided(used, committed), 0);
            addHeapInUse(used);
        }
    }

    void readYoungAtExit(LogLine at) {
        youngAtExit = used(at);
    }

    void readOldAtExit(LogLine at) {
        addHeapInUse(youngAtExit + used(at));
        youngAtExit = Double.NaN;
    }

    void readHeapAtExit(LogLine at) {
        addHeapInUse(used(at));
    }

    private static double used(LogLine at) {
        return at.id() < 0 && at.message.skipPast(" used") ? at.message.size() : Double.NaN;
    }

    private void addHeapInUse(double bytes) {
        if (!Double.isNaN(bytes) && log.hasTimeStamps() && !writer.recording().has(Data.SAMPLES)) {
            writer.addHeapInUse(log.time(), bytes);
        }
    }

    void readCodeCacheFull(LogLine at) {
        if (at.message.find("is full") >= 0) {
            writer.addMark(new Mark(log.time(), Mark.Kind.CODE_CACHE_FULL, "Code cache full"));
        }
    }

    void readDroppedLines(LogLine at) {
        if (at.message.endsWith(" messages dropped due to async logging")) {
            at.message.moveTo(at.message.position() - 1);
            droppedLines += (long) at.message.number();
            writer.recording()
                    .warnings()
                    .put(
                            "dropped lines",
                            "The JVM's asynchronous logging dropped " + Unit.counted(droppedLines, "line")
                                    + ", so collections may be missing.");
        }
    }
}
