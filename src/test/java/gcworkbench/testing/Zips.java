package gcworkbench.testing;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.setup.Jdk;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Looks into bug reports, and runs their reproducers. */
public final class Zips {
    private Zips() {}

    /** Every entry as Latin-1 text, with archives inside opened too. */
    public static Map<String, String> contents(byte[] zip) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                byte[] bytes = in.readAllBytes();
                String name = entry.getName();
                if (name.endsWith(".gcrun") || name.endsWith(".jar")) {
                    contents(bytes).forEach((inner, text) -> contents.put(name + "/" + inner, text));
                }
                contents.put(
                        name,
                        name.matches(".*\\.(gcrun|jar|png)") ? "" : new String(bytes, StandardCharsets.ISO_8859_1));
            }
        }
        return contents;
    }

    /** Unpacks the report into an empty folder, and runs its script on the test's own JDK. */
    public static Shell.Result reproduce(Path zip, Path empty, String... flags) {
        String home = System.getProperty("java.home");
        ProcessBuilder unzip = new ProcessBuilder(Jdk.tool(Path.of(home), "jar").toString(), "xf", zip.toString());
        assertThat(Shell.run(unzip.directory(empty.toFile()), "").exitCode()).isZero();
        ProcessBuilder script =
                new ProcessBuilder("sh", empty.resolve("reproduce.sh").toString());
        script.command().addAll(List.of(flags));
        script.environment().put("JAVA_HOME", home);
        return Shell.run(script, "");
    }
}
