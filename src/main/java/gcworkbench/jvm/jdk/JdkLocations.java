package gcworkbench.jvm.jdk;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.setup.Jdk;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The places where people keep JDKs. */
public final class JdkLocations {
    private static final List<String> SYSTEM_FOLDERS = List.of(
            "/usr/lib/jvm",
            "/usr/lib64/jvm",
            "/usr/java",
            "/usr/local",
            "/opt",
            "/opt/java",
            "/opt/jdks",
            "/Library/Java/JavaVirtualMachines",
            "/opt/homebrew/opt",
            "/usr/local/opt");
    private static final List<String> HOME_FOLDERS = List.of(
            ".sdkman/candidates/java",
            ".jdks",
            "Library/Java/JavaVirtualMachines",
            ".gradle/jdks",
            ".asdf/installs/java",
            ".local/share/mise/installs/java",
            "scoop/apps");
    private static final List<String> WINDOWS_VENDORS = List.of(
            "Java", "Eclipse Adoptium", "Microsoft", "Zulu", "Amazon Corretto", "BellSoft", "SapMachine/JDK", "RedHat");

    /** Where the JDK is inside a macOS bundle, a package, or one configuration of an OpenJDK build. */
    private static final List<String> INNER_HOMES = List.of(
            "lib/jvm", "", "Contents/Home", "libexec/openjdk.jdk/Contents/Home", "current", "images/jdk", "jdk");

    private JdkLocations() {}

    /** Each home once, this JVM's own first. Nothing is run. */
    public static List<Path> find(Map<String, String> environment, Path userHome) {
        List<Path> candidates = new ArrayList<>(List.of(Path.of(System.getProperty("java.home"))));
        path(environment.getOrDefault("JAVA_HOME", "")).ifPresent(candidates::add);
        for (String bin : environment.getOrDefault("PATH", "").split(File.pathSeparator)) {
            path(bin)
                    .map(Path::getParent)
                    .map(parent -> Jdk.tool(parent, "java"))
                    .ifPresent(candidates::add);
        }
        List<Path> parents = new ArrayList<>();
        SYSTEM_FOLDERS.forEach(folder -> parents.add(Path.of(folder)));
        HOME_FOLDERS.forEach(folder -> parents.add(userHome.resolve(folder)));
        path(environment.getOrDefault("SDKMAN_DIR", ""))
                .ifPresent(sdkman -> parents.add(sdkman.resolve("candidates/java")));
        path(environment.getOrDefault("ProgramFiles", ""))
                .ifPresent(programs -> WINDOWS_VENDORS.forEach(vendor -> parents.add(programs.resolve(vendor))));
        parents.forEach(parent -> candidates.addAll(children(parent)));
        return candidates.stream()
                .flatMap(candidate -> homeIn(candidate).stream())
                .distinct()
                .toList();
    }

    /** The JDK that a person means by a path: its home, its bin folder or java, a bundle, or an OpenJDK checkout. */
    public static Optional<Path> homeIn(Path given) {
        List<Path> places = new ArrayList<>();
        try {
            Path real = given.toRealPath();
            Path folder = Files.isRegularFile(real) ? requireNonNull(real.getParent()) : real;
            places.add(folder.endsWith("bin") ? requireNonNull(folder.getParent()) : folder);
            places.addAll(children(folder.endsWith("build") ? folder : folder.resolve("build")));
            for (Path place : places) {
                for (String inner : INNER_HOMES) {
                    if (isHome(place.resolve(inner))) {
                        return Optional.of(place.resolve(inner).toRealPath());
                    }
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    // The second test leaves out /usr and the like, whose bin/java is only a link or a stub.
    private static boolean isHome(Path folder) {
        return Files.isRegularFile(Jdk.tool(folder, "java"))
                && Stream.of("release", "lib/modules", "modules", "jre", "lib/rt.jar")
                        .anyMatch(part -> Files.exists(folder.resolve(part)))
                && !Files.isSymbolicLink(Jdk.tool(folder, "java"));
    }

    private static Optional<Path> path(String text) {
        try {
            return text.isBlank() ? Optional.empty() : Optional.of(Path.of(text));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static List<Path> children(Path parent) {
        try (Stream<Path> children = Files.list(parent)) {
            return children.filter(Files::isDirectory).sorted().toList();
        } catch (IOException e) {
            return List.of();
        }
    }
}
