package gcworkbench.read.unpack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** Temporary files that only this user can read. They go when the workbench ends, at the latest. */
public final class TempFolder {
    private static final class Cleaning {
        static final Cleaner CLEANER = Cleaner.create();
    }

    private static final int LONGEST_NAME = 60;

    private final Deque<File> made = new ArrayDeque<>();

    /** Saves text that was pasted, so that it can be opened like any file. */
    public static Path save(String text) throws IOException {
        return Files.write(new TempFolder().newFile("Pasted text"), text.getBytes(UTF_8));
    }

    /** Only the last part of the name is used, and only its harmless characters: it may come from an archive. */
    synchronized Path newFile(String name) throws IOException {
        String last = name.replaceFirst("(?s)^.*[/\\\\]", "").replaceAll("[^\\w .,+=@()-]|^\\.+$|^$", "_");
        Path folder = Files.createTempDirectory("gc-workbench");
        Path file = folder.resolve(last.substring(Math.max(0, last.length() - LONGEST_NAME)));
        for (Path path : new Path[] {folder, file}) {
            path.toFile().deleteOnExit();
            made.push(path.toFile());
        }
        return file;
    }

    /** Deletes the files once nothing refers to the object any more. */
    public synchronized void keepFor(Object user) {
        if (!made.isEmpty()) {
            Cleaning.CLEANER.register(user, this::delete);
        }
    }

    public synchronized void delete() {
        // A file that is still open on Windows stays until the workbench ends.
        made.removeIf(File::delete);
    }
}
