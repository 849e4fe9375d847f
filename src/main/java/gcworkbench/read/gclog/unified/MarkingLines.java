package gcworkbench.read.gclog.unified;

import gcworkbench.model.Recording;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.read.gclog.syntax.JvmLog;

/**
 * Reads how much a cycle of ZGC or Shenandoah found alive. Their size after a cycle is often far more: it includes what
 * was allocated meanwhile, and the garbage that was not worth collecting.
 */
final class MarkingLines {
    private final JvmLog log;
    private double youngAlive = Double.NaN;
    private double garbage = Double.NaN;

    MarkingLines(JvmLog log) {
        this.log = log;
    }

    /** ZGC's "-  25M (39%)  25M (39%) …". A major cycle gives the young generation's row, and then the old one's. */
    void readLiveRow(LogLine line) {
        line.message.skipPast("-");
        double alive = line.message.size();
        if (!line.hasGeneration()) {
            add(log.time(), alive);
        } else if (line.isOfOldGeneration()) {
            add(log.time(), youngAlive + alive);
        } else {
            youngAlive = alive;
        }
    }

    /** Shenandoah's "6585K (33%), Immediate: …": the garbage that it will collect, and what share of all garbage that is. */
    void readGarbage(LogLine line) {
        double collectable = line.message.size();
        double percent = line.message.skipPast("(") ? line.message.number() : Double.NaN;
        // The share is rounded down, and the garbage must not come out too large.
        garbage = collectable * 100 / Math.min(100, percent + 1);
    }

    /** Shenandoah's first cleanup tells how much was in use when the garbage was counted. */
    void afterConcurrentLine() {
        Recording recording = log.writer().recording();
        GcEvents events = recording.gcEvents();
        if (!Double.isNaN(garbage) && events.size() > 0) {
            GcEvent last = events.event(events.size() - 1);
            if (last.kind() == GcEvent.Kind.CONCURRENT
                    && last.before() != null
                    && !recording.jvm().isGenerational()) {
                add(last.end(), last.before().total() - garbage);
                garbage = Double.NaN;
            }
        }
    }

    private void add(double time, double bytes) {
        if (bytes >= 0 && log.hasTimeStamps()) {
            log.writer().addAlive(time, bytes);
        }
    }
}
