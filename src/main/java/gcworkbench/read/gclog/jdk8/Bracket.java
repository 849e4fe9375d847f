package gcworkbench.read.gclog.jdk8;

import gcworkbench.model.gc.CollectorKind;
import gcworkbench.read.gclog.text.Change;
import gcworkbench.read.gclog.text.Cursor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bracket that is open, such as "[ParNew". It ends with its sizes, its duration or both. */
final class Bracket {
    /** What the sizes in it are of. */
    enum Kind {
        PAUSE,
        /** The young collection inside CMS's remark. */
        NESTED_PAUSE,
        YOUNG,
        OLD,
        /** CMS's two pauses tell the size of old space, and do not collect it. */
        OLD_SIZE,
        METASPACE,
        PHASE
    }

    private record Known(String words, Kind kind, @Nullable CollectorKind collector, String cmsPause) {
        Known(String words, Kind kind, @Nullable CollectorKind collector) {
            this(words, kind, collector, "");
        }
    }

    private static final List<Known> KNOWN = List.of(
            new Known("PSYoungGen", Kind.YOUNG, CollectorKind.PARALLEL),
            new Known("ParNew", Kind.YOUNG, CollectorKind.CMS),
            new Known("DefNew", Kind.YOUNG, CollectorKind.SERIAL),
            new Known("ParOldGen", Kind.OLD, CollectorKind.PARALLEL),
            new Known("PSOldGen", Kind.OLD, CollectorKind.PARALLEL),
            new Known("Tenured", Kind.OLD, CollectorKind.SERIAL),
            new Known("Metaspace", Kind.METASPACE, null),
            new Known("CMS Perm", Kind.PHASE, CollectorKind.CMS),
            new Known("CMS", Kind.OLD, CollectorKind.CMS),
            new Known("1 CMS-initial-mark", Kind.OLD_SIZE, CollectorKind.CMS, PauseTitles.INITIAL_MARK),
            new Known("1 CMS-remark", Kind.OLD_SIZE, CollectorKind.CMS, PauseTitles.REMARK),
            new Known("YG occupancy", Kind.PHASE, CollectorKind.CMS, PauseTitles.REMARK));

    final Kind kind;
    final String name;
    boolean hasSizes;

    /** Where it goes among its pause's phases, which is before those nested in it. */
    int phaseIndex;

    Bracket(Kind kind, String name) {
        this.kind = kind;
        this.name = name;
    }

    /** The cursor is after a "[" in the pause. Null if no name follows, as before an address. */
    static @Nullable Bracket open(Cursor line, LoggedPause pause) {
        for (Known known : KNOWN) {
            if (line.skip(known.words())) {
                pause.collector = pause.collector == null ? known.collector() : pause.collector;
                pause.cmsPause = known.cmsPause().isEmpty() ? pause.cmsPause : known.cmsPause();
                pause.collectedOld = pause.collectedOld || known.kind() == Kind.OLD;
                return new Bracket(known.kind(), known.words());
            }
        }
        int start = line.position();
        while (Character.isLetter(line.peek()) || (line.position() > start && " -&()".indexOf(line.peek()) >= 0)) {
            line.moveTo(line.position() + 1);
        }
        int end = line.position();
        line.moveTo(start);
        String name = line.textUpTo(end).strip();
        line.moveTo(end);
        return name.isEmpty() ? null : new Bracket(Kind.PHASE, name);
    }

    /** {@code changed} is false for one size alone, as in 18533K(31680K). */
    void setSizes(Change sizes, boolean changed, LoggedPause pause) {
        hasSizes = true;
        switch (kind) {
            case PAUSE -> pause.total = changed || !pause.total.isKnown() ? sizes : pause.total;
            case NESTED_PAUSE -> pause.total = sizes;
            case YOUNG -> pause.young = sizes;
            case OLD -> pause.old = sizes;
            case OLD_SIZE -> pause.old = pause.young.isKnown() ? pause.old : sizes;
            case METASPACE -> pause.metaspace = sizes;
            case PHASE -> {}
        }
    }

    /** Whether it may go on after the end of its line. Any other that does is not the JVM's, or is a class's name. */
    boolean spansLines() {
        return kind != Kind.PHASE || name.startsWith("Class Histogram") || name.startsWith("Heap Dump");
    }

    String phaseName() {
        return switch (kind) {
            case YOUNG -> "Scavenge (" + name + ")";
            case OLD -> "Mark and compact (" + name + ")";
            default -> name.equals("GC ref-proc") ? "Reference Processing" : name;
        };
    }
}
