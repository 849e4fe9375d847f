package gcworkbench.report.bug;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.model.setup.Jdk;
import gcworkbench.open.OpenedRecording;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class BugReportIT {
    private static final String TOKEN = "s3cr3t-T0ken-value";

    @TempDir
    Path folder;

    /** Every entry as Latin-1 text, with archives inside opened too. */
    private static Map<String, String> contents(byte[] zip) throws IOException {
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

    /** Runs and exports as a user of this name, with a token in the environment. */
    private Map<String, String> report(String run, String exportOptions) throws IOException {
        for (String command : List.of(
                "run " + run.replaceFirst(" |$", " --out made.gcrun "),
                "export made.gcrun --to report.zip " + exportOptions)) {
            ProcessBuilder builder =
                    Shell.workbench("-Duser.name=ilse " + command).directory(folder.toFile());
            builder.environment().put("API_TOKEN", TOKEN);
            Shell.run(builder, "");
        }
        return contents(Files.readAllBytes(folder.resolve("report.zip")));
    }

    private Shell.Result reproduce(Path zip, String... flags) throws IOException {
        Path empty = Files.createDirectory(folder.resolve("an empty folder"));
        assertThat(Shell.run(
                                new ProcessBuilder(
                                                Jdk.tool(Path.of(System.getProperty("java.home")), "jar")
                                                        .toString(),
                                                "xf",
                                                zip.toString())
                                        .directory(empty.toFile()),
                                "")
                        .exitCode())
                .isZero();
        ProcessBuilder script =
                new ProcessBuilder("sh", empty.resolve("reproduce.sh").toString());
        script.command().addAll(List.of(flags));
        script.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return Shell.run(script, "");
    }

    private Path write(LaunchedJvm run, boolean includeProgram) throws IOException {
        Path zip = folder.resolve("report.zip");
        BugReport.write(new OpenedRecording.Live(run), includeProgram, zip);
        return zip;
    }

    @ParameterizedTest
    @CsvSource({
        "klass-interleave -C 4 -n 4 -c 1, pass: Each requested collection",
        "heap-sampling --total 2m --intervals 1024, pass: Sampling every",
        "g1-evacuation --total 64m, pass: There is at least one evacuation"
    })
    void theReproducerRunsAloneInAnEmptyFolder(String options, String printed) throws IOException {
        Path zip = write(Rig.run(options + " '-J-Dquoted=$(touch hacked); it'\\''s'"), false);
        Map<String, String> contents = contents(Files.readAllBytes(zip));
        assertThat(contents.keySet().stream().filter(name -> !name.contains("/")))
                .containsExactlyInAnyOrder(
                        "report.md", "chart.png", "run.gcrun", "reproducer.jar", "reproduce.sh", "reproduce.cmd");
        assertThat(contents.keySet()).noneMatch(name -> name.matches(".*(Endpoint|jfree|formdev|/ui/).*"));
        assertThat(contents.containsKey("run.gcrun/evacuation.jfr")).isEqualTo(options.startsWith("g1"));

        Shell.Result result = reproduce(zip);
        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(result.out()).contains(printed);
        assertThat(folder.resolve("an empty folder/hacked")).doesNotExist();
    }

    @Test
    void theReportOfAFullHeapShowsItFullAndItsScriptTakesALargerOne() throws IOException {
        LaunchedJvm run = Rig.run("gc-old --heap 32m --steps 10");
        Path zip = write(run, false);
        List<String> output = run.recording().output().text().lines().toList();
        assertThat(contents(Files.readAllBytes(zip)).get("report.md"))
                .contains(output.get(output.size() - 1))
                .containsPattern("Heap after GC, peak +[23]\\d\\b");
        assertThat(reproduce(zip, "-Xmx256m").out()).contains("pass: Trees stay balanced");
    }

    @Test
    void nothingPrivateIsInTheReportOfACrash() throws IOException {
        String home = System.getProperty("user.home");
        Map<String, String> contents = report(
                "gc-old --heap 32m -J-XX:+CrashOnOutOfMemoryError -J-XX:-CreateCoredumpOnCrash -J-XshowSettings:properties -J-Downer=ilse -J-Dtoken="
                        + TOKEN,
                "");
        assertThat(contents.keySet()).anyMatch(name -> name.contains("hs_err"));
        assertThat(contents.get("report.md")).contains("crashed", "Flags that the JVM chose itself", "is cut after");
        // Our own classes are the same for everyone, and a short host name may well be a word in them.
        contents.keySet().removeIf(name -> name.endsWith(".class"));
        String host = InetAddress.getLocalHost().getHostName();
        contents.forEach((name, text) -> assertThat(text)
                .as(name)
                .doesNotContain(TOKEN, "Environment Variables:")
                .doesNotContainPattern("\\b(ilse|" + Pattern.quote(host) + ")\\b|" + Pattern.quote(home) + "\\b"));
    }

    @Test
    void aFlightRecordingWithTheEnvironmentInItIsLeftOutAndSaidToBe() throws IOException {
        Map<String, String> contents =
                report("g1-evacuation --preset roomy --total 32m -J-XX:StartFlightRecording=filename=own.jfr", "");
        assertThat(contents.get("report.md")).contains("own.jfr is left out");
        contents.forEach((name, text) -> assertThat(text).as(name).doesNotContain(TOKEN));
    }

    @Test
    void aProgramIsInTheReportOnlyIfItsOwnerSaysSo() throws IOException {
        Files.writeString(
                folder.resolve("Confidential.java"),
                "class Confidential { public static void main(String[] a) { System.out.println(\"got \" + a[0]); } }");
        LaunchedJvm run = Rig.run("program --folder " + Shell.quoted(folder) + " -- Confidential.java customer-42");
        contents(Files.readAllBytes(write(run, false)))
                .forEach((name, text) -> assertThat(name + text).doesNotContain("Confidential", "customer-42"));
        assertThat(reproduce(write(run, true)).out()).contains("got customer-42");
    }
}
