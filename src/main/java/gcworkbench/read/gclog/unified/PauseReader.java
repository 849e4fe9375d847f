package gcworkbench.read.gclog.unified;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.Safepoint;
import gcworkbench.model.gc.StopDetails;
import gcworkbench.read.gclog.syntax.JvmLog;
import gcworkbench.read.gclog.text.Cursor;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the lines that begin and end a pause, its CPU times, and the safepoints. */
final class PauseReader {
    /** How far a time stamp may be from the instant that it stands for. */
    private static final double STAMP_SECONDS = 0.001;

    private final JvmLog log;
    private final RecordingWriter writer;
    private final Recording recording;
    private final HeapDetails details;
    private final Titles titles;
    private final OpenCollections open;
    private final Map<GcEvent.Kind, GcEvent.Trait> announced = new EnumMap<>(GcEvent.Kind.class);
    private @Nullable GcEvent previous;
    private int previousRow;
    private String operation = "";

    PauseReader(JvmLog log, HeapDetails details, Titles titles, OpenCollections open) {
        this.log = log;
        writer = log.writer();
        recording = writer.recording();
        this.details = details;
        this.titles = titles;
        this.open = open;
    }

    /** For what a line of its own says about the next pause of this kind. */
    void announce(GcEvent.Kind kind, GcEvent.Trait trait) {
        announced.put(kind, trait);
    }

    /** The message is what follows "Pause ". */
    void read(LogLine line) {
        Cursor message = line.message;
        long micros = message.takeDurationBeforeAnyText();
        int arrow = message.findLast("->");
        if (micros >= 0 && line.id() >= 0) {
            if (arrow >= 0 || !line.tagged("stats")) {
                add(line, micros, arrow < 0 ? message.end() : message.wordStart(arrow));
            }
        } else if (line.tagged("start") || (arrow < 0 && micros < 0 && !line.tagged("gc"))) {
            // Without tags, the line that starts a pause is told by its having no numbers.
            if (line.id() >= 0) {
                open.of(line.id()).pauseStart = log.position();
                open.of(line.id()).workers = null;
            }
        } else if (!line.tagged("stats") && (line.id() >= 0 || line.tagged("gc"))) {
            recording.warnings().countUnreadPause();
        }
    }

    private void add(LogLine line, long micros, int sizesAt) {
        Cursor message = line.message;
        details.expire(line.id());
        GcEvent.Title title = withTraits(titles.pause(message, sizesAt));
        message.moveTo(sizesAt);
        double before = message.size();
        double after = message.skipPast("->") ? message.size() : Double.NaN;
        boolean sized = !Double.isNaN(before + after);
        if (sized) {
            details.settle(before, after, message.skip("(") ? message.size() : Double.NaN, title.kind());
        }
        double end = log.eventEnd(log.time(), micros);
        boolean nests = encloses(line.id(), title.kind(), end - micros / 1e6, micros);
        GcEvent event = new GcEvent(
                line.id(),
                title,
                end,
                micros,
                sized ? details.before() : null,
                sized ? details.after() : null,
                !sized || nests || title.kind() != GcEvent.Kind.YOUNG ? Double.NaN : Math.max(0, details.oldGrowth()),
                details.ages());
        details.clear();
        OpenCollections.Entry collection = open.of(line.id());
        long firstLine = title.kind() != GcEvent.Kind.CYCLE_PAUSE
                ? collection.firstLine
                : collection.pauseStart >= 0 ? collection.pauseStart : log.position();
        int row = log.addEvent(event, nests ? requireNonNull(previous).micros() : 0, firstLine);
        if (row < 0) {
            return;
        }
        previous = event;
        previousRow = row;
        // ZGC announces no pause, and its workers are those of the cycle.
        if (collection.workers != null && collection.pauseStart >= 0) {
            writer.setWorkers(row, collection.workers);
            collection.workers = null;
        }
        collection.pauseStart = -1;
        if (sized) {
            addToCurve(event, nests);
        }
    }

    private GcEvent.Title withTraits(GcEvent.Title plain) {
        GcEvent.Title title = details.toSpaceExhausted() ? titles.with(plain, GcEvent.Trait.EVACUATION_FAILED) : plain;
        GcEvent.Trait trait = announced.isEmpty() ? null : announced.remove(title.kind());
        return trait == null ? title : titles.with(title, trait);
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

    private void addToCurve(GcEvent event, boolean nests) {
        double freed = details.before().total() - details.after().total();
        boolean inCycle = event.kind() == GcEvent.Kind.CYCLE_PAUSE;
        if (inCycle && freed == 0) {
            return; // Sizes rounded to MiB would only put a notch in the curve.
        }
        if (!nests) {
            writer.addHeap(event.end(), event.start(), details.before(), 0);
        }
        writer.addHeap(event.end(), event.end(), details.after(), inCycle ? freed : 0);
    }

    /** From JDK 13: "…, Reaching safepoint: 5771 ns, …, Total: 15670124 ns". */
    void readSafepoint(LogLine line) {
        Cursor message = line.message;
        operation = message.textUpTo(message.find("\""));
        double reaching = message.skipPast("Reaching safepoint:") ? message.number() / 1e9 : Double.NaN;
        addSafepoint(reaching, message.skipPast("Total:") ? message.number() / 1e9 : Double.NaN);
    }

    /** Up to JDK 12, the operation has a line of its own. */
    void readOperation(LogLine line) {
        operation = line.message.textUpTo(line.message.end());
    }

    /** Up to JDK 12: "0.0001115 seconds, Stopping threads took: 0.0000463 seconds". */
    void readStoppedTime(LogLine line) {
        double total = line.message.number();
        addSafepoint(line.message.skipPast("took:") ? line.message.number() : Double.NaN, total);
    }

    private void addSafepoint(double reaching, double total) {
        if (reaching <= total) {
            titles.noteWords(operation);
            log.addSafepoint(new Safepoint(operation, log.time(), total, reaching));
        }
        operation = "";
    }

    /** The message is "0.01s Sys=0.00s Real=0.01s". */
    void readCpu(LogLine line) {
        Cursor message = line.message;
        double user = Math.rint(message.number() * 1e3);
        double system = message.skip("s Sys=") ? Math.rint(message.number() * 1e3) : Double.NaN;
        double real = message.skip("s Real=") ? Math.rint(message.number() * 1e3) : Double.NaN;
        // CMS also gives the times of its concurrent phases, under the number of the pause before them.
        boolean follows = previous != null && previous.id() == line.id() && log.time() - previous.end() < 1;
        if (follows && !Double.isNaN(user + system + real)) {
            writer.setCpu(previousRow, new StopDetails.CpuTimes(user, system, real));
        }
    }
}
