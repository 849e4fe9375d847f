package gcworkbench.store.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Who may read and write a file. On Windows a file inherits that from its folder, and the user's own are private. */
public final class Permissions {
    private Permissions() {}

    static boolean arePosix(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** The system would let root write to a read-only file, but its owner has still asked that nobody does. */
    static boolean isReadOnly(Path file) throws IOException {
        return !Files.isWritable(file)
                || (arePosix(file)
                        && !PosixFilePermissions.toString(Files.getPosixFilePermissions(file))
                                .contains("w"));
    }

    /** Takes away all rights of the group and of others. */
    public static void restrictToOwner(Path folder) throws IOException {
        if (arePosix(folder)) {
            Set<PosixFilePermission> rights = Files.getPosixFilePermissions(folder);
            if (rights.retainAll(PosixFilePermissions.fromString("rwx------"))) {
                Files.setPosixFilePermissions(folder, rights);
            }
        }
    }
}
