package gcworkbench.read.gclog.unified;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.model.gc.StopDetails;
import gcworkbench.read.gclog.syntax.JvmLog;
import gcworkbench.read.gclog.text.Change;
import gcworkbench.read.gclog.text.Cursor;
import java.util.HashMap;
import java.util.Map;

/** Reads what concurrent collectors log besides pauses: cycles, their phases, stalls and pacing. */
final class CycleReader {
    private record Start(double time, long position) {}

    private final JvmLog log;
    private final RecordingWriter writer;
    private final Recording recording;
    private final Titles titles;
    private final OpenCollections open;
    private final ZgcTables tables;
    private final Map<Integer, Start> started = new HashMap<>();
    private double youngUsed = Double.NaN;

    CycleReader(JvmLog log, Titles titles, OpenCollections open, ZgcTables tables) {
        this.log = log;
        writer = log.writer();
        recording = writer.recording();
        this.titles = titles;
        this.open = open;
        this.tables = tables;
    }

    /** The message is what follows "Concurrent ". */
    void readConcurrent(LogLine line) {
        Cursor message = line.message;
        if (line.id() < 0 || line.tagged("stats")) {
            return;
        }
        long micros = message.takeDurationBeforeAnyText();
        if (titles.needsCollector()) {
            titles.noteWords(message.textUpTo(message.end()).replaceFirst(" ?[(\\d].*", ""));
        }
        int arrow = message.find("->");
        if (micros < 0) {
            if (message.endsWith("Cycle")) {
                started.put(line.id(), new Start(log.time(), log.position()));
            }
        } else if (message.endsWith("Cycle")) {
            add(line, "Concurrent " + message.textUpTo(message.end()), "", micros, Change.NONE);
        } else if (arrow >= 0 && message.skip("cleanup")) {
            String name = message.find("(Young)") >= 0 ? "Concurrent cleanup (Young)" : "Concurrent cleanup";
            message.moveTo(message.wordStart(arrow));
            add(line, name, "", micros, Change.ofSizes(message));
        } else if (log.hasTimeStamps()) {
            writer.addConcurrentPhase(log.time() - micros / 1e6, log.time());
        }
    }

    /** ZGC's "(Warmup)" when a cycle starts, and "(Warmup) 208M(20%)->164M(16%)" when it ends. */
    void readZgcCycle(LogLine line, String name) {
        Cursor message = line.message;
        if (line.id() < 0) {
            return;
        }
        writer.setCollector(CollectorKind.ZGC);
        if (!name.startsWith("Garbage")) {
            recording.jvm().setGenerational();
        }
        long micros = message.takeDuration();
        int arrow = message.find("->");
        if (arrow < 0) {
            started.putIfAbsent(line.id(), new Start(log.time(), log.position()));
            return;
        }
        Start start = started.get(line.id());
        if (micros < 0 && start != null && log.hasTimeStamps()) {
            micros = Math.max(0, Math.round((log.time() - start.time()) * 1e6));
        }
        int sizesAt = message.wordStart(arrow);
        String cause = message.textUpTo(sizesAt - ") ".length());
        message.moveTo(sizesAt);
        add(line, name, cause, micros, Change.ofSizes(message));
        // Plain -Xlog:gc has ZGC's cycles, but not the pauses in them.
        if (recording.gcEvents().pauses().size() == 0) {
            writer.lacks(Data.PAUSES, "This log does not hold the pauses. With ZGC they need -Xlog:gc*.");
        }
    }

    private void add(LogLine line, String name, String cause, long micros, Change sizes) {
        double capacity = Double.isNaN(sizes.capacity()) ? tables.committed() : sizes.capacity();
        HeapUse before = sizes.isKnown() ? HeapUse.undivided(sizes.before(), capacity) : null;
        HeapUse after = sizes.isKnown() ? HeapUse.undivided(sizes.after(), capacity) : null;
        GcEvent.Title title = titles.other(GcEvent.Kind.CONCURRENT, name, cause);
        double end = log.eventEnd(log.time(), micros);
        GcEvent event = new GcEvent(line.id(), title, end, micros, before, after, Double.NaN, null);
        Start start = started.remove(line.id());
        int row = log.addEvent(event, 0, start == null ? open.of(line.id()).firstLine : start.position());
        if (row < 0) {
            return;
        }
        StopDetails.Workers workers = open.of(line.id()).workers;
        if (workers != null) {
            writer.setWorkers(row, workers);
        }
        if (before != null && after != null) {
            writer.addHeap(event.end(), event.start(), before, 0);
            double old = name.startsWith("Major") ? tables.oldAfterCycle() : Double.NaN;
            writer.addHeap(event.end(), event.end(), new HeapUse(after.total(), Double.NaN, old, capacity), 0);
        }
    }

    /** Generational Shenandoah's "Concurrent Young GC: Young generation used: 50306K, …", and then the same for old. */
    void readGenerationUsed(LogLine line) {
        if (line.message.skipPast("Young generation used:")) {
            youngUsed = line.message.size();
        } else if (line.message.skipPast("Old generation used:")) {
            double old = line.message.size();
            if (!Double.isNaN(youngUsed + old)) {
                recording.jvm().setGenerational();
                writer.addHeap(log.time(), log.time(), new HeapUse(youngUsed + old, Double.NaN, old, Double.NaN), 0);
            }
            youngUsed = Double.NaN;
        }
    }

    /** The message is "thread) 1.234ms". */
    void readStall(LogLine line, String name) {
        long micros = line.message.takeDurationBeforeAnyText();
        if (micros >= 0 && line.message.endsWith(")")) {
            writer.setCollector(CollectorKind.ZGC);
            addDelay(titles.other(GcEvent.Kind.STALL, name, line.message.textUpTo(line.message.end() - 1)), micros);
        }
    }

    /** A row of Shenandoah's table for one cycle. The table at exit has "=" before its numbers. */
    void readPacing(LogLine line) {
        double micros = line.message.number();
        if (micros > 0 && line.message.skip(" us") && line.message.atEnd()) {
            addDelay(titles.other(GcEvent.Kind.PACING, "Pacing", ""), (long) micros);
        }
    }

    private void addDelay(GcEvent.Title title, long micros) {
        double end = log.eventEnd(log.time(), micros);
        log.addEvent(new GcEvent(-1, title, end, micros, null, null, Double.NaN, null), 0, log.position());
    }
}
