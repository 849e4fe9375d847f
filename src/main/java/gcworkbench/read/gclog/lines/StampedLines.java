package gcworkbench.read.gclog.lines;

import gcworkbench.read.gclog.syntax.LineStamp;
import gcworkbench.read.gclog.syntax.LogSyntax;
import gcworkbench.read.input.LineTailer;
import java.time.OffsetDateTime;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Unwraps and stamps each line, and hands on those of the wanted processes. */
public final class StampedLines implements LineTailer.LineHandler {
    public static final LongPredicate ANY_PID = pid -> true;

    /** The characters and the stamp are overwritten afterwards. */
    public interface Handler {
        void line(char[] text, int from, int to, LineStamp stamp, long position);
    }

    private final LogSyntax syntax;
    private final @Nullable Unwrapper unwrapper;
    private final LongPredicate wantedPids;
    private final Handler handler;
    private final LineStamp stamp = new LineStamp();
    private long lastPid = -1;
    private boolean wanted = true;

    public StampedLines(LogText log, LongPredicate wantedPids, Handler handler) {
        syntax = log.syntax().get();
        unwrapper = log.unwrapper();
        this.wantedPids = wantedPids;
        this.handler = handler;
    }

    @Override
    public void line(char[] text, int from, int to) {
        line(text, from, to, 0);
    }

    @Override
    public void line(char[] text, int from, int to, long position) {
        if (unwrapper == null) {
            handOn(text, from, to, null, position);
        } else {
            Unwrapper.Unwrapped inner = unwrapper.unwrap(new String(text, from, to - from));
            inner.text().lines().forEach(line -> handOn(line.toCharArray(), 0, line.length(), inner.time(), position));
        }
    }

    private void handOn(char[] text, int from, int to, @Nullable OffsetDateTime received, long position) {
        stamp.clear(from);
        syntax.stamp(text, from, to, stamp);
        if (received != null && Double.isNaN(stamp.date)) {
            stamp.date = (double) received.toEpochSecond() + received.getNano() / 1e9;
            stamp.zone = received.getOffset();
        }
        // A line that names no process goes with the one before it.
        if (stamp.pid >= 0 && stamp.pid != lastPid) {
            lastPid = stamp.pid;
            wanted = wantedPids.test(lastPid);
        }
        if (wanted) {
            handler.line(text, from, to, stamp, position);
        }
    }
}
