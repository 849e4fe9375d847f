package gcworkbench.read.gclog.order;

import gcworkbench.read.gclog.lines.LogFile;
import gcworkbench.read.gclog.lines.StampedLines;
import gcworkbench.read.gclog.syntax.LineStamp;
import gcworkbench.read.input.LineTailer;
import gcworkbench.read.input.UnreadableFileException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Cuts one file into pieces, wherever a line does not carry on from the one before it. */
public final class Survey implements StampedLines.Handler {
    /** A file that was filtered has a gap after every line. Beyond this many pieces, only another JVM begins a new one. */
    private static final int MAX_DOUBTFUL_PIECES = 200;

    /** The lines that carry one pid, or the numbers of one JVM's threads: the decorators for the two look the same. */
    private static final class Writer {
        @Nullable
        Piece piece;

        long startUpPid = -1;
    }

    private final LogFile file;
    private final List<Piece> pieces = new ArrayList<>();
    private final Map<Long, Writer> writers = new HashMap<>();
    private Writer writer = new Writer();
    private long lastPid = -1;
    private double lastEnd = Double.NaN;
    private int stepsForward;
    private int stepsBack;

    private Survey(LogFile file) {
        this.file = file;
    }

    public static List<Piece> of(LogFile file, LongConsumer bytesRead) throws IOException {
        Survey survey = new Survey(file);
        try (LineTailer lines = new LineTailer(
                file.text().source().open(), new StampedLines(file.text(), StampedLines.ANY_PID, survey))) {
            while (lines.readSome()) {
                bytesRead.accept(lines.bytesRead());
            }
            lines.finishLine();
        }
        if (survey.stepsBack > survey.stepsForward && survey.stepsBack > 1) {
            throw new UnreadableFileException(
                    file.path(),
                    "has its newest line first. Export it with the oldest line first, or reverse it with tac.");
        }
        return survey.pieces;
    }

    @Override
    public void line(char[] text, int from, int to, LineStamp stamp, long position) {
        Piece previous = writer.piece;
        if (stamp.pid >= 0 && (stamp.pid != lastPid || stamp.startsJvm)) {
            writer = writerOf(stamp);
        }
        Piece piece = writer.piece;
        if (piece == null
                || piece.last.isOtherJvm(stamp)
                || (piece.last.isDoubtful(stamp) && pieces.size() < MAX_DOUBTFUL_PIECES)) {
            Writer own = writer;
            piece = new Piece(file, pieces.isEmpty() ? 0 : position, pid -> writers.getOrDefault(pid, own) == own);
            pieces.add(piece);
            writer.piece = piece;
        }
        if (piece != previous && previous != null) {
            previous.endAt(position);
            piece.endAt(Long.MAX_VALUE);
            lastEnd = previous.pid() == stamp.pid ? lastEnd : Double.NaN;
        }
        piece.add(text, from, to, stamp);
        countDirection(stamp);
    }

    private Writer writerOf(LineStamp stamp) {
        Writer found = writers.getOrDefault(stamp.pid, writer);
        boolean isOther = stamp.startsJvm
                ? found.startUpPid >= 0 ? found.startUpPid != stamp.pid : isUnknownTo(found, stamp)
                : !writers.containsKey(stamp.pid) && !isThreadOf(found, stamp);
        found = isOther ? new Writer() : found;
        found.startUpPid = stamp.startsJvm ? stamp.pid : found.startUpPid;
        // Other lines say too little about whose they are.
        boolean isSettled = isOther || stamp.startsJvm || stamp.id >= 0 || writers.isEmpty();
        if (isSettled) {
            writers.put(stamp.pid, found);
        }
        lastPid = writers.containsKey(stamp.pid) ? stamp.pid : -1;
        return found;
    }

    private boolean isUnknownTo(Writer found, LineStamp stamp) {
        return found.piece != null && found.piece.last.pid >= 0 && !writers.containsKey(stamp.pid);
    }

    private static boolean isThreadOf(Writer found, LineStamp stamp) {
        return found.piece == null || (!found.piece.last.isOtherJvm(stamp) && !found.piece.last.isDoubtful(stamp));
    }

    private void countDirection(LineStamp stamp) {
        if (stamp.startsJvm) {
            lastEnd = Double.NaN;
        } else if (stamp.endsCollection) {
            double end = !Double.isNaN(stamp.uptime) ? stamp.uptime : !Double.isNaN(stamp.date) ? stamp.date : stamp.id;
            stepsForward += end > lastEnd ? 1 : 0;
            stepsBack += end < lastEnd ? 1 : 0;
            lastEnd = end;
        }
    }
}
