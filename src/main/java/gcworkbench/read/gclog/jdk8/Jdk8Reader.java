package gcworkbench.read.gclog.jdk8;

import gcworkbench.model.Data;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvent.Kind;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.model.gc.Safepoint;
import gcworkbench.model.gc.StopDetails;
import gcworkbench.read.gclog.syntax.JvmLog;
import gcworkbench.read.gclog.syntax.LineStamp;
import gcworkbench.read.gclog.syntax.LogSyntax;
import gcworkbench.read.gclog.text.Cursor;
import org.jspecify.annotations.Nullable;

/** Writes the pauses, cycles and safepoints of one JVM's log into the recording. */
final class Jdk8Reader implements LogSyntax.LineReader, BracketScanner.Listener {
    private record Cycle(int id, double start, long firstLine) {}

    private static final GcEvent.Title CYCLE = new GcEvent.Title(Kind.CONCURRENT, "Concurrent Cycle", "");

    private final JvmLog log;
    private final RecordingWriter writer;
    private final BracketScanner scanner = new BracketScanner(this, false);
    private final PauseTitles titles = new PauseTitles();
    private final Cursor cursor = new Cursor();
    private @Nullable Cycle cycle;
    private @Nullable HeapUse lastHeap;
    private double lastEnd = Double.NEGATIVE_INFINITY;
    private boolean sawFlags;

    /** Without PrintGCID the collections are numbered here, as the JVM would from its start. */
    private int nextId;

    Jdk8Reader(JvmLog log) {
        this.log = log;
        writer = log.writer();
        writer.explainIfMissing(Data.SAFEPOINTS, "Not in this log: it needs -XX:+PrintGCApplicationStoppedTime.");
        writer.explainIfMissing(Data.SURVIVOR_AGES, "Not in this log: it needs -XX:+PrintTenuringDistribution.");
        writer.explainIfMissing(Data.PROMOTION, "Not in this log: it needs -XX:+PrintGCDetails.");
        writer.explainIfMissing(
                Data.METASPACE, "Not in this log: JDK 8 gives it only at full collections, with -XX:+PrintGCDetails.");
        writer.explainIfMissing(Data.REGIONS, "G1's regions are not read from the logs of JDK 8.");
    }

    @Override
    public void line(char[] text, int from, int to, LineStamp stamp) {
        cursor.reset(text, from, to);
        if (cursor.skip(Jdk8Header.FLAGS)) {
            if (!sawFlags) {
                Jdk8Header.readFlags(cursor.textUpTo(cursor.end()), writer);
            }
            sawFlags = true;
            if (writer.recording().jvm().isOn("PrintGCDetails")) {
                scanner.expectDetails();
            }
        } else if (Jdk8Syntax.isVersionLine(cursor)) {
            Jdk8Header.readVersion(cursor.textUpTo(cursor.end()), writer);
        } else {
            scanner.scan(text, from, to);
        }
    }

    @Override
    public void finish() {
        scanner.flush();
    }

    @Override
    public double time(Stamps stamps) {
        return stamps.hasTime() ? log.timeOf(stamps.uptime, stamps.date) : log.time();
    }

    @Override
    public long position() {
        return log.position();
    }

    @Override
    public void unreadPause() {
        writer.recording().warnings().countUnreadPause();
    }

    @Override
    public void pause(LoggedPause pause) {
        if (writer.recording().jvm().collector().isEmpty()) {
            PauseTitles.collector(pause).ifPresent(writer::setCollector);
        }
        GcEvent.Title title = titles.of(pause);
        if (title.name().equals(PauseTitles.INITIAL_MARK)) {
            cycle = new Cycle(number(pause.id), pause.start, pause.firstLine);
        }
        HeapAround heap = HeapAround.of(pause, title.kind(), lastHeap);
        long micros = Math.round(pause.seconds * 1e6);
        GcEvent event = new GcEvent(
                title.kind() == Kind.CYCLE_PAUSE && cycle != null ? cycle.id() : number(pause.id),
                title,
                // The stamps are rounded to milliseconds, and one pause cannot begin before the last has ended.
                log.eventEnd(Math.max(pause.start, Math.min(lastEnd, pause.start + 0.001)) + pause.seconds, micros),
                micros,
                heap == null ? null : heap.before(),
                heap == null ? null : heap.after(),
                heap == null || title.kind() != Kind.YOUNG ? Double.NaN : heap.promoted(),
                pause.ages());
        int row = log.addEvent(event, 0, pause.firstLine);
        if (row >= 0) {
            lastEnd = event.end();
            addDetails(row, pause, event, heap);
        }
        if (title.kind() == Kind.FULL || title.name().equals(PauseTitles.CLEANUP)) {
            endCycle(event.end());
        }
    }

    private int number(int logged) {
        int id = logged >= 0 ? logged : nextId;
        nextId = Math.max(nextId, id + 1);
        return id;
    }

    private void addDetails(int row, LoggedPause pause, GcEvent event, @Nullable HeapAround heap) {
        if (pause.cpu != null) {
            writer.setCpu(row, pause.cpu);
        }
        if (pause.workers > 0) {
            writer.setWorkers(row, new StopDetails.Workers(pause.workers, 0));
        }
        if (pause.metaspace.isKnown()) {
            writer.addMetaspace(event.start(), pause.metaspace.before(), Double.NaN);
            writer.addMetaspace(event.end(), pause.metaspace.after(), Double.NaN);
        }
        if (heap == null) {
            return;
        }
        lastHeap = heap.after();
        boolean inCycle = event.kind() == Kind.CYCLE_PAUSE;
        // G1 rounds the sizes at its cleanup to MiB, which would only put a notch in the curve.
        if (!event.title().name().equals(PauseTitles.CLEANUP) || heap.freed() > 0) {
            writer.addHeap(event.end(), event.start(), heap.before(), 0);
            writer.addHeap(event.end(), event.end(), heap.after(), inCycle ? heap.freed() : 0);
        }
    }

    @Override
    public void concurrent(String phase, double time, double seconds, int id) {
        if (phase.equals("root-region-scan-start")) {
            scanner.flush();
            cycle = new Cycle(number(id), time, log.position());
        } else if (phase.equals("reset") || phase.equals("mark-abort")) {
            endCycle(time);
        } else if (cycle == null && seconds >= 0 && log.hasTimeStamps()) {
            writer.addConcurrentPhase(time - seconds, time);
        }
    }

    /** A full collection ends a cycle too. */
    private void endCycle(double end) {
        Cycle ended = cycle;
        cycle = null;
        if (ended != null && log.hasTimeStamps() && end >= ended.start()) {
            long micros = Math.round((end - ended.start()) * 1e6);
            log.addEvent(
                    new GcEvent(ended.id(), CYCLE, end, micros, null, null, Double.NaN, null), 0, ended.firstLine());
        }
    }

    /** JDK 7 can write this line with no time stamp, and it then seems as old as the start of its pause. */
    @Override
    public void stopped(double time, double seconds, double secondsToStop) {
        if (log.hasTimeStamps()) {
            log.addSafepoint(new Safepoint("", Math.max(time, lastEnd), seconds, secondsToStop));
        }
    }
}
