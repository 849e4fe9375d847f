package gcworkbench.jvm.attach;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** One reading of the counter file that HotSpot keeps for jstat, hsperfdata_USER/PID. Reading costs the JVM nothing. */
public final class Counters {
    /** Stands for a JVM that has no counter file: every value is unknown. */
    public static final Counters NONE = new Counters(Path.of(""), ByteBuffer.allocate(0), Map.of());

    private static final int MAGIC = 0xcafec0c0;
    private static final int BYTE_ORDER_AT = 4;
    private static final int FIRST_ENTRY_AT = 24;
    private static final int ENTRY_COUNT_AT = 28;
    private static final int LARGEST_FILE = 2 << 20;

    /** The operating system and the JVM each tell a start time, and neither is exact. */
    private static final long START_TOLERANCE_MILLIS = 5000;

    /** {@code length} is 0 for a number. */
    private record Entry(int offset, int length) {}

    private final Path file;
    private final ByteBuffer bytes;
    private final Map<String, Entry> entries;

    private Counters(Path file, ByteBuffer bytes, Map<String, Entry> entries) {
        this.file = file;
        this.bytes = bytes;
        this.entries = entries;
    }

    /** {@link #NONE} if the process has no counter file. A file that an earlier process of that pid left does not count. */
    public static Counters of(LocalProcess process) {
        String name = Long.toString(process.innerPid());
        try (DirectoryStream<Path> users = Files.newDirectoryStream(process.tempFolder(), "hsperfdata_*")) {
            for (Path user : users) {
                Counters counters = read(user.resolve(name), Map.of());
                if (counters.exist() && counters.belongTo(process)) {
                    return counters;
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            // The process has ended, or is another user's.
        }
        return NONE;
    }

    private boolean belongTo(LocalProcess process) {
        Optional<String> maps = process.read("maps");
        if (maps.isPresent()) {
            String tail = "/" + file.getName(file.getNameCount() - 2) + "/" + file.getFileName();
            return maps.get().contains(tail + "\n");
        }
        Optional<Instant> started = process.handle().info().startInstant();
        return started.isPresent()
                && number("sun.rt.createVmBeginTime") >= started.get().toEpochMilli() - START_TOLERANCE_MILLIS;
    }

    /** The same counters as they are now, or {@link #NONE} once the file has gone. */
    public Counters again() {
        return exist() ? read(file, entries) : NONE;
    }

    // The file is read and not mapped, since a mapping would crash the workbench if the file were cut short.
    private static Counters read(Path file, Map<String, Entry> known) {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return NONE;
        }
        try (InputStream in = Files.newInputStream(file)) {
            ByteBuffer bytes = ByteBuffer.wrap(in.readNBytes(LARGEST_FILE));
            if (bytes.getInt(0) != MAGIC) {
                return NONE;
            }
            bytes.order(bytes.get(BYTE_ORDER_AT) == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
            return new Counters(file, bytes, bytes.getInt(ENTRY_COUNT_AT) == known.size() ? known : index(bytes));
        } catch (IOException | IndexOutOfBoundsException e) {
            return NONE;
        }
    }

    /** An entry has ints for its length, name offset and vector length, then four bytes of type, then its data offset. */
    private static Map<String, Entry> index(ByteBuffer bytes) {
        Map<String, Entry> entries = new HashMap<>();
        int at = bytes.getInt(FIRST_ENTRY_AT);
        // A JVM that is starting counts an entry before it has written it.
        for (int left = bytes.getInt(ENTRY_COUNT_AT); left > 0 && bytes.getInt(at) > 0; left--) {
            Entry entry = new Entry(at + bytes.getInt(at + 16), bytes.getInt(at + 8));
            entries.put(textAt(bytes, at + bytes.getInt(at + 4), bytes.getInt(at)), entry);
            at += bytes.getInt(at);
        }
        return entries;
    }

    private static String textAt(ByteBuffer bytes, int offset, int longest) {
        int length = 0;
        while (length < longest && offset + length < bytes.limit() && bytes.get(offset + length) != 0) {
            length++;
        }
        return new String(bytes.array(), bytes.arrayOffset() + offset, length, UTF_8);
    }

    public boolean exist() {
        return !entries.isEmpty();
    }

    /** NaN if there is no such counter. */
    public double number(String name) {
        return entry(name, Long.BYTES)
                .map(entry -> (double) bytes.getLong(entry.offset()))
                .orElse(Double.NaN);
    }

    /** For a counter of clock ticks. One that tells a moment is on the GC log's clock. */
    public double seconds(String name) {
        return number(name) / number("sun.os.hrt.frequency");
    }

    public Optional<String> text(String name) {
        return entry(name, 1).map(entry -> textAt(bytes, entry.offset(), entry.length()));
    }

    private Optional<Entry> entry(String name, int size) {
        return Optional.ofNullable(entries.get(name))
                .filter(entry -> entry.offset() >= 0 && entry.offset() <= bytes.limit() - size);
    }

    /** Whether the JVM has finished starting, and is about to run its main class or has done so. */
    public boolean hasStarted() {
        return number("sun.rt.vmInitDoneTime") > 0;
    }

    /** The JVM's options, separated by spaces. They may be private, and must not be stored. */
    public String options() {
        return text("java.rt.vmFlags").orElse("") + " " + text("java.rt.vmArgs").orElse("");
    }
}
