package gcworkbench.read.gclog.order;

import gcworkbench.read.gclog.syntax.LineStamp;

/** How far one JVM's log has come, and whether a line carries on from there. */
public final class Progression {
    /** Threads can write their lines this much later than they stamped them. */
    static final double DISORDER_SECONDS = 1;

    /** A pause that encloses others ends after them, though its number is lower. */
    static final int NESTED_IDS = 2;

    /** A JVM can use up one number without logging it. */
    static final int UNLOGGED_IDS = 1;

    private static final double USUAL_DISORDER_SECONDS = 0.05;
    private static final double ROUNDING_SECONDS = 0.002;

    double uptime = Double.NaN;
    double date = Double.NaN;
    int highestId = -1;
    int lastEndedId = -1;
    long pid = -1;
    boolean hasStartUp;
    boolean hasCollections;

    /** Whether the line cannot be this JVM's next, whatever its clock did and whatever lines were lost. */
    public boolean isOtherJvm(LineStamp line) {
        if (line.startsJvm
                && (hasCollections || line.uptime < uptime - ROUNDING_SECONDS || line.date < date - DISORDER_SECONDS)) {
            return true;
        }
        return line.uptime < uptime - DISORDER_SECONDS
                || (line.endsCollection && line.id >= 0 && line.id < lastEndedId - NESTED_IDS)
                || (line.endsCollection && line.id < 0 && Double.isNaN(uptime) && line.date < date - DISORDER_SECONDS);
    }

    /** Whether the line may come from another file that was joined to this one, or from another JVM. */
    boolean isDoubtful(LineStamp line) {
        boolean goesBack = line.id >= 0
                && line.id < highestId
                && (line.uptime < uptime - USUAL_DISORDER_SECONDS || line.date < date - USUAL_DISORDER_SECONDS);
        boolean clocksDisagree = Math.abs((line.date - date) - (line.uptime - uptime)) > DISORDER_SECONDS;
        return goesBack || clocksDisagree || idsMissingBefore(line) > 0;
    }

    /** Whether there is no reason at all to think that the line is not the next. */
    public boolean isPlainlyNext(LineStamp line) {
        return !isOtherJvm(line) && !isDoubtful(line) && (line.pid == pid || line.pid < 0 || pid < 0);
    }

    public boolean isPast(LineStamp line) {
        return line.uptime < uptime || line.date < date;
    }

    public int idsMissingBefore(LineStamp line) {
        int skipped = line.id - highestId - 1;
        return highestId >= 0 && skipped > UNLOGGED_IDS ? skipped : 0;
    }

    public void add(LineStamp line) {
        if (!Double.isNaN(line.uptime)) {
            uptime = line.uptime;
            date = line.date;
        } else if (Double.isNaN(uptime) && !Double.isNaN(line.date)) {
            date = line.date;
        }
        highestId = Math.max(highestId, line.id);
        lastEndedId = line.endsCollection ? Math.max(lastEndedId, line.id) : lastEndedId;
        pid = line.pid < 0 ? pid : line.pid;
        hasStartUp |= line.startsJvm;
        hasCollections |= line.endsCollection || line.id >= 0;
    }
}
