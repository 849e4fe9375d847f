package gcworkbench.read.gclog.jdk8;

import gcworkbench.model.gc.DetailSource;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.Phase;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Reads one event's lines again, for its phases. */
final class Jdk8Breakdown implements BracketScanner.Listener {
    /** A class histogram inside a pause has a line for every class. */
    private static final int MOST_LINES = 300;

    private final GcEvent event;
    private final boolean isCycle;
    private final PauseTitles titles = new PauseTitles();
    private final List<Phase> phases = new ArrayList<>();
    private long lineNumber;
    private long lastLineOfCycle = -1;
    private boolean complete;

    private Jdk8Breakdown(GcEvent event) {
        this.event = event;
        isCycle = event.kind() == GcEvent.Kind.CONCURRENT;
    }

    static DetailSource.Breakdown read(GcEvent event, Iterator<String> lines) {
        return new Jdk8Breakdown(event).read(lines);
    }

    private DetailSource.Breakdown read(Iterator<String> lines) {
        BracketScanner scanner = new BracketScanner(this, true);
        scanner.expectDetails();
        List<String> own = new ArrayList<>();
        for (; !complete && lines.hasNext(); lineNumber++) {
            String line = lines.next();
            boolean wasClosed = scanner.isAwaitingDetails();
            if (wasClosed && !isCycle && !line.startsWith(" ") && !line.contains("[GC concurrent-")) {
                break;
            }
            scanner.scan(line.toCharArray(), 0, line.length());
            if (own.size() < MOST_LINES && (!isCycle || lastLineOfCycle == lineNumber || isPauseOfCycle(line))) {
                own.add(line.stripTrailing());
            }
            complete = complete || event.kind() == GcEvent.Kind.SAFEPOINT;
        }
        scanner.flush();
        return new DetailSource.Breakdown(phases, Double.NaN, own);
    }

    private static boolean isPauseOfCycle(String line) {
        return line.contains("remark")
                || line.contains("[GC cleanup")
                || line.contains("CMS-initial-mark")
                || line.contains("(CMS ");
    }

    @Override
    public double time(Stamps stamps) {
        return 0;
    }

    @Override
    public long position() {
        return lineNumber;
    }

    @Override
    public void pause(LoggedPause pause) {
        GcEvent.Title title = titles.of(pause);
        if (complete) {
            return;
        } else if (!isCycle) {
            phases.addAll(pause.phases);
        } else if (title.kind() == GcEvent.Kind.CYCLE_PAUSE) {
            phases.add(new Phase("Pause " + title.name(), pause.seconds * 1e3, 0));
        }
        complete = !isCycle || title.kind() == GcEvent.Kind.FULL || title.name().equals(PauseTitles.CLEANUP);
    }

    @Override
    public void unreadPause() {}

    @Override
    public void concurrent(String phase, double time, double seconds, int id) {
        if (isCycle && !complete) {
            lastLineOfCycle = lineNumber;
            if (seconds >= 0) {
                phases.add(new Phase("Concurrent " + phase.replace("-end", "").replace('-', ' '), seconds * 1e3, 0));
            }
            complete = phase.equals("reset") || phase.equals("mark-abort");
        }
    }

    @Override
    public void stopped(double time, double seconds, double secondsToStop) {}
}
