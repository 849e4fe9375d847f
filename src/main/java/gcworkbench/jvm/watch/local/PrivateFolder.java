package gcworkbench.jvm.watch.local;

import gcworkbench.jvm.SharedFolder;
import gcworkbench.jvm.attach.LocalProcess;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A folder in a watched JVM's temp folder that only its user can read, into which the JVM writes for the workbench. The
 * workbench holds a lock in it, by which others tell a watch in progress from what a killed workbench left.
 */
final class PrivateFolder {
    static final String PREFIX = "gc-workbench-watch-";

    /** The JVM's pid, and a random number. */
    static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,18})-\\d+");

    private static final String LOCK = "lock";
    private static final Duration TIME_TO_LOCK = Duration.ofMinutes(1);

    /** Closing any channel to a file drops this process's lock on it, so the lock files of these are left alone. */
    private static final Set<String> IN_USE_HERE = ConcurrentHashMap.newKeySet();

    private final SharedFolder folder;
    private final FileChannel lock;

    PrivateFolder(LocalProcess process) throws IOException {
        Path path = Files.createTempDirectory(process.tempFolder(), PREFIX + process.innerPid() + "-");
        folder = in(process, nameOf(path));
        IN_USE_HERE.add(nameOf(path));
        // The lock file gets its name once it is locked, so that nobody finds it unlocked.
        Path unnamed = path.resolve("locking");
        lock = FileChannel.open(unnamed, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        lock.lock();
        Files.move(unnamed, path.resolve(LOCK));
        Optional<Integer> user = process.userId();
        if (user.isPresent() && !user.get().equals(Files.getAttribute(path, "unix:uid"))) {
            // Root is watching another user's JVM.
            Files.setAttribute(path.resolve(LOCK), "unix:uid", user.get(), LinkOption.NOFOLLOW_LINKS);
            Files.setAttribute(path, "unix:uid", user.get(), LinkOption.NOFOLLOW_LINKS);
        }
    }

    static SharedFolder in(LocalProcess process, String name) {
        return new SharedFolder(process.tempFolder().resolve(name), new File(process.tempFolderName(), name).getPath());
    }

    private static String nameOf(Path folder) {
        return String.valueOf(folder.getFileName());
    }

    SharedFolder shared() {
        return folder;
    }

    /** Lets go of the folder, and leaves it for the next attach to remove. */
    void abandon() throws IOException {
        lock.close();
        IN_USE_HERE.remove(nameOf(folder.here()));
    }

    void delete() throws IOException {
        abandon();
        delete(folder.here());
    }

    /** Whether no workbench uses a folder of this name any more. That holds too if it has gone. */
    static synchronized boolean isAbandoned(Path folder) {
        if (IN_USE_HERE.contains(nameOf(folder))) {
            return false;
        }
        Path file = folder.resolve(LOCK);
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return folder.toFile().lastModified() < System.currentTimeMillis() - TIME_TO_LOCK.toMillis();
        }
        try (FileChannel channel = FileChannel.open(file, LinkOption.NOFOLLOW_LINKS)) {
            return channel.tryLock(0, Long.MAX_VALUE, true) != null;
        } catch (IOException e) {
            return false;
        }
    }

    /** The abandoned folders of this JVM, and of JVMs beside it that have ended. Any other JVM may still write to its own. */
    static List<Path> leftBehind(LocalProcess process) throws IOException {
        List<Path> left = new ArrayList<>();
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(process.tempFolder(), PREFIX + "*")) {
            for (Path folder : folders) {
                Matcher name = NAME.matcher(nameOf(folder));
                if (name.matches() && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
                    long pid = Long.parseLong(name.group(1));
                    if ((pid == process.innerPid() || !process.seesProcess(pid)) && isAbandoned(folder)) {
                        left.add(folder);
                    }
                }
            }
        }
        return left;
    }

    static void delete(Path folder) throws IOException {
        if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Files.deleteIfExists(file);
            }
            Files.delete(folder);
        } catch (NoSuchFileException e) {
            // Another workbench was quicker.
        }
    }
}
