package gcworkbench.read.gclog.unified;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.Safepoint;
import gcworkbench.read.gclog.text.Change;
import gcworkbench.read.gclog.text.Cursor;
import org.jspecify.annotations.Nullable;

/** Reads the lines that end a pause, and those that tell how long the JVM took to stop for it. */
final class PauseReader {
    /** How far a time stamp may be from the instant that it stands for. */
    private static final double STAMP_SECONDS = 0.001;

    private final RecordingWriter writer;
    private final Recording recording;
    private final HeapDetails details;
    private final Titles titles;
    private @Nullable GcEvent previous;
    private String operation = "";

    PauseReader(RecordingWriter writer, HeapDetails details, Titles titles) {
        this.writer = writer;
        recording = writer.recording();
        this.details = details;
        this.titles = titles;
    }

    /** The message is what follows "Pause ". */
    void read(LogLine line) {
        Cursor message = line.message;
        if (line.decorations.tagged("stats") || line.decorations.tagged("start")) {
            return;
        }
        long micros = message.takeDuration();
        int arrow = message.find("->");
        if (micros < 0 || line.id() < 0) {
            // Without tags, the line that starts a pause is told by its having no numbers.
            boolean starts = arrow < 0 && micros < 0 && !line.decorations.tagged("gc");
            if (!starts && (line.id() >= 0 || line.decorations.tagged("gc"))) {
                recording.warnings().countUnreadPause();
            }
            return;
        }
        int sizesAt = arrow < 0 ? message.end() : message.wordStart(arrow);
        GcEvent.Title title =
                titles.pause(message, sizesAt, details.of(line.id()).toSpaceExhausted());
        message.moveTo(sizesAt);
        Change sizes = Change.ofSizes(message);
        HeapDetails.Around heap = sizes.isKnown() ? details.around(sizes, title.kind()) : null;
        double end = line.eventEnd(micros);
        boolean nests = encloses(line.id(), title.kind(), end - micros / 1e6, micros);
        GcEvent event = new GcEvent(
                line.id(),
                title,
                end,
                micros,
                heap == null ? null : heap.before(),
                heap == null ? null : heap.after(),
                heap == null || nests || title.kind() != GcEvent.Kind.YOUNG
                        ? Double.NaN
                        : Math.max(0, heap.oldGrowth()),
                details.ages());
        details.clear();
        writer.addEvent(event, nests ? requireNonNull(previous).micros() : 0);
        previous = event;

        if (heap != null) {
            addToCurve(event, heap, nests);
        }
    }

    /**
     * Whether this pause encloses the one before: a young pause the full one that it triggered, or CMS's remark a young
     * one. The outer pause has the lower number, and ends later.
     */
    private boolean encloses(int id, GcEvent.Kind kind, double start, long micros) {
        GcEvent inner = previous;
        if (inner == null || inner.id() <= id || inner.micros() > micros) {
            return false;
        } else if (kind == GcEvent.Kind.YOUNG) {
            return inner.kind() == GcEvent.Kind.FULL && inner.id() == id + 1;
        }
        boolean mayBeCms =
                recording.jvm().collector().map(CollectorKind.CMS::equals).orElse(true);
        return mayBeCms
                && inner.kind() == GcEvent.Kind.YOUNG
                && inner.end() - start > Math.max(STAMP_SECONDS, inner.micros() / 2e6);
    }

    private void addToCurve(GcEvent event, HeapDetails.Around heap, boolean nests) {
        double freed = heap.before().total() - heap.after().total();
        boolean inCycle = event.kind() == GcEvent.Kind.CYCLE_PAUSE;
        if (inCycle && freed == 0) {
            return; // Sizes rounded to MiB would only put a notch in the curve.
        }
        if (!nests) {
            writer.addHeap(event.end(), event.start(), heap.before(), 0);
        }
        writer.addHeap(event.end(), event.end(), heap.after(), inCycle ? freed : 0);
    }

    /** From JDK 13: "…, Reaching safepoint: 5771 ns, …, Total: 15670124 ns". */
    void readSafepoint(LogLine line) {
        Cursor message = line.message;
        operation = message.textUpTo(message.find("\""));
        double reaching = message.skipPast("Reaching safepoint:") ? message.number() / 1e9 : Double.NaN;
        addSafepoint(line, reaching, message.skipPast("Total:") ? message.number() / 1e9 : Double.NaN);
    }

    /** Up to JDK 12: "0.0001115 seconds, Stopping threads took: 0.0000463 seconds". */
    void readStoppedTime(LogLine line) {
        double total = line.message.number();
        addSafepoint(line, line.message.skipPast("took:") ? line.message.number() : Double.NaN, total);
    }

    private void addSafepoint(LogLine line, double reaching, double total) {
        double end = line.time();
        if (!Double.isNaN(total + reaching) && recording.has(Data.TIME_STAMPS)) {
            writer.addSafepoint(new Safepoint(operation, end, total, reaching));
        }
        operation = "";
    }
}
