package gcworkbench.read.gclog.order;

import gcworkbench.read.gclog.lines.LogFile;
import gcworkbench.read.gclog.syntax.LineStamp;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.function.LongPredicate;

/** A stretch of one file in which the lines of one JVM follow each other. Other processes' lines may lie between them. */
public final class Piece {
    final Progression last = new Progression();
    double firstUptime = Double.NaN;
    double firstDate = Double.NaN;
    ZoneOffset zone = ZoneOffset.UTC;
    int firstEndedId = -1;
    boolean hasSeveralPids;

    private final LogFile file;
    private final long from;
    private final LongPredicate pids;
    private long to = Long.MAX_VALUE;
    private long characters;
    private long[] fingerprints = new long[4];
    private int collections;
    private long repeatsUpTo;

    public Piece(LogFile file, long from, LongPredicate pids) {
        this.file = file;
        this.from = from;
        this.pids = pids;
    }

    /** Tells a line that ends a collection from all others, whatever its decorations. Never 0. */
    public static long fingerprint(char[] text, int to, LineStamp stamp) {
        long hash = 0;
        for (int index = stamp.messageStart; index < to; index++) {
            hash = text[index] > ' ' ? hash * 1_000_003 + text[index] : hash;
        }
        return hash | 1L << 63;
    }

    void add(char[] text, int lineFrom, int lineTo, LineStamp stamp) {
        if (Double.isNaN(firstUptime) && (!Double.isNaN(stamp.uptime) || Double.isNaN(firstDate))) {
            firstUptime = stamp.uptime;
            firstDate = stamp.date;
            zone = stamp.zone;
        }
        if (stamp.endsCollection) {
            firstEndedId = collections == 0 ? stamp.id : firstEndedId;
            if (collections == fingerprints.length) {
                fingerprints = Arrays.copyOf(fingerprints, 2 * collections);
            }
            fingerprints[collections++] = fingerprint(text, lineTo, stamp);
        }
        hasSeveralPids |= stamp.pid >= 0 && last.pid >= 0 && stamp.pid != last.pid;
        characters += lineTo - lineFrom;
        last.add(stamp);
    }

    void endAt(long position) {
        to = position;
    }

    /** Whether the other piece begins with a collection that this one has too. */
    boolean hasFirstOf(Piece other) {
        // With no dates, a file that holds the same start-up twice holds two JVMs.
        boolean mayRepeat = !other.file.equals(file) || !other.last.hasStartUp || !Double.isNaN(firstDate);
        boolean apart = other.firstDate > last.date
                || other.last.date < firstDate
                || other.firstUptime > last.uptime
                || other.last.uptime < firstUptime;
        return mayRepeat && !apart && other.collections > 0 && has(other.fingerprints[0]);
    }

    boolean hasAllOf(Piece other) {
        return hasFirstOf(other) && has(other.fingerprints[other.collections - 1]);
    }

    private boolean has(long fingerprint) {
        return Arrays.stream(fingerprints, 0, collections).anyMatch(own -> own == fingerprint);
    }

    void follow(Piece earlier) {
        if (earlier.hasFirstOf(this) && has(earlier.fingerprints[earlier.collections - 1])) {
            repeatsUpTo = earlier.fingerprints[earlier.collections - 1];
        }
    }

    /** The fingerprint of the last line that the piece before this one has too, or 0. */
    public long repeatsUpTo() {
        return repeatsUpTo;
    }

    boolean hasSubstance() {
        return collections > 0 || last.hasStartUp;
    }

    long characters() {
        return characters;
    }

    /** -1 if there is none, or if the numbers are those of threads. */
    long pid() {
        return hasSeveralPids ? -1 : last.pid;
    }

    public LogFile file() {
        return file;
    }

    public long from() {
        return from;
    }

    /** {@link Long#MAX_VALUE} if it reaches to the end of the file. */
    public long to() {
        return to;
    }

    public LongPredicate pids() {
        return pids;
    }
}
