package gcworkbench.open;

import gcworkbench.model.Recording;
import gcworkbench.read.gclog.LogFiles;
import gcworkbench.read.input.Progress;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.run.RunArchive;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.RunReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A recording, and where it came from: a run's files, or GC logs.
 *
 * @param files null for a GC log
 * @param log null for a run
 */
public record OpenedRun(
        Recording recording,
        @Nullable RunFiles files,
        @Nullable LogFiles log) {
    private static final long FOLLOW_MILLIS = 250;
    /** Whether it is a run's folder or archive, as opposed to what may be a GC log. */
    public static boolean isRun(Path path) throws IOException {
        return Files.isDirectory(path)
                ? Files.exists(path.resolve(RunFiles.INFO))
                : path.toString().endsWith(RunArchive.EXTENSION)
                        || (Files.isRegularFile(path) && RunArchive.isZip(path));
    }

    /** One run, or the files of one log. Nothing in them is ever run. */
    public static OpenedRun open(List<Path> paths, Progress progress, boolean toFollow) throws IOException {
        for (Path path : paths) {
            if (isRun(path)) {
                if (paths.size() > 1) {
                    throw new UnreadableFileException(
                            path, "is a saved run. Only the rotated files of one GC log are read together.");
                }
                RunFiles files = Files.isDirectory(path) ? new RunFolder(path) : archive(path);
                return new OpenedRun(RunReader.read(files, progress), files, null);
            }
        }
        LogFiles log = new LogFiles(paths);
        try {
            log.read(progress, toFollow);
        } catch (IOException | CancellationException e) {
            log.close();
            throw e;
        }
        if (!toFollow) {
            log.close();
        }
        return new OpenedRun(log.recording(), null, log);
    }

    public static OpenedRun open(Path path) throws IOException {
        return open(List.of(path), Progress.NONE, false);
    }

    private static RunArchive archive(Path path) throws IOException {
        if (!RunArchive.isZip(path)) {
            throw new UnreadableFileException(
                    path,
                    Files.size(path) == 0
                            ? "is empty."
                            : "is not a saved run: a .gcrun file is a zip, and this is not.");
        }
        return new RunArchive(path);
    }

    /** Sorts files into what opens together: gc.log goes with gc.log.0 and gc.log.1.gz. */
    public static Collection<List<Path>> groups(List<Path> paths) {
        return paths.stream()
                .collect(Collectors.groupingBy(
                        path -> path.toString().replaceFirst("(\\.\\d+)?(\\.current)?(\\.gz)?$", ""),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
    }

    /** Writes the recording's annotations to the run's files. A log has nowhere to keep them. */
    public void saveAnnotations() throws IOException {
        if (files != null) {
            // A live run's thread writes its ending to the same file.
            synchronized (recording) {
                files.writeInfo(recording.run().orElseThrow());
            }
        }
    }

    public void saveAs(Path target) throws IOException {
        if (files == null) {
            throw new IOException("Only a run can be saved as a .gcrun file. A GC log is opened as it is.");
        }
        RunArchive.save(files, recording.run().orElseThrow(), target);
    }

    /** The run's folder or archive, or the log's newest file. */
    public Optional<Path> location() {
        return Optional.ofNullable(files)
                .map(RunFiles::path)
                .or(() -> Optional.ofNullable(log).map(LogFiles::last))
                .map(path -> path.toAbsolutePath().normalize());
    }

    /** Reads on in a log, which was opened to be followed, until {@link #stopFollowing}. */
    public void startFollowing() {
        if (log != null) {
            Thread thread = new Thread(() -> log.follow(FOLLOW_MILLIS), "Follow a log");
            thread.setDaemon(true);
            thread.start();
        }
    }

    public void stopFollowing() {
        if (log != null) {
            log.stopFollowing();
        }
    }
}
