package gcworkbench.store;

import static java.util.Objects.requireNonNull;

import gcworkbench.store.format.Json;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;

/** The folder in which the workbench keeps runs, experiments, settings and the child's jars. */
public record Home(Path folder) {
    public static final String VARIABLE = "GC_WORKBENCH_HOME";

    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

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

    /** A new, empty folder named after this moment, which no other workbench can have taken. */
    public static Path newFolder(Path parent, String subject) throws IOException {
        Files.createDirectories(parent);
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

    public void saveSetting(String name, Object value) throws IOException {
        Files.createDirectories(requireNonNull(settingFile(name).getParent()));
        Json.write(settingFile(name), value);
    }

    private Path settingFile(String name) {
        return folder.resolve("settings").resolve(name + ".json");
    }
}
