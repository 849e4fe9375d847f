package gcworkbench.read.gclog.jdk8;

import gcworkbench.model.gc.Phase;
import gcworkbench.read.gclog.text.Change;
import gcworkbench.read.gclog.text.Cursor;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Follows the brackets of a JDK 8 log, whatever lines they are on. The JVM writes a pause piece by piece, so each further
 * flag breaks it across more lines, and concurrent threads write into the middle of it.
 */
final class BracketScanner {
    /** Takes what the scanner has found. */
    interface Listener {
        /** The place on the time axis of what these stamps stand before. They may have no time. */
        double time(Stamps stamps);

        long position();

        /** With all its details. */
        void pause(LoggedPause pause);

        /** A pause began, and its end is not in the log. */
        void unreadPause();

        /** Such as "mark-start", or "mark" and "mark-end" with their lengths; the length is NaN where there is none. */
        void concurrent(String phase, double time, double seconds, int id);

        void stopped(double time, double seconds, double secondsToStop);
    }

    private static final int MAX_DEPTH = 12;
    private static final int LONGEST_HEADING = 120;
    private static final int G1_INDENT = 3;

    /** No pause lasts for days: such a number is damaged. */
    private static final double LONGEST_SECONDS = 200_000;

    private final Listener listener;
    private final boolean wantsPhases;
    private final Cursor line = new Cursor();
    private final Stamps stamps = new Stamps();
    private final Deque<Bracket> open = new ArrayDeque<>();
    private @Nullable LoggedPause pause;
    private String lastWords = "";
    private String lastHeading = "";
    private boolean hasDetails;
    private boolean timesAreConcurrent;
    private boolean precleaning;
    private boolean interrupted;

    BracketScanner(Listener listener, boolean wantsPhases) {
        this.listener = listener;
        this.wantsPhases = wantsPhases;
    }

    /** Lines of details will follow each pause, so it has to wait for them. */
    void expectDetails() {
        hasDetails = true;
    }

    /** Whether a pause has ended, and the listener does not have it yet. */
    boolean isAwaitingDetails() {
        return pause != null && pause.isClosed();
    }

    void scan(char[] text, int from, int to) {
        line.reset(text, from, to);
        interrupted = false;
        if (pause != null && readDetailLine(pause)) {
            return;
        }
        while (!line.atEnd()) {
            char next = text[line.position()];
            if ((next >= '0' && next <= '9') || next == '#') {
                readNumber(text);
            } else {
                line.moveTo(line.position() + 1);
                readAfter(next);
            }
        }
        while (!interrupted && !open.isEmpty() && !open.element().spansLines()) {
            open.pop();
        }
        if (pause != null && !hasDetails && (pause.total.isKnown() || !pause.heading.startsWith("GC pause"))) {
            flush();
        }
    }

    private boolean readDetailLine(LoggedPause current) {
        int start = line.position();
        if (line.skip("- age")) {
            current.readAge(line);
            return true;
        }
        line.skipSpaces();
        int indent = line.position() - start;
        if (indent < G1_INDENT || !current.isClosed() || !line.skip("[")) {
            line.moveTo(start);
            return false;
        }
        hasDetails = true;
        int name = line.position();
        current.readG1Detail(line);
        if (wantsPhases) {
            line.moveTo(name);
            current.readG1Phase(line, indent / G1_INDENT - 1);
        }
        return true;
    }

    private void readAfter(char character) {
        if (character == '[') {
            readBracket();
        } else if (character == 'T' && line.skip("otal time for which application threads were stopped:")) {
            double seconds = line.number();
            double toStop = line.skipPast("took:") ? line.number() : Double.NaN;
            flush();
            if (seconds < LONGEST_SECONDS && !(toStop > seconds)) {
                listener.stopped(takeTime(), seconds, toStop);
            }
        } else if (pause != null && !open.isEmpty()) {
            readInPause(character, pause);
        }
    }

    private void readInPause(char character, LoggedPause current) {
        if (character == ']' && open.size() > 1) {
            open.pop();
        } else if (character == '(') {
            current.copyingFailed |= line.skip("promotion failed") || line.skip("to-space ");
            current.concurrentModeFailed |= line.skip("concurrent mode failure");
        } else if (character == '-' && line.skip("-")) {
            // Two hyphens tell of a failure. More are a rule in a table.
            current.copyingFailed |= !line.skip("-");
            while (line.peek() == '-') {
                line.skip("-");
            }
        } else if (character == 'D' && line.skip("esired survivor size")) {
            current.readThreshold(line);
        }
    }

    private void readNumber(char[] text) {
        if (stamps.read(text, line) || line.skip("#")) {
            return;
        }
        int start = line.position();
        double number = line.number();
        if (line.skip(" secs]")) {
            close(number);
        } else if (pause != null && !open.isEmpty() && "BKMG".indexOf(line.peek()) >= 0) {
            line.moveTo(start);
            double before = line.size();
            boolean changed = line.skip("->");
            double after = changed ? line.size() : before;
            double capacity = line.skip("(") ? line.size() : Double.NaN;
            if (Double.isFinite(before + after + capacity)) {
                open.element().setSizes(new Change(before, after, capacity), changed, pause);
            }
        }
    }

    private void readBracket() {
        int start = line.position();
        if (line.skip("Times:")) {
            readTimes();
        } else if (line.skip("CMS-concurrent-") || line.skip("GC concurrent-")) {
            readConcurrent(line.position() - start == "CMS-concurrent-".length());
        } else if (line.skip("G1Ergonomics")) {
            line.skipPast("]");
        } else if (line.skip("Preclean ")) {
            precleaning = true;
        } else if (readHeading()) {
            int end = line.position();
            line.moveTo(start);
            // Most pauses are called what the last one was, and so need no string.
            if (end - start != lastWords.length() || !line.skip(lastWords)) {
                lastWords = line.textUpTo(Math.min(end, start + LONGEST_HEADING));
                lastHeading = lastWords.strip();
            }
            begin(lastHeading);
            line.moveTo(end);
        } else if (pause != null && !open.isEmpty() && open.size() < MAX_DEPTH) {
            line.moveTo(start);
            Bracket bracket = Bracket.open(line, pause);
            if (bracket != null) {
                bracket.phaseIndex = pause.phases.size();
                open.push(bracket);
            }
        }
    }

    /** Moves past such as "GC pause (G1 Evacuation Pause) (young)". Returns false if no pause begins here. */
    private boolean readHeading() {
        if (!line.skip("GC") && !line.skip("Full GC")) {
            return false;
        }
        boolean named = line.skip(" pause") || line.skip(" remark") || line.skip(" cleanup");
        line.skipSpaces();
        if (!named && !line.atEnd() && "([-#0123456789".indexOf(line.peek()) < 0 && !line.skip("Adaptive")) {
            return false;
        }
        while (line.peek() == '(' && line.find("(to-space") != line.position() && line.skipPast(")")) {
            line.skip(")"); // That of System.gc()
            line.skipSpaces();
        }
        return true;
    }

    private void begin(String heading) {
        if (pause != null && open.size() == 1 && pause.isRemark() && !pause.young.isKnown()) {
            open.push(new Bracket(Bracket.Kind.NESTED_PAUSE, heading));
            return;
        }
        finish();
        int id = stamps.id;
        pause = new LoggedPause(heading, takeTime(), id, listener.position());
        open.push(new Bracket(Bracket.Kind.PAUSE, heading));
    }

    private double takeTime() {
        double time = listener.time(stamps);
        stamps.clear();
        return time;
    }

    private void close(double seconds) {
        Bracket top = open.peek();
        // CMS's thread can be between the two halves of a "[Preclean" bracket when a pause begins.
        if (pause == null || top == null || (precleaning && !top.hasSizes && top.kind != Bracket.Kind.PHASE)) {
            precleaning = false;
            return;
        }
        open.pop();
        if (top.kind == Bracket.Kind.PAUSE) {
            pause.seconds = seconds < LONGEST_SECONDS ? seconds : Double.NaN;
            timesAreConcurrent = false;
            stamps.clear();
        } else if (wantsPhases && top.kind != Bracket.Kind.NESTED_PAUSE) {
            int depth = (int) open.stream()
                            .filter(outer -> outer.kind != Bracket.Kind.NESTED_PAUSE)
                            .count()
                    - 1;
            pause.phases.add(top.phaseIndex, new Phase(top.phaseName(), seconds * 1e3, depth));
        }
    }

    private void readTimes() {
        hasDetails = true;
        if (pause != null && pause.isClosed() && !timesAreConcurrent) {
            pause.readCpu(line);
            flush();
        }
        line.skipPast("]");
    }

    /** "mark-start]", CMS's "mark: 0.005/0.013 secs]" with CPU and wall time, or G1's "mark-end, 0.0011728 secs]". */
    private void readConcurrent(boolean isCms) {
        int start = line.position();
        while (Character.isLetter(line.peek()) || line.peek() == '-') {
            line.moveTo(line.position() + 1);
        }
        int end = line.position();
        double seconds = line.skip(":") || line.skip(",") ? line.number() : Double.NaN;
        seconds = line.skip("/") ? line.number() : seconds;
        boolean timed = line.skip(" secs") && seconds < LONGEST_SECONDS;
        line.moveTo(start);
        String phase = line.textUpTo(end);
        line.skipPast("]");
        interrupted = true;
        precleaning = false;
        timesAreConcurrent = timesAreConcurrent || (isCms && timed);
        if (isCms) {
            flush();
        }
        int id = stamps.id;
        listener.concurrent(phase, takeTime(), timed ? seconds : Double.NaN, id);
    }

    /** Hands on the pause that was waiting for its details, if there is one. */
    void flush() {
        LoggedPause complete = pause;
        if (complete != null && complete.isClosed()) {
            pause = null;
            listener.pause(complete);
        }
    }

    /** The pause so far will not go on. */
    private void finish() {
        flush();
        if (pause != null) {
            listener.unreadPause();
        }
        pause = null;
        open.clear();
    }
}
