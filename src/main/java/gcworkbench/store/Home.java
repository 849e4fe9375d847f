package gcworkbench.store;

import static java.util.Objects.requireNonNull;

import gcworkbench.store.files.Permissions;
import gcworkbench.store.format.Json;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The folder in which the workbench keeps runs, experiments, settings and the child's jars. */
public record Home(Path folder) {
    public static final String VARIABLE = "GC_WORKBENCH_HOME";

    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

    private static final Set<String> SUB_FOLDERS = Set.of("runs", "experiments", "settings", "lib");

    public static Home standard() {
        String chosen = System.getenv(VARIABLE);
        Path folder = chosen == null || chosen.isBlank()
                ? Path.of(System.getProperty("user.home"), ".gc-workbench")
                : Path.of(chosen);
        return new Home(folder.toAbsolutePath().normalize());
    }

    public Path runs() {
        return folder.resolve("runs");
    }

    public Path experiments() {
        return folder.resolve("experiments");
    }

    /**
     * Creates a folder of the home, if need be, and keeps other users out of both: runs hold arguments and output. A home
     * that also holds things that are not ours, as /tmp would, is left as it is.
     */
    public static void createPrivate(Path folder) throws IOException {
        Path home = Files.createDirectories(folder).toAbsolutePath().getParent();
        if (home != null && SUB_FOLDERS.contains(String.valueOf(folder.getFileName()))) {
            try (Stream<Path> entries = Files.list(home)) {
                Permissions.restrictToOwner(folder);
                if (entries.map(entry -> String.valueOf(entry.getFileName()))
                        .allMatch(name -> SUB_FOLDERS.contains(name) || name.startsWith("errors."))) {
                    Permissions.restrictToOwner(home);
                }
            } catch (FileSystemException e) {
                // The folder is someone else's, or on a drive without permissions. Its owner decides who may read it.
            }
        }
    }

    /** A new, empty folder named after this moment, which no other workbench can have taken. */
    public static Path newFolder(Path parent, String subject) throws IOException {
        createPrivate(parent);
        String name = STAMP.format(ZonedDateTime.now(ZoneId.systemDefault())) + "-" + subject;
        for (int attempt = 1; ; attempt++) {
            try {
                return Files.createDirectory(parent.resolve(attempt == 1 ? name : name + "-" + attempt));
            } catch (FileAlreadyExistsException e) {
                // Try the next number.
            }
        }
    }

    /** What was last saved under this name, if it can be read. Settings are never worth failing for. */
    public <T> Optional<T> loadSetting(String name, Class<T> type) {
        try {
            return Optional.of(Json.read(Files.readString(settingFile(name)), settingFile(name), type));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    public void saveSetting(String name, Record value) throws IOException {
        createPrivate(requireNonNull(settingFile(name).getParent()));
        Json.write(settingFile(name), value);
    }

    private Path settingFile(String name) {
        return folder.resolve("settings").resolve(name + ".json");
    }
}
