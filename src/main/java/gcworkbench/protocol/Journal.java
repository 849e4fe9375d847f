package gcworkbench.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.workload.Check;
import gcworkbench.workload.Report;
import gcworkbench.workload.Table;
import gcworkbench.workload.Unit;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Writes what happens in a run besides samples and collections, one line of tab-separated fields at a time. The child
 * writes it to the run's folder, so that it survives a heap too full for JMX; the host adds the evaluation.
 */
public final class Journal implements Report, Closeable {
    /** The first field of a line, and the fields that follow it. Times are the JVM's uptime in seconds. */
    public enum Entry {
        /** Name, value. */
        JVM,
        /** Name, value, origin. */
        FLAG,
        /** Time, CPU seconds, work so far, the last phase's longest gap; then name, whether measured, and the phase's work or seconds, where set. */
        PHASE,
        /** Time, {@link Hold}, message. */
        HOLD,
        /** Time. */
        RESUME,
        /** Time at which Next GC was asked for. */
        STEP,
        /** Time, units of work per second. */
        SPEED,
        /** Time, {@code name=value}. */
        SET,
        /** Time at which the workbench asked for something that can stop the JVM, and what it was. */
        OWN_STOP,
        /** Time at which that was done. */
        OWN_STOP_END,
        /** Time from which a JVM on this machine was watched. */
        START,
        /** A kind of data that a watched JVM would tell of. */
        HOLDS,
        /** A kind of data, and why a watched JVM may not tell of it. */
        LACKS,
        /** A sentence on how far the recording can be relied on. */
        WARNING,
        /** The same four, then {@link End} and a message. */
        END,
        /** Key, label, value, unit. */
        FIGURE,
        /** Key, title, row name; then key, label, unit and role of each column. */
        TABLE,
        /** The table's key, then its values. */
        ROW,
        /** Name, status, detail. */
        CHECK,
        /** Time, the wall clock's seconds since 1970 at that time, and its zone's seconds east of UTC. */
        CLOCK
    }

    /** How the workload ended, as the child saw it. */
    public enum End {
        FINISHED,
        STOPPED,
        OUT_OF_MEMORY,
        FAILED
    }

    // Not a channel, which an interrupt would close.
    private final FileOutputStream out;
    private final Set<String> declaredTables = new HashSet<>();

    public Journal(Path folder) throws IOException {
        out = new FileOutputStream(folder.resolve(Protocol.JOURNAL_FILE).toFile(), true);
    }

    public synchronized void write(Entry entry, Object... fields) {
        StringBuilder line = new StringBuilder(entry.name());
        for (Object field : fields) {
            line.append('\t')
                    .append(field.toString()
                            .replace('\t', ' ')
                            .replace('\n', ' ')
                            .replace('\r', ' '));
        }
        try {
            out.write(line.append('\n').toString().getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void figure(String key, String label, double value, Unit unit) {
        write(Entry.FIGURE, key, label, value, unit);
    }

    @Override
    public synchronized void row(Table table, double... values) {
        if (declaredTables.add(table.key())) {
            List<Object> shape = new ArrayList<>(List.of(table.key(), table.title(), table.rowName()));
            for (Table.Field field : table.fields()) {
                Collections.addAll(shape, field.key(), field.label(), field.unit(), field.role());
            }
            write(Entry.TABLE, shape.toArray());
        }
        List<Object> row = new ArrayList<>(List.of(table.key()));
        for (double value : values) {
            row.add(value);
        }
        write(Entry.ROW, row.toArray());
    }

    @Override
    public void check(Check check) {
        write(Entry.CHECK, check.name(), check.status(), check.detail());
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
