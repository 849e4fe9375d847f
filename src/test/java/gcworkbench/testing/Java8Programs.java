package gcworkbench.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.model.setup.Jdk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** The small programs in src/test/resources/java8, which run on every JDK from 8 on. */
public final class Java8Programs {
    /** The workbench starts no JDK 8, and so does not look for one. */
    private static final Path JDK_8 = Path.of(System.getenv().getOrDefault("JAVA8_HOME", "/opt/jdks/8"));

    private static final Path CLASSES = compile();

    private Java8Programs() {}

    private static Path compile() {
        Path classes = Path.of("target", "java8-classes").toAbsolutePath();
        List<String> arguments =
                new ArrayList<>(List.of("--release", "8", "-Xlint:-options", "-d", classes.toString()));
        try (Stream<Path> sources = Files.list(Path.of("src", "test", "resources", "java8"))) {
            Files.createDirectories(classes);
            sources.forEach(source -> arguments.add(source.toString()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        return classes;
    }

    public static Path classes() {
        return CLASSES;
    }

    /** The home of the JDK of that feature release. The test is skipped where there is none. */
    public static Path jdk(int feature) {
        Path home = feature == 8
                ? JDK_8
                : Rig.jdks().stream()
                        .filter(jdk -> jdk.feature() == feature)
                        .map(jdk -> Path.of(jdk.home()))
                        .findAny()
                        .orElse(Path.of("none"));
        assumeTrue(Files.isDirectory(home), "JDK " + feature + " is not here");
        return home;
    }

    /** The words are flags, a class and its arguments, with spaces between them. */
    public static ProcessBuilder command(int feature, Path folder, String words) {
        List<String> command =
                new ArrayList<>(List.of(Jdk.tool(jdk(feature), "java").toString(), "-cp", CLASSES.toString()));
        command.addAll(List.of(words.strip().split(" +")));
        return new ProcessBuilder(command).directory(folder.toFile());
    }

    /** Returns what it printed. The test is skipped if the JDK was built without the collector. */
    public static String run(int feature, Path folder, String words) {
        Shell.Result result = Shell.run(command(feature, folder, words), "");
        assumeTrue(!(result.out() + result.err()).contains("not supported"), "This JDK lacks the collector");
        assertThat(result.exitCode()).as(result.out() + result.err()).isZero();
        return result.out();
    }
}
