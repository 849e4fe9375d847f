package gcworkbench.jvm.digest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.ShellWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigesterTest {
    @TempDir
    Path root;

    private long clock = 1_700_000_000_000L;

    /** A project in which one file differs from the usual. Its jars have new time stamps each time. */
    private Path project(String name, String changed) throws IOException {
        Path folder = root.resolve(name);
        for (String file : List.of("App.class", "out/p/B.class", "Helper.java", "Other.java", "notes.txt")) {
            write(folder.resolve(file), file.equals(changed) ? "new" : "old");
        }
        write(folder.resolve("Main.java"), "class Main { Helper helper; }");
        write(folder.resolve("args"), "# the class path\n-cp out");
        jar(folder.resolve("lib/a.jar"), "A.class", changed.equals("lib/a.jar") ? "new" : "old");
        jar(folder.resolve("app.jar"), "META-INF/MANIFEST.MF", "Class-Path: lib/a.jar\n");
        return folder;
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private void jar(Path file, String name, String text) throws IOException {
        Files.createDirectories(file.getParent());
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
            ZipEntry entry = new ZipEntry(name);
            clock += 60_000;
            entry.setTime(clock);
            out.putNextEntry(entry);
            out.write(text.getBytes(UTF_8));
        }
    }

    private static String digest(String arguments, Path folder) {
        return Digester.ofProgram(new Program(ShellWords.split(arguments), folder.toString()));
    }

    @ParameterizedTest
    @CsvSource({
        "-cp . App, App.class, notes.txt",
        "-cp out p.B, out/p/B.class, App.class",
        "--class-path=out p.B, out/p/B.class, App.class",
        "@args p.B, out/p/B.class, App.class",
        "-cp lib/* A, lib/a.jar, App.class",
        "-p lib -m a/A, lib/a.jar, App.class",
        "-jar app.jar, lib/a.jar, App.class",
        "Main.java, Helper.java, Other.java"
    })
    void aDigestFollowsTheCodeAndNothingElse(String arguments, String code, String other) throws IOException {
        assertThat(digest(arguments, project("first", "")))
                .isNotEmpty()
                .isEqualTo(digest(arguments, project("elsewhere", other)))
                .isNotEqualTo(digest(arguments, project("rebuilt", code)));
    }

    @Test
    void codeThatCannotBeReadHasNoDigest() throws IOException {
        write(root.resolve("broken.jar"), "not a zip");
        assertThat(digest("-jar broken.jar", root)).isEmpty();
        assertThat(digest("-jar missing.jar", root)).isEmpty();
    }

    @Test
    void twoBuildsOfAJdkDifferThoughTheirVersionsDoNot() throws IOException {
        List<Jdk> jdks = List.of(jdk("a", "one"), jdk("copy", "one"), jdk("b", "two"));
        assertThat(Digester.ofJvm(jdks.get(0)))
                .isEqualTo(Digester.ofJvm(jdks.get(1)))
                .isNotEqualTo(Digester.ofJvm(jdks.get(2)));
        assertThat(jdks).extracting(jdk -> jdk.labelAmong(jdks)).doesNotHaveDuplicates();
    }

    private Jdk jdk(String name, String library) throws IOException {
        write(root.resolve(name + "/lib/server/libjvm.so"), library);
        return new Jdk(root.resolve(name).toString(), "OpenJDK", "26-internal", List.of(), List.of());
    }
}
