package gcworkbench.read.gclog.unified;

import gcworkbench.model.gc.HeapUse;
import gcworkbench.read.gclog.syntax.JvmLog;
import gcworkbench.read.gclog.text.Cursor;
import java.util.Arrays;

/** Reads the tables of sizes that ZGC logs after each cycle. With generations, the collected one's follows the heap's. */
final class ZgcTables {
    private static final int HEAP_COLUMNS = 6;
    private static final int GENERATION_COLUMNS = 4;

    private static final int MARK_START = 0;
    private static final int RELOCATE_START = 2;
    private static final int RELOCATE_END = 3;

    private final JvmLog log;
    private double markStart = Double.NaN;
    private double relocateStart = Double.NaN;
    private double[] heapUsed = new double[0];
    private double oldAfterCycle = Double.NaN;
    private double committed = Double.NaN;
    private double usedAfterLastCycle = Double.NaN;
    private double grownBetweenCycles = Double.NaN;

    ZgcTables(JvmLog log) {
        this.log = log;
    }

    double committed() {
        return committed;
    }

    /** What the last old cycle left in old space, or NaN. */
    double oldAfterCycle() {
        return oldAfterCycle;
    }

    /** Notes when the pauses were, since the table refers to them. The message is what follows "Pause ". */
    void notePause(LogLine line) {
        if (line.isOfOldGeneration()) {
            return;
        } else if (line.message.startsWith("Mark Start")) {
            markStart = log.time();
        } else if (line.message.startsWith("Relocate Start")) {
            relocateStart = log.time();
        }
    }

    void readCapacityRow(LogLine line) {
        double[] sizes = row(line.message);
        committed = sizes.length == HEAP_COLUMNS && !line.isOfOldGeneration() ? sizes[RELOCATE_END] : committed;
    }

    /** The heap peaks when relocation starts, which the cycle's own line does not show. */
    void readUsedRow(LogLine line) {
        double[] sizes = row(line.message);
        if (sizes.length == HEAP_COLUMNS) {
            heapUsed = sizes;
        }
        boolean complete = sizes.length == (line.hasGeneration() ? GENERATION_COLUMNS : HEAP_COLUMNS);
        oldAfterCycle = complete && line.isOfOldGeneration() ? sizes[RELOCATE_END] : oldAfterCycle;
        // Young cycles go on beside an old one, and have often ended since the moments that its table is about.
        if (complete && heapUsed.length > 0 && !line.isOfOldGeneration()) {
            if (log.hasTimeStamps()) {
                addPoint(line, markStart, sizes, MARK_START);
                addPoint(line, relocateStart, sizes, RELOCATE_START);
                addPoint(line, log.time(), sizes, RELOCATE_END);
            }
            double earlier = Double.isNaN(usedAfterLastCycle) && line.id() == 0 ? 0 : usedAfterLastCycle;
            grownBetweenCycles = sizes[MARK_START] > earlier ? sizes[MARK_START] - earlier : 0;
            usedAfterLastCycle = sizes[RELOCATE_END];
            heapUsed = new double[0];
        }
    }

    private void addPoint(LogLine line, double time, double[] youngUsed, int column) {
        double total = heapUsed[column];
        double old = line.hasGeneration() ? Math.max(0, total - youngUsed[column]) : Double.NaN;
        if (!Double.isNaN(time)) {
            log.writer().addHeap(log.time(), time, new HeapUse(total, Double.NaN, old, committed), 0);
        }
    }

    /** It counts from the cycle's start. What the old generation calls allocated is what was promoted to it. */
    void readAllocatedRow(LogLine line) {
        line.message.skipSpaces();
        double[] sizes = line.message.skip("-") ? row(line.message) : new double[0];
        if (sizes.length >= RELOCATE_END && !line.isOfOldGeneration() && !Double.isNaN(grownBetweenCycles)) {
            log.writer().addAllocated(log.time(), grownBetweenCycles + sizes[RELOCATE_END - 1]);
            grownBetweenCycles = Double.NaN;
        }
    }

    private static double[] row(Cursor message) {
        double[] sizes = new double[HEAP_COLUMNS];
        int count = 0;
        for (; count < sizes.length; count++) {
            sizes[count] = message.size();
            if (Double.isNaN(sizes[count]) || !message.skipPast("%)")) {
                break;
            }
        }
        return Arrays.copyOf(sizes, count);
    }
}
