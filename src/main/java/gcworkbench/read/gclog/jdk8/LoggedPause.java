package gcworkbench.read.gclog.jdk8;

import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.Phase;
import gcworkbench.model.gc.StopDetails;
import gcworkbench.read.gclog.text.Change;
import gcworkbench.read.gclog.text.Cursor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the log says of one pause: an outermost [GC or [Full GC bracket, and the lines of details that follow it. */
final class LoggedPause {
    private static final int MAX_AGE = 16;

    /** Such as "GC pause (G1 Evacuation Pause) (young)". */
    final String heading;

    final double start;
    final long firstLine;

    /** The JVM's number, or -1. */
    final int id;

    /** Empty unless the scanner was asked for them. */
    final List<Phase> phases = new ArrayList<>(0);

    double seconds = Double.NaN;
    Change total = Change.NONE;
    Change young = Change.NONE;
    Change survivor = Change.NONE;
    Change old = Change.NONE;
    Change metaspace = Change.NONE;

    /** One of CMS's two pauses, where only a bracket inside it says so. */
    String cmsPause = "";

    boolean collectedOld;
    boolean copyingFailed;
    boolean concurrentModeFailed;
    int workers;
    StopDetails.@Nullable CpuTimes cpu;

    @Nullable
    CollectorKind collector;

    private int threshold = -1;
    private long[] ageBytes = new long[0];

    LoggedPause(String heading, double start, int id, long firstLine) {
        this.heading = heading;
        this.start = start;
        this.id = id;
        this.firstLine = firstLine;
    }

    boolean isClosed() {
        return !Double.isNaN(seconds);
    }

    /** A young collection can run inside CMS's remark, and inside no other pause. */
    boolean isRemark() {
        return cmsPause.equals(PauseTitles.REMARK) || heading.contains("Remark");
    }

    /** The cursor is after "Desired survivor size". */
    void readThreshold(Cursor line) {
        threshold = line.skipPast("threshold") ? (int) line.number() : -1;
    }

    /** The cursor is after "- age". */
    void readAge(Cursor line) {
        int age = (int) line.number();
        if (age >= 1 && age <= MAX_AGE && line.skip(":")) {
            ageBytes = Arrays.copyOf(ageBytes, Math.max(age, ageBytes.length));
            ageBytes[age - 1] = (long) line.number();
        }
    }

    GcEvent.@Nullable Ages ages() {
        return threshold < 0 ? null : new GcEvent.Ages(threshold, ageBytes);
    }

    /** The cursor is after "[Times:". */
    void readCpu(Cursor line) {
        double user = line.skipPast("user=") ? line.number() : Double.NaN;
        double system = line.skipPast("sys=") ? line.number() : Double.NaN;
        double real = line.skipPast("real=") ? line.number() : Double.NaN;
        if (Double.isFinite(user + system + real)) {
            cpu = new StopDetails.CpuTimes(Math.rint(user * 1e3), Math.rint(system * 1e3), Math.rint(real * 1e3));
        }
    }

    /** One of the indented lines under a G1 pause. The cursor is after its bracket. */
    void readG1Detail(Cursor line) {
        if (line.skip("Eden:")) {
            Change eden = Change.ofSizes(line);
            survivor = line.skipPast("Survivors:") ? Change.ofSizes(line) : Change.NONE;
            young = new Change(eden.before() + survivor.before(), eden.after() + survivor.after(), Double.NaN);
            total = line.skipPast("Heap:") ? Change.ofSizes(line) : total;
            metaspace = line.skipPast("[Metaspace:") ? Change.ofSizes(line) : metaspace;
            collector = CollectorKind.G1;
        } else if (line.skip("Parallel Time:") && line.skipPast("GC Workers:")) {
            workers = (int) line.number();
        }
    }

    /** "Clear CT: 0.1 ms]" or "Object Copy (ms): Min: 4.0, Avg: 4.7, …". Counts and the workers' totals are no phases. */
    void readG1Phase(Cursor line, int depth) {
        int colon = line.find(":");
        String name = line.textUpTo(colon);
        boolean perWorker = name.endsWith(" (ms)");
        line.moveTo(Math.max(line.position(), colon + 1));
        line.skipPast("Avg:");
        double millis = line.number();
        if ((perWorker || line.skip(" ms")) && millis >= 0 && !name.matches("GC Worker (Start|Total|End).*")) {
            phases.add(new Phase(name.replace(" (ms)", ""), millis, depth));
        }
    }
}
