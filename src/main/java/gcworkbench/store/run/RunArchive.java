package gcworkbench.store.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.run.Annotations;
import gcworkbench.model.run.OutputTail;
import gcworkbench.model.run.RunInfo;
import gcworkbench.protocol.Protocol;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.store.format.StoredRun;
import gcworkbench.workload.Unit;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A .gcrun file: a zip of a run's folder. It may come from anyone, so it is checked first and never unpacked. */
public record RunArchive(Path path) implements RunFiles {
    public static final String EXTENSION = ".gcrun";

    private static final int MAX_ENTRIES = 10_000;
    private static final long MAX_BYTES = 4L << 30;
    private static final long MAX_INFO_BYTES = 8L << 20;
    private static final long MAX_JOURNAL_BYTES = 256L << 20;

    /** Logs and samples shrink some twentyfold. Only a child's own output can be as repetitive as this. */
    private static final int MAX_SHRINKAGE = 200;

    private static final long SHRINKAGE_MATTERS_FROM = 16L << 20;

    private static final byte[] HEAP_DUMP_START = "JAVA PROFILE ".getBytes(UTF_8);
    private static final Object CHANGE_LOCK = new Object();

    public static boolean isZip(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.read() == 'P' && in.read() == 'K' && in.read() < ' ';
        }
    }

    /** Saves a run with this description, which may be newer than the one among its files. Heap dumps stay behind. */
    public static void save(RunFiles files, RunInfo info, Path target) throws IOException {
        files.requireHolds(info);
        SortedMap<String, Long> sizes = files.list();
        for (String name : List.copyOf(sizes.keySet())) {
            if (isHeapDump(files, name)) {
                sizes.remove(name);
            }
        }
        if (sizes.values().stream().mapToLong(Long::longValue).sum() > MAX_BYTES || sizes.size() > MAX_ENTRIES) {
            throw tooLarge(files);
        }
        AtomicFile.write(target, copy(files, sizes.keySet(), StoredRun.bytes(info.asCopied())), written -> {
            files.requireHolds(info);
            requireOpens(written, files);
        });
    }

    /** A dump holds all of a program's data, and -XX:HeapDumpPath can give it any name. */
    private static boolean isHeapDump(RunFiles files, String name) throws IOException {
        try (InputStream in = files.open(name)) {
            return name.contains(".hprof")
                    || name.startsWith("dumps/")
                    || Arrays.equals(in.readNBytes(HEAP_DUMP_START.length), HEAP_DUMP_START);
        }
    }

    private static AtomicFile.Content copy(RunFiles files, Set<String> names, byte[] info) {
        return out -> {
            try (ZipWriter zip = new ZipWriter(out)) {
                zip.add(INFO, info);
                for (String name : names) {
                    if (!name.equals(INFO)) {
                        zip.copy(name, files);
                    }
                }
            }
        };
    }

    /** Nothing is saved that would then be refused. */
    private static void requireOpens(Path written, RunFiles source) throws IOException {
        try {
            new RunArchive(written).list();
        } catch (UnreadableFileException e) {
            throw tooLarge(source);
        }
    }

    private static IOException tooLarge(RunFiles files) {
        return new IOException("The run is past the limits of a .gcrun file, which holds "
                + Unit.BYTES.format((double) MAX_BYTES) + " in all. It stays in " + files.path());
    }

    @Override
    public SortedMap<String, Long> list() throws IOException {
        SortedMap<String, Long> sizes = new TreeMap<>();
        try (ZipFile zip = openZip()) {
            if (zip.size() > MAX_ENTRIES) {
                throw new UnreadableFileException(
                        path, "has more than " + Unit.number(MAX_ENTRIES) + " entries, which no run has.");
            }
            long total = 0;
            for (ZipEntry entry : Collections.list(zip.entries())) {
                total += Math.min(entry.getSize(), MAX_BYTES + 1);
                check(entry, total);
                if (!entry.isDirectory()) {
                    sizes.put(entry.getName(), entry.getSize());
                }
            }
        }
        if (!sizes.containsKey(INFO)) {
            throw new UnreadableFileException(
                    path,
                    sizes.containsKey("run" + EXTENSION)
                            ? "is a bug report. Unzip it, and open the run.gcrun inside."
                            : "is a zip file, but not a saved run: it has no " + INFO + ".");
        }
        return sizes;
    }

    private void check(ZipEntry entry, long total) throws UnreadableFileException {
        String name = entry.getName();
        if (name.matches("(?s)([/\\\\]|[A-Za-z]:).*")
                || List.of(name.split("[/\\\\]")).contains("..")) {
            throw new UnreadableFileException(path, "has an entry that would leave its folder, and is not opened.");
        }
        long limit = switch (name) {
            case INFO -> MAX_INFO_BYTES;
            case Protocol.JOURNAL_FILE -> MAX_JOURNAL_BYTES;
            case OUTPUT -> OutputFile.MAX_BYTES + 2L * OutputTail.KEPT_BYTES;
            default -> MAX_BYTES;
        };
        boolean bomb = Set.of(GC_LOG, SAMPLES, Protocol.JOURNAL_FILE).contains(name)
                && entry.getSize() > Math.max(SHRINKAGE_MATTERS_FROM, entry.getCompressedSize() * MAX_SHRINKAGE);
        if (entry.getSize() < 0 || entry.getSize() > limit || total > MAX_BYTES || bomb) {
            throw new UnreadableFileException(
                    path,
                    "is too large to be a run: it would unpack to " + Unit.BYTES.format((double) total) + " or more.");
        }
    }

    private ZipFile openZip() throws IOException {
        try {
            return new ZipFile(path.toFile());
        } catch (ZipException | EOFException e) {
            throw damaged();
        }
    }

    private UnreadableFileException damaged() {
        return new UnreadableFileException(path, "is cut short or damaged. Ask for another copy.");
    }

    @Override
    public InputStream open(String name) throws IOException {
        ZipFile zip = openZip();
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            zip.close();
            throw new NoSuchFileException(name);
        }
        return new Verified(zip, entry);
    }

    /** A lock file would litter the user's folder. So if another process gets in between, the change is made anew. */
    @Override
    public Annotations changeAnnotations(RunInfo run, UnaryOperator<Annotations> change) throws IOException {
        synchronized (CHANGE_LOCK) {
            while (true) {
                String text = infoText();
                requireHolds(run);
                Annotations changed = change.apply(StoredRun.read(text, path).annotations());
                try {
                    AtomicFile.write(
                            path, copy(this, list().keySet(), StoredRun.withAnnotations(text, changed)), written -> {
                                requireOpens(written, this);
                                if (!infoText().equals(text)) {
                                    throw new ConcurrentModificationException();
                                }
                            });
                    return changed;
                } catch (ConcurrentModificationException e) {
                    // The file is read again.
                }
            }
        }
    }

    @Override
    public boolean isLive() {
        return false;
    }

    /** Holds an entry to its declared size and checksum, which {@link ZipFile} does not. */
    private final class Verified extends CheckedInputStream {
        private final ZipFile zip;
        private final ZipEntry entry;
        private long count;

        Verified(ZipFile zip, ZipEntry entry) throws IOException {
            super(zip.getInputStream(entry), new CRC32());
            this.zip = zip;
            this.entry = entry;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int read;
            try {
                read = super.read(buffer, offset, length);
            } catch (ZipException | EOFException e) {
                throw damaged();
            }
            count += Math.max(read, 0);
            if (count > entry.getSize() || (read < 0 && getChecksum().getValue() != entry.getCrc())) {
                throw damaged();
            }
            return read;
        }

        @Override
        public void close() throws IOException {
            zip.close();
        }
    }
}
