package gcworkbench.read.gclog.unified;

import gcworkbench.model.Data;
import gcworkbench.model.JvmInfo;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.model.run.Mark;
import gcworkbench.read.gclog.text.Change;
import gcworkbench.read.input.LineTailer;
import gcworkbench.workload.Unit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lines of a unified GC log, in order, into a recording. A table says which reader takes which line; lines
 * that none takes, such as an application's own output, are passed over.
 */
public final class UnifiedLogParser implements LineTailer.LineHandler {
    private record LineRule(String prefix, Consumer<LogLine> reader) {}

    private static final Map<String, CollectorKind> COLLECTORS = Map.of(
            "Serial", CollectorKind.SERIAL,
            "Parallel", CollectorKind.PARALLEL,
            "G1", CollectorKind.G1,
            "The Z Garbage Collector", CollectorKind.ZGC,
            "Shenandoah", CollectorKind.SHENANDOAH,
            "Epsilon", CollectorKind.EPSILON,
            "Epsilon GC", CollectorKind.EPSILON,
            "Concurrent Mark Sweep", CollectorKind.CMS);

    private static final int ASCII = 128;

    private final LineRule[][] rulesByInitial = new LineRule[ASCII][0];
    private final RecordingWriter writer;
    private final Recording recording;
    private final LogClock clock;
    private final LogLine line;
    private final HeapDetails details = new HeapDetails();
    private final RegionTrace regions;
    private @Nullable String cutFirstLine;
    private boolean sawLine;
    private boolean sawGc;
    private long droppedLines;
    private int highestId = -1;
    private int highestIdOfLastFile = -1;

    public UnifiedLogParser(RecordingWriter writer) {
        this.writer = writer;
        recording = writer.recording();
        clock = new LogClock(writer);
        line = new LogLine(clock);
        regions = new RegionTrace(writer);
        writer.explainIfMissing(
                Data.PACING,
                "This log does not hold Shenandoah's pacing, which needs -Xlog:gc*, so the time lost is not available.");
        writer.explainIfMissing(Data.SAFEPOINTS, "Not in this log: it needs safepoint.");
        writer.explainIfMissing(Data.SURVIVOR_AGES, "Not in this log: it needs gc+age=trace.");
        writer.explainIfMissing(Data.REGIONS, "Not in this log: it needs gc+region=trace.");
        writer.explainIfMissing(Data.METASPACE, "Not in this log: it needs gc*.");
        writer.explainIfMissing(Data.PROMOTION, "Not in this log: it needs gc*.");
        addEventRules();
        addSpaceRules();
        addJvmRules();
    }

    private void addEventRules() {
        Titles titles = new Titles();
        PauseReader pauses = new PauseReader(writer, details, titles);
        CycleReader cycles = new CycleReader(writer, titles);
        on("Pause ", at -> {
            cycles.notePause(at);
            pauses.read(at);
        });
        on("Safepoint \"", pauses::readSafepoint);
        on("Total time for which application threads were stopped:", pauses::readStoppedTime);
        on("Concurrent ", cycles::readConcurrent);
        for (String name : List.of("Garbage Collection", "Minor Collection", "Major Collection")) {
            on(name + " (", at -> cycles.readZgcCycle(at, name));
        }
        for (String name : List.of("Allocation Stall", "Relocation Stall")) {
            on(name + " (", at -> cycles.readStall(at, name));
        }
        on("Pacing ", cycles::readPacing);
        on("All times are wall-clock", at -> writer.holds(Data.PACING));
        on("Capacity:", cycles::readCapacityRow);
        on("Used:", at -> {
            if (at.message.find("Waste") >= 0) {
                details.of(at.id()).setUsedAfter(at.message.size());
            } else {
                cycles.readUsedRow(at);
            }
        });
    }

    private void addSpaceRules() {
        for (HeapDetails.Regions kind : HeapDetails.Regions.values()) {
            String name = kind.name().charAt(0) + kind.name().substring(1).toLowerCase(Locale.ROOT);
            on(name + " regions:", at -> details.of(at.id()).readRegions(kind, at.message));
        }
        // A log that begins in the middle does not name its collector, but its young generation does.
        Map.of("DefNew:", CollectorKind.SERIAL, "PSYoungGen:", CollectorKind.PARALLEL, "ParNew:", CollectorKind.CMS)
                .forEach((young, collector) -> on(young, at -> {
                    writer.setCollector(collector);
                    details.of(at.id()).readYoung(at.message);
                }));
        for (String old : List.of("Tenured:", "ParOldGen:", "PSOldGen:", "CMS:")) {
            on(old, at -> details.of(at.id()).readOld(at.message));
        }
        for (String size : List.of("Heap Region Size:", "Heap region size:", "region size")) {
            on(size, at -> details.setRegionBytes(at.message.size()));
        }
        on("garbage-first heap", at -> details.of(at.id()).readExactTotal(at.message));
        for (String jdk11 : List.of("Heap before GC", "Heap after GC")) {
            on(jdk11, at -> {
                if (at.message.skipPast("garbage-first heap")) {
                    details.of(at.id()).readExactTotal(at.message);
                }
            });
        }
        on("Desired survivor size", at -> details.of(at.id()).readThreshold(at.message));
        on("- age", at -> details.of(at.id()).readAge(at.message));
        on("To-space exhausted", at -> details.of(at.id()).setToSpaceExhausted());
        on("G1HR", at -> regions.read(at.message, at.time()));
        on("Dead humongous region", at -> regions.readDeadHumongous(at.message, at.time()));
        on("Metaspace:", this::readMetaspace);
        on("Heap:", this::readEpsilonHeap);
    }

    private void addJvmRules() {
        on("Using ", this::readCollector);
        on("Mode: Generational", at -> recording.jvm().setGenerational());
        on("Version: ", at -> {
            if (at.message.endsWith("release)") || at.message.endsWith("debug)")) {
                recording.jvm().set(JvmInfo.Fact.BUILD, at.message.textUpTo(at.message.find(" (")));
            }
        });
        on("CPUs: ", at -> {
            if (at.message.skipPast("total, ") && at.message.endsWith(" available")) {
                recording.jvm().set(JvmInfo.Fact.CORES, at.message.textUpTo(at.message.find(" ")));
            }
        });
        on("Heap Max Capacity:", at -> regions.setMaxHeapBytes(at.message.size()));
        on("CodeCache", this::readCodeCacheFull);
        on("CodeHeap", this::readCodeCacheFull);
        for (char digit = '1'; digit <= '9'; digit++) {
            on(String.valueOf(digit), this::readDroppedLines);
        }
    }

    private void on(String prefix, Consumer<LogLine> reader) {
        LineRule[] rules = rulesByInitial[prefix.charAt(0)];
        rules = Arrays.copyOf(rules, rules.length + 1);
        rules[rules.length - 1] = new LineRule(prefix, reader);
        rulesByInitial[prefix.charAt(0)] = rules;
    }

    /** Whether any line so far was a garbage collector's. */
    public boolean sawGc() {
        return sawGc;
    }

    /** Whether a line has been read whole, so that {@link #order} can be relied on. */
    public boolean hasTold() {
        return cutFirstLine == null;
    }

    /** When the latest line was written, in seconds, by a measure that puts rotated files in order. */
    public double order() {
        double date = line.decorations.date();
        double uptime = line.decorations.uptime();
        return !Double.isNaN(date) ? date : !Double.isNaN(uptime) ? uptime : line.id();
    }

    /** The message follows the decorators, if there are any; an application may have begun the line. */
    @Override
    public void line(char[] text, int from, int to) {
        int start = from < to && text[from] == '\uFEFF' ? from + 1 : from;
        if (start == to || (text[start] != '[' && read(text, start, start, to))) {
            return;
        }
        for (int index = start + 1; index < to; index++) {
            if (text[index] == ' ' && text[index - 1] == ']' && read(text, start, index, to)) {
                return;
            }
        }
    }

    /** Returns whether the message was the JVM's. */
    private boolean read(char[] text, int lineStart, int messageStart, int end) {
        line.reset(text, lineStart, messageStart, end);
        if (!clock.isStarted() || cutFirstLine != null) {
            if (waitsForTime(text, lineStart, end)) {
                return true;
            }
            line.reset(text, lineStart, messageStart, end);
        }
        sawGc = sawGc || line.id() >= 0 || line.decorations.tagged("gc,");
        if (line.id() > highestId) {
            noteNewId();
        }
        if (line.hasGeneration()) {
            recording.jvm().setGenerational();
        }
        char initial = line.message.peek();
        for (LineRule rule : rulesByInitial[initial < ASCII ? initial : 0]) {
            if (line.message.skip(rule.prefix())) {
                rule.reader().accept(line);
                return !Character.isDigit(initial);
            }
        }
        return line.id() >= 0;
    }

    /** The lines that follow are those of the next rotated file. */
    public void nextFile() {
        highestIdOfLastFile = Math.max(highestIdOfLastFile, highestId);
        highestId = -1;
    }

    /** A JVM may use up one number without logging it. If more are skipped between two files, a file is missing. */
    private void noteNewId() {
        int skipped = line.id() - highestIdOfLastFile - 1;
        if (highestIdOfLastFile >= 0 && skipped > 1) {
            String missing = Unit.number(skipped) + " collections are missing";
            String where =
                    missing + " after " + Unit.SECONDS.format(recording.range().to());
            recording
                    .warnings()
                    .put(where, where + ": one of the rotated files was not opened. The figures leave that time out.");
            writer.skipTo(line.time(), missing);
        }
        highestIdOfLastFile = -1;
        highestId = line.id();
    }

    /** A first line that was cut inside its decorators is read once the next one has told the time. */
    private boolean waitsForTime(char[] text, int from, int to) {
        boolean stamped = !Double.isNaN(line.decorations.uptime()) || !Double.isNaN(line.decorations.date());
        if (line.id() < 0 && !(stamped && line.decorations.tagged("gc"))) {
            return false;
        }
        boolean first = !sawLine;
        sawLine = true;
        if (first && !stamped) {
            cutFirstLine = new String(text, from, to - from);
            sawGc = true;
            return true;
        }
        line.time();
        finish();
        return false;
    }

    /** Reads a line that was still waiting for the time. */
    public void finish() {
        String waiting = cutFirstLine;
        cutFirstLine = null;
        if (waiting != null) {
            line(waiting.toCharArray(), 0, waiting.length());
        }
    }

    private void readCollector(LogLine at) {
        CollectorKind collector = at.id() >= 0 ? null : COLLECTORS.get(at.message.textUpTo(at.message.end()));
        if (collector != null) {
            sawGc = true;
            clock.readStart(at.decorations);
            writer.setCollector(collector);
            writer.holds(Data.PAUSES);
        }
    }

    private void readMetaspace(LogLine at) {
        if (!clock.isStarted() || (at.id() < 0 && !at.decorations.tagged("metaspace"))) {
            return;
        } else if (at.message.find("->") < 0) {
            writer.addMetaspace(at.time(), at.message.size(), Double.NaN);
            return;
        }
        Change total = Change.ofSizes(at.message);
        Change classes = at.message.skipPast(" Class:") ? Change.ofSizes(at.message) : Change.NONE;
        if (total.before() != total.after()) {
            writer.addMetaspace(at.time(), total.before(), classes.before());
        }
        writer.addMetaspace(at.time(), total.after(), classes.after());
    }

    /** "64M reserved, 64M (100.00%) committed, 3455K (5.27%) used". */
    private void readEpsilonHeap(LogLine at) {
        double committed = at.message.skipPast("reserved,") ? at.message.size() : Double.NaN;
        double used = at.message.skipPast("committed,") ? at.message.size() : Double.NaN;
        if (!Double.isNaN(committed + used)) {
            writer.addHeap(at.time(), at.time(), HeapUse.undivided(used, committed), 0);
        }
    }

    private void readCodeCacheFull(LogLine at) {
        if (at.message.find("is full") >= 0) {
            writer.addMark(new Mark(at.time(), Mark.Kind.CODE_CACHE_FULL, "Code cache full"));
        }
    }

    private void readDroppedLines(LogLine at) {
        if (at.message.endsWith(" messages dropped due to async logging")) {
            at.message.moveTo(at.message.position() - 1);
            droppedLines += (long) at.message.number();
            recording
                    .warnings()
                    .put(
                            "dropped lines",
                            "The JVM's asynchronous logging dropped " + Unit.counted(droppedLines, "line")
                                    + ", so collections may be missing.");
        }
    }
}
