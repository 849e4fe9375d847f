package gcworkbench.store.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.run.Annotations;
import gcworkbench.model.run.RunInfo;
import gcworkbench.protocol.Protocol;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.store.format.StoredRun;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A run's own folder, which is written as the run goes. */
public record RunFolder(Path path) implements RunFiles {
    /** Closing any channel to a file drops this process's lock on it, so the lock files of these are left alone. */
    private static final Set<Path> RECORDING_HERE = ConcurrentHashMap.newKeySet();

    private static final Object INFO_LOCK = new Object();
    private static final String INFO_LOCK_FILE = ".run.json.lock";

    /** Marks the run as live, to other workbenches and to its child, until the result is closed or this process dies. */
    public Closeable lock() throws IOException {
        Path real = path.toRealPath();
        RECORDING_HERE.add(real);
        Path file = path.resolve(Protocol.LOCK_FILE);
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        channel.lock();
        return () -> {
            channel.close();
            Files.deleteIfExists(file);
            RECORDING_HERE.remove(real);
        };
    }

    @Override
    public boolean isLive() throws IOException {
        if (RECORDING_HERE.contains(path.toRealPath())) {
            return true;
        }
        synchronized (RECORDING_HERE) {
            try (FileChannel channel = FileChannel.open(path.resolve(Protocol.LOCK_FILE))) {
                return channel.tryLock(0, Long.MAX_VALUE, true) == null;
            } catch (NoSuchFileException e) {
                return false;
            }
        }
    }

    /** Dot-files, such as the secret, are no part of the run. */
    @Override
    public SortedMap<String, Long> list() throws IOException {
        SortedMap<String, Long> sizes = new TreeMap<>();
        Path root = path.toRealPath();
        try (Stream<Path> files = Files.walk(root)) {
            files.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
                    .forEach(file -> sizes.put(
                            root.relativize(file).toString().replace(File.separatorChar, '/'),
                            file.toFile().length()));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        return sizes;
    }

    @Override
    public InputStream open(String name) throws IOException {
        return Files.newInputStream(path.resolve(name));
    }

    /** Annotations that are already stored stay: only {@link #changeAnnotations} changes them. */
    public void writeInfo(RunInfo info) throws IOException {
        replaceInfo(() -> StoredRun.bytes(
                Files.exists(path.resolve(INFO))
                        ? info.with(StoredRun.read(infoText(), path).annotations())
                        : info));
    }

    @Override
    public Annotations changeAnnotations(RunInfo run, UnaryOperator<Annotations> change) throws IOException {
        byte[] written = replaceInfo(() -> {
            requireHolds(run);
            String text = infoText();
            return StoredRun.withAnnotations(
                    text, change.apply(StoredRun.read(text, path).annotations()));
        });
        return StoredRun.read(new String(written, UTF_8), path).annotations();
    }

    private interface NewInfo {
        byte[] bytes() throws IOException;
    }

    /** Every change of run.json goes through here, under one lock that holds between threads and between processes. */
    private byte[] replaceInfo(NewInfo newInfo) throws IOException {
        AtomicFile.checkWritable(path.resolve(INFO));
        synchronized (INFO_LOCK) {
            try (FileChannel channel = FileChannel.open(
                    path.resolve(INFO_LOCK_FILE), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                byte[] bytes = newInfo.bytes();
                AtomicFile.write(path.resolve(INFO), out -> out.write(bytes));
                return bytes;
            }
        }
    }
}
