package gcworkbench.jvm.allocation;

import static java.util.Objects.requireNonNull;

import gcworkbench.jvm.SharedFolder;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;

/**
 * All that the workbench asks of the Flight Recorder, as flags or as commands, and the files that this takes.
 *
 * @param folder where the JVM finds its settings and leaves its files. The recording is named after it.
 * @param watched whether the JVM is somebody else's
 * @param configurable whether the recorder's own options may be set, which lasts as long as the JVM
 */
record RecordingSettings(SharedFolder folder, boolean watched, boolean configurable) {
    /** After this, a watched JVM ends the recording by itself, even if the workbench has been killed. */
    static final Duration WATCHED_DURATION = Duration.ofHours(1);

    static final int WATCHED_MEGABYTES = 100;

    private static final int LAUNCHED_MEGABYTES = 500;

    /** The JVM's default of 64 cuts the stacks of over a third of what javac allocates. */
    private static final int STACK_DEPTH = 256;

    private static final String SETTINGS = "allocations.jfc";
    private static final String DUMP = "allocations.jfr";
    private static final String REPOSITORY = "repository";

    void writeSettings() throws IOException {
        try (InputStream in = requireNonNull(RecordingSettings.class.getResourceAsStream(SETTINGS))) {
            Files.copy(in, folder.here().resolve(SETTINGS), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** For a JVM that records from its start. */
    List<String> flags(int jdkFeature) {
        List<String> flags = new ArrayList<>();
        if (configurable) {
            flags.add("-XX:FlightRecorderOptions=stackdepth=" + STACK_DEPTH + ",repository=" + quoted(REPOSITORY));
        }
        flags.add("-XX:StartFlightRecording=" + String.join(",", options()));
        if (jdkFeature >= 17) {
            flags.add("-Xlog:jfr+startup=off"); // It would go to the program's output.
        }
        // Windows would strip quotes that are not escaped.
        return flags.stream()
                .map(flag -> File.separatorChar == '\\' ? flag.replace("\"", "\\\"") : flag)
                .toList();
    }

    /** It must come before any other command to the recorder. */
    Optional<String> configureCommand() {
        return configurable
                ? Optional.of("JFR.configure stackdepth=" + STACK_DEPTH + " repositorypath=" + quoted(REPOSITORY))
                : Optional.empty();
    }

    String startCommand() {
        return "JFR.start " + String.join(" ", options());
    }

    String stopCommand() {
        return "JFR.stop name=" + folder.here().getFileName();
    }

    private List<String> options() {
        List<String> options = new ArrayList<>(List.of(
                "name=" + folder.here().getFileName(),
                "settings=" + quoted(SETTINGS),
                "filename=" + quoted(DUMP),
                "dumponexit=true",
                "maxsize=" + (watched ? WATCHED_MEGABYTES : LAUNCHED_MEGABYTES) + "m"));
        if (watched) {
            options.add("duration=" + WATCHED_DURATION.toSeconds() + "s");
        }
        return options;
    }

    private String quoted(String fileName) {
        return '"' + folder.pathInJvm(fileName) + '"';
    }

    /** What the JVM writes when the recording stops, or when it exits in order. */
    Path dump() {
        return folder.here().resolve(DUMP);
    }

    /** Where a configurable JVM makes its repository. */
    Path repositories() {
        return folder.here().resolve(REPOSITORY);
    }

    /** A path that the JVM has named, as the workbench reaches it. The two differ for a JVM in a container. */
    Path here(String pathInJvm) {
        String here = folder.here().toAbsolutePath().toString();
        return Path.of(
                here.substring(0, Math.max(0, here.length() - folder.inJvm().length())) + pathInJvm);
    }

    /** The folder of a watched JVM is not the recording's own. */
    void deleteFiles() throws IOException {
        if (!watched) {
            PathUtils.deleteDirectory(folder.here());
        }
    }
}
