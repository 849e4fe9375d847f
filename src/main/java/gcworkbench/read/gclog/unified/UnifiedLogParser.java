package gcworkbench.read.gclog.unified;

import gcworkbench.model.Data;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.read.gclog.syntax.JvmLog;
import gcworkbench.read.gclog.syntax.LineStamp;
import gcworkbench.read.gclog.syntax.LogSyntax;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Reads one JVM's lines of a unified GC log. A table says which reader takes which line; lines that none takes, such as an
 * application's own output, are passed over.
 */
final class UnifiedLogParser implements LogSyntax.LineReader {
    private record LineRule(String prefix, Consumer<LogLine> reader) {}

    private static final int ASCII = 128;

    private final LineRule[][] rulesByInitial = new LineRule[ASCII][0];
    private final JvmLog log;
    private final RecordingWriter writer;
    private final LogLine line = new LogLine();
    private final HeapDetails details = new HeapDetails();
    private final OpenCollections open = new OpenCollections();
    private final Titles titles;
    private final PauseReader pauses;
    private final ZgcTables tables;
    private final RegionTrace regions;
    private final JvmLines jvm;

    UnifiedLogParser(JvmLog log) {
        this.log = log;
        writer = log.writer();
        titles = new Titles(writer);
        pauses = new PauseReader(log, details, titles, open);
        tables = new ZgcTables(log);
        regions = new RegionTrace(writer);
        jvm = new JvmLines(log);
        writer.explainIfMissing(
                Data.PACING,
                "This log does not hold Shenandoah's pacing, which needs -Xlog:gc*, so the time stopped is not available.");
        writer.explainIfMissing(Data.SAFEPOINTS, "Not in this log: it needs safepoint.");
        writer.explainIfMissing(Data.SURVIVOR_AGES, "Not in this log: it needs gc+age=trace.");
        if (!writer.recording().has(Data.SAMPLES)) {
            writer.explainIfMissing(Data.REGIONS, "Not in this log: it needs gc+region=trace.");
        }
        writer.explainIfMissing(Data.METASPACE, "Not in this log: it needs gc*.");
        writer.explainIfMissing(Data.PROMOTION, "Not in this log: it needs gc*.");
        addPauseRules();
        addCycleRules();
        addRegionRules();
        addGenerationRules();
        addJvmRules();
    }

    private void addPauseRules() {
        on("Pause ", at -> {
            tables.notePause(at);
            pauses.read(at);
        });
        on("User=", pauses::readCpu);
        on("Safepoint \"", pauses::readSafepoint);
        on("Entering safepoint region: ", pauses::readOperation);
        on("Total time for which application threads were stopped:", pauses::readStoppedTime);
        on("To-space exhausted", at -> details.of(at.id()).setToSpaceExhausted());
        on("Attempting maxim", at -> pauses.announce(GcEvent.Kind.FULL, GcEvent.Trait.LAST_RESORT));
        on("Concurrent mode failure", at -> pauses.announce(GcEvent.Kind.FULL, GcEvent.Trait.CONCURRENT_MODE_FAILURE));
        on("Promotion failed", at -> {
            if (at.message.atEnd()) {
                pauses.announce(GcEvent.Kind.YOUNG, GcEvent.Trait.PROMOTION_FAILED);
            }
        });
        on("Using ", at -> {
            if (at.id() >= 0) {
                open.readWorkers(at.id(), at.message);
            } else {
                jvm.readCollector(at);
            }
        });
    }

    private void addCycleRules() {
        CycleReader cycles = new CycleReader(log, titles, open, tables);
        MarkingLines marking = new MarkingLines(log);
        on("Concurrent ", at -> {
            cycles.readConcurrent(at);
            marking.afterConcurrentLine();
        });
        on("Live:", marking::readLiveRow);
        on("Collectable Garbage:", marking::readGarbage);
        for (String name : List.of("Garbage Collection", "Minor Collection", "Major Collection")) {
            on(name + " (", at -> cycles.readZgcCycle(at, name));
        }
        for (String name : List.of("Allocation Stall", "Relocation Stall")) {
            on(name + " (", at -> cycles.readStall(at, name));
        }
        for (String trigger : List.of("Trigger:", "Trigger (")) {
            on(trigger, at -> {
                at.message.moveTo(at.message.position() - 1);
                titles.readTrigger(at.message);
            });
        }
        for (String words : List.of("Cancelling GC: ", "Cancelling concurrent GC: ", "Pacer for ")) {
            on(words, at -> writer.setCollector(CollectorKind.SHENANDOAH));
        }
        on("At end of ", cycles::readGenerationUsed);
        on("Pacing ", cycles::readPacing);
        on("All times are wall-clock", at -> writer.holds(Data.PACING));
        on("Capacity:", tables::readCapacityRow);
        on("Allocated:", tables::readAllocatedRow);
        on("Used:", at -> {
            if (at.message.find("Waste") >= 0) {
                details.of(at.id()).setUsedAfter(at.message.size());
            } else {
                tables.readUsedRow(at);
            }
        });
    }

    private void addRegionRules() {
        for (HeapDetails.Regions kind : HeapDetails.Regions.values()) {
            String name = kind.name().charAt(0) + kind.name().substring(1).toLowerCase(Locale.ROOT);
            on(name + " regions:", at -> {
                writer.setCollector(CollectorKind.G1);
                details.of(at.id()).readRegions(kind, at.message);
            });
        }
        for (String size : List.of("Heap Region Size:", "Heap region size:", "region size")) {
            on(size, at -> {
                double bytes = at.message.size();
                if (details.setRegionBytes(bytes) && !writer.recording().jvm().uses(CollectorKind.SHENANDOAH)) {
                    jvm.setFlag("G1HeapRegionSize", bytes);
                }
            });
        }
        on("garbage-first heap", at -> {
            if (at.id() >= 0) {
                details.of(at.id()).readExactTotal(at.message);
            } else {
                jvm.readHeapAtExit(at);
            }
        });
        for (String jdk11 : List.of("Heap before GC", "Heap after GC")) {
            on(jdk11, at -> {
                if (at.message.skipPast("garbage-first heap")) {
                    details.of(at.id()).readExactTotal(at.message);
                }
            });
        }
        on("G1HR", at -> regions.read(at.message, log.time()));
        on("Dead humongous region", at -> regions.readDeadHumongous(at.message, log.time()));
    }

    private void addGenerationRules() {
        // A log that begins in the middle does not name its collector, but its young generation does.
        Map.of("DefNew:", CollectorKind.SERIAL, "PSYoungGen:", CollectorKind.PARALLEL, "ParNew:", CollectorKind.CMS)
                .forEach((young, collector) -> on(young, at -> {
                    writer.setCollector(collector);
                    details.of(at.id()).readYoung(at.message);
                }));
        for (String old : List.of("Tenured:", "ParOldGen:", "PSOldGen:", "CMS:")) {
            on(old, at -> details.of(at.id()).readOld(at.message));
        }
        on("Desired survivor size", at -> details.of(at.id()).readThreshold(at.message));
        on("- age", at -> details.of(at.id()).readAge(at.message));
        for (String young : List.of("DefNew ", "def new generation", "PSYoungGen ", "par new generation")) {
            on(young, jvm::readYoungAtExit);
        }
        for (String old : List.of("Tenured ", "tenured generation", "ParOldGen ", "concurrent mark-sweep generation")) {
            on(old, jvm::readOldAtExit);
        }
    }

    private void addJvmRules() {
        on("Mode: Generational", at -> writer.recording().jvm().setGenerational());
        on("Version: ", jvm::readVersion);
        on("CPUs: ", jvm::readCores);
        for (String limit : List.of("Heap Max Capacity:", "Max Capacity:")) {
            on(limit, at -> {
                double bytes = at.message.size();
                regions.setMaxHeapBytes(bytes);
                jvm.setFlag("MaxHeapSize", bytes);
            });
        }
        on("Heap address:", jvm::readHeapAddress);
        on("Metaspace:", jvm::readMetaspace);
        on("Heap:", jvm::readEpsilonHeap);
        on("CodeCache", jvm::readCodeCacheFull);
        on("CodeHeap", jvm::readCodeCacheFull);
        Map.of(
                        "Out Of Memory (", "Java heap space",
                        "GC Overhead Limit exceeded", "GC overhead limit exceeded",
                        "Metaspace (data) allocation failed", "Metaspace",
                        "Metaspace (class) allocation failed", "Compressed class space")
                .forEach((words, error) -> on(words, at -> writer.addOutOfMemory(log.time(), error)));
        for (char digit = '1'; digit <= '9'; digit++) {
            on(String.valueOf(digit), jvm::readDroppedLines);
        }
    }

    private void on(String prefix, Consumer<LogLine> reader) {
        LineRule[] rules = rulesByInitial[prefix.charAt(0)];
        rules = Arrays.copyOf(rules, rules.length + 1);
        rules[rules.length - 1] = new LineRule(prefix, reader);
        rulesByInitial[prefix.charAt(0)] = rules;
    }

    @Override
    public void line(char[] text, int from, int to, LineStamp stamp) {
        line.reset(text, from, to, stamp);
        if (stamp.id >= 0) {
            open.note(stamp.id, log.position());
        }
        if (line.hasGeneration()) {
            writer.recording().jvm().setGenerational();
        }
        char initial = line.message.peek();
        for (LineRule rule : rulesByInitial[initial < ASCII ? initial : 0]) {
            if (line.message.skip(rule.prefix())) {
                rule.reader().accept(line);
                return;
            }
        }
    }
}
