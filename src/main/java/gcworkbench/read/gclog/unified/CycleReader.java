package gcworkbench.read.gclog.unified;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.read.gclog.text.Change;
import gcworkbench.read.gclog.text.Cursor;
import java.util.Arrays;

/** Reads what concurrent collectors log besides pauses: cycles, their phases, stalls and pacing. */
final class CycleReader {
    private static final int HEAP_TABLE_COLUMNS = 6;
    private static final int GENERATION_TABLE_COLUMNS = 4;

    private static final int MARK_START = 0;
    private static final int RELOCATE_START = 2;
    private static final int RELOCATE_END = 3;

    private final RecordingWriter writer;
    private final Recording recording;
    private final Titles titles;

    // A young and an old cycle can be under way at once.
    private final double[] markStart = {Double.NaN, Double.NaN};
    private final double[] relocateStart = {Double.NaN, Double.NaN};
    private double[] heapUsed = new double[0];
    private int startedId = -1;
    private double startedAt;
    private double committed = Double.NaN;

    CycleReader(RecordingWriter writer, Titles titles) {
        this.writer = writer;
        recording = writer.recording();
        this.titles = titles;
    }

    /** The message is what follows "Concurrent ". */
    void readConcurrent(LogLine line) {
        Cursor message = line.message;
        long micros = line.id() < 0 || line.decorations.tagged("stats") ? -1 : message.takeDuration();
        if (micros < 0) {
            return;
        }
        int arrow = message.find("->");
        if (message.endsWith("Cycle")) {
            add(line, "Concurrent " + message.textUpTo(message.end()), "", micros, Change.NONE);
        } else if (arrow >= 0 && message.skip("cleanup")) {
            String name = message.find("(Young)") >= 0 ? "Concurrent cleanup (Young)" : "Concurrent cleanup";
            message.moveTo(message.wordStart(arrow));
            add(line, name, "", micros, Change.ofSizes(message));
        } else if (recording.has(Data.TIME_STAMPS)) {
            writer.addConcurrentPhase(line.time() - micros / 1e6, line.time());
        }
    }

    /** ZGC's "(Warmup)" when a cycle starts, and "(Warmup) 208M(20%)->164M(16%)" when it ends. */
    void readZgcCycle(LogLine line, String name) {
        Cursor message = line.message;
        writer.setCollector(CollectorKind.ZGC);
        if (!name.startsWith("Garbage")) {
            recording.jvm().setGenerational();
        }
        long micros = message.takeDuration();
        int arrow = message.find("->");
        if (arrow < 0) {
            startedId = line.id();
            startedAt = line.time();
        } else if (line.id() >= 0) {
            if (micros < 0 && startedId == line.id() && recording.has(Data.TIME_STAMPS)) {
                micros = Math.round((line.time() - startedAt) * 1e6);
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
    }

    private void add(LogLine line, String name, String cause, long micros, Change sizes) {
        double capacity = Double.isNaN(sizes.capacity()) ? committed : sizes.capacity();
        HeapUse before = sizes.isKnown() ? HeapUse.undivided(sizes.before(), capacity) : null;
        HeapUse after = sizes.isKnown() ? HeapUse.undivided(sizes.after(), capacity) : null;
        GcEvent.Title title = titles.other(GcEvent.Kind.CONCURRENT, name, cause);
        GcEvent event = new GcEvent(line.id(), title, line.eventEnd(micros), micros, before, after, Double.NaN, null);
        writer.addEvent(event, 0);
        if (before != null && after != null) {
            writer.addHeap(event.end(), event.start(), before, 0);
            writer.addHeap(event.end(), event.end(), after, 0);
        }
    }

    /** Notes when ZGC's pauses were, since its table of sizes refers to them. */
    void notePause(LogLine line) {
        int resume = line.message.position();
        int generation = line.isOfOldGeneration() ? 1 : 0;
        if (line.message.skip("Mark Start")) {
            markStart[generation] = line.time();
        } else if (line.message.skip("Relocate Start")) {
            relocateStart[generation] = line.time();
        }
        line.message.moveTo(resume);
    }

    void readCapacityRow(LogLine line) {
        double[] sizes = tableRow(line.message);
        committed = sizes.length == HEAP_TABLE_COLUMNS ? sizes[RELOCATE_END] : committed;
    }

    /**
     * The heap peaks when relocation starts, which the cycle's own line does not show. Where there are generations, the
     * row for the one that was collected follows that for the heap.
     */
    void readUsedRow(LogLine line) {
        double[] sizes = tableRow(line.message);
        if (sizes.length == HEAP_TABLE_COLUMNS) {
            heapUsed = sizes;
        }
        boolean complete = sizes.length == (line.hasGeneration() ? GENERATION_TABLE_COLUMNS : HEAP_TABLE_COLUMNS);
        if (complete && heapUsed.length > 0 && recording.has(Data.TIME_STAMPS)) {
            int generation = line.isOfOldGeneration() ? 1 : 0;
            addPoint(line, markStart[generation], sizes, MARK_START);
            addPoint(line, relocateStart[generation], sizes, RELOCATE_START);
            addPoint(line, line.time(), sizes, RELOCATE_END);
            heapUsed = new double[0];
        }
    }

    private void addPoint(LogLine line, double time, double[] generationUsed, int column) {
        double total = heapUsed[column];
        double old = line.isOfOldGeneration() ? generationUsed[column] : Math.max(0, total - generationUsed[column]);
        if (!Double.isNaN(time)) {
            writer.addHeap(
                    line.time(),
                    time,
                    new HeapUse(total, Double.NaN, line.hasGeneration() ? old : Double.NaN, committed),
                    0);
        }
    }

    private static double[] tableRow(Cursor message) {
        double[] sizes = new double[HEAP_TABLE_COLUMNS];
        int count = 0;
        for (; count < sizes.length; count++) {
            sizes[count] = message.size();
            if (Double.isNaN(sizes[count]) || !message.skipPast("%)")) {
                break;
            }
        }
        return Arrays.copyOf(sizes, count);
    }

    /** The message is "thread) 1.234ms". */
    void readStall(LogLine line, String name) {
        long micros = line.message.takeDuration();
        if (micros >= 0 && line.message.endsWith(")")) {
            addDelay(
                    line,
                    titles.other(GcEvent.Kind.STALL, name, line.message.textUpTo(line.message.end() - 1)),
                    micros);
        }
    }

    /** A row of Shenandoah's table for one cycle. The table at exit has "=" before its numbers. */
    void readPacing(LogLine line) {
        double micros = line.message.number();
        if (micros > 0 && line.message.skip(" us") && line.message.atEnd()) {
            addDelay(line, titles.other(GcEvent.Kind.PACING, "Pacing", ""), (long) micros);
        }
    }

    private void addDelay(LogLine line, GcEvent.Title title, long micros) {
        writer.addEvent(new GcEvent(-1, title, line.eventEnd(micros), micros, null, null, Double.NaN, null), 0);
    }
}
