package gcworkbench.store.run;

import gcworkbench.model.Data;
import gcworkbench.model.JvmInfo;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.run.OwnStop;
import gcworkbench.protocol.Hold;
import gcworkbench.protocol.Journal;
import gcworkbench.read.input.LineTailer;
import gcworkbench.workload.Check;
import gcworkbench.workload.Results;
import gcworkbench.workload.Table;
import gcworkbench.workload.Unit;
import java.time.DateTimeException;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the lines that a {@link Journal} wrote into a recording. */
public final class JournalReader implements LineTailer.LineHandler {
    /** How the workload ended, as the child saw it. */
    public record End(Journal.End kind, String message) {}

    private static final Set<String> KNOWN_ENTRIES =
            Arrays.stream(Journal.Entry.values()).map(Enum::name).collect(Collectors.toSet());
    private static final Map<String, JvmInfo.Fact> FACTS = Map.of(
            "version",
            JvmInfo.Fact.VERSION,
            "build",
            JvmInfo.Fact.BUILD,
            "cores",
            JvmInfo.Fact.CORES,
            "cpu",
            JvmInfo.Fact.CPU,
            "memory",
            JvmInfo.Fact.MEMORY,
            "container",
            JvmInfo.Fact.CONTAINER_LIMITS);

    private final RecordingWriter writer;
    private final Recording recording;
    private final Map<String, Table> tables = new HashMap<>();
    private @Nullable End end;
    private double lastReading;
    private int damagedLines;

    JournalReader(RecordingWriter writer) {
        this.writer = writer;
        recording = writer.recording();
    }

    Optional<End> end() {
        return Optional.ofNullable(end);
    }

    int damagedLines() {
        return damagedLines;
    }

    @Override
    public void line(char[] text, int from, int to) {
        try {
            if (to > from) {
                read(new String(text, from, to - from).split("\t", -1));
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeException e) {
            damagedLines++;
        }
    }

    private void read(String[] fields) {
        if (!KNOWN_ENTRIES.contains(fields[0])) {
            return; // A later version wrote it.
        }
        WorkloadTimeline workload = recording.workload();
        Results results = recording.results();
        switch (Journal.Entry.valueOf(fields[0])) {
            case JVM -> readFact(fields[1], fields[2]);
            case START -> writer.startAt(number(fields[1]));
            case HOLDS -> data(fields[1]).ifPresent(writer::holds);
            case LACKS -> data(fields[1]).ifPresent(data -> writer.lacks(data, fields[2]));
            case WARNING -> recording.warnings().put(fields[1], fields[1]);
            case FLAG -> recording.jvm().addFlag(new JvmInfo.Flag(fields[1], fields[2], fields[3].equals("ERGONOMIC")));
            case PHASE ->
                workload.begin(
                        fields[5],
                        Boolean.parseBoolean(fields[6]),
                        number(fields[7]),
                        number(fields[8]),
                        reading(fields));
            case CLOCK ->
                writer.setClock(
                        number(fields[1]), number(fields[2]), ZoneOffset.ofTotalSeconds(Integer.parseInt(fields[3])));
            case HOLD -> workload.hold(time(fields[1]), Hold.valueOf(fields[2]), fields[3]);
            case RESUME -> workload.resume(time(fields[1]));
            case STEP -> workload.step(time(fields[1]));
            case SPEED -> workload.setSpeed(time(fields[1]), number(fields[2]));
            case SET -> workload.change(time(fields[1]), fields[2]);
            case OWN_STOP -> recording.ownStops().begin(number(fields[1]), OwnStop.Reason.valueOf(fields[2]));
            case OWN_STOP_END -> recording.ownStops().end(number(fields[1]));
            case END -> {
                workload.endPhase(reading(fields));
                end = new End(Journal.End.valueOf(fields[5]), fields[6]);
            }
            case FIGURE -> results.figure(fields[1], fields[2], number(fields[3]), Unit.valueOf(fields[4]));
            case TABLE -> tables.putIfAbsent(fields[1], table(fields));
            case ROW -> readRow(fields);
            case CHECK -> results.check(new Check(fields[1], Check.Status.valueOf(fields[2]), fields[3]));
        }
    }

    private void readFact(String name, String value) {
        Optional.ofNullable(FACTS.get(name)).ifPresent(fact -> recording.jvm().set(fact, value));
        Arrays.stream(CollectorKind.values())
                .filter(kind -> name.equals("collector") && kind.id().equals(value))
                .forEach(writer::setCollector);
    }

    /** Empty for a kind that only a later version knows. */
    private static Optional<Data> data(String name) {
        return Arrays.stream(Data.values())
                .filter(data -> data.name().equals(name))
                .findFirst();
    }

    private void readRow(String[] fields) {
        Table table = tables.get(fields[1]);
        if (table == null || table.fields().size() != fields.length - 2) {
            throw new IllegalArgumentException("a row that fits no table");
        }
        recording
                .results()
                .row(
                        table,
                        Arrays.stream(fields)
                                .skip(2)
                                .mapToDouble(Double::parseDouble)
                                .toArray());
    }

    private static Table table(String[] fields) {
        Table table = new Table(fields[1], fields[2], fields[3]);
        for (int at = 4; at < fields.length; at += 4) {
            table = table.with(
                    fields[at], fields[at + 1], Unit.valueOf(fields[at + 2]), Table.Role.valueOf(fields[at + 3]));
        }
        return table;
    }

    /** Phases follow each other in time, and nothing follows the end. */
    private WorkloadTimeline.Reading reading(String[] fields) {
        if (end != null || time(fields[1]) < lastReading) {
            throw new IllegalArgumentException("a phase out of order");
        }
        lastReading = time(fields[1]);
        return new WorkloadTimeline.Reading(number(fields[1]), number(fields[2]), number(fields[3]), number(fields[4]));
    }

    private static double time(String field) {
        double time = number(field);
        if (!Double.isFinite(time) || time < 0) {
            throw new IllegalArgumentException("not a time");
        }
        return time;
    }

    private static double number(String field) {
        return Double.parseDouble(field);
    }
}
