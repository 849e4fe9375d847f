package gcworkbench.store.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file so that it is either complete or as it was before. A file that is replaced keeps its permissions. */
public final class AtomicFile {
    /** Writes the content. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Looks at the new file before it takes the target's place, and throws if it must not. */
    public interface Approval {
        void approve(Path written) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path target, Content content) throws IOException {
        write(target, content, written -> {});
    }

    public static void write(Path target, Content content, Approval approval) throws IOException {
        checkWritable(target);
        Path file = Files.exists(target) ? target.toRealPath() : target.toAbsolutePath();
        Path part = file.resolveSibling(
                "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
        try {
            try (OutputStream out =
                    new BufferedOutputStream(Files.newOutputStream(part, StandardOpenOption.CREATE_NEW))) {
                if (Files.exists(file) && Permissions.arePosix(file)) {
                    Files.setPosixFilePermissions(part, Files.getPosixFilePermissions(file));
                }
                content.writeTo(out);
            }
            approval.approve(part);
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    /** The file's extension, in lower case and without the dot. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }

    /** Throws what {@link #write} would, so that a caller can find out before the work is done. */
    public static void checkWritable(Path target) throws IOException {
        Path folder = target.toAbsolutePath().getParent();
        if (folder == null || (Files.exists(target) && !Files.isRegularFile(target))) {
            throw new IOException(target + " is not a file. Give a file's name.");
        } else if (!Files.isDirectory(folder)) {
            throw new IOException("The folder " + folder + " does not exist.");
        } else if (!Files.isWritable(folder)) {
            throw new IOException("The folder " + folder + " cannot be written to.");
        } else if (Files.exists(target) && Permissions.isReadOnly(target)) {
            throw new IOException(target + " is read-only.");
        }
    }
}
