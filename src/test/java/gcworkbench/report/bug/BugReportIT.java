package gcworkbench.report.bug;

import static gcworkbench.testing.Zips.contents;
import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.open.OpenedRecording;
import gcworkbench.open.Opener;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.privacy.PrivateItem;
import gcworkbench.report.text.PlainTable;
import gcworkbench.report.text.Summary;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.ZipWriter;
import gcworkbench.testing.MadeUpRun;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import gcworkbench.testing.Zips;
import gcworkbench.workload.Scenario;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
        return Zips.reproduce(zip, Files.createDirectory(folder.resolve("an empty folder")), flags);
    }

    private Path write(LaunchedJvm run, boolean includeProgram) throws IOException {
        Path zip = folder.resolve("report.zip");
        BugReport.write(
                new OpenedRecording.Live(run),
                new ReportOptions(Privacy.DEFAULT, includeProgram, "No full GC", "Three of them"),
                zip);
        return zip;
    }

    @ParameterizedTest
    @CsvSource({
        "klass-interleave -C 4 -n 4 -c 1, pass: Each requested collection",
        "heap-sampling --total 2m --intervals 1024, pass: Sampling every",
        "g1-evacuation --total 64m, pass: There is at least one evacuation"
    })
    void theReproducerRunsAloneInAnEmptyFolder(String options, String printed) throws IOException {
        Path zip = folder.resolve("report.zip");
        BugReport.write(
                new OpenedRecording.Live(Rig.run(options + " '-J-Dquoted=$(touch hacked); it'\\''s'")),
                new ReportOptions(Privacy.WHOLE, false, "", ""),
                zip);
        Map<String, String> contents = contents(Files.readAllBytes(zip));
        assertThat(contents.keySet().stream().filter(name -> !name.contains("/")))
                .containsExactlyInAnyOrder(
                        "report.md",
                        "report.txt",
                        "gc.log",
                        "chart.png",
                        "run.gcrun",
                        "reproducer.jar",
                        "reproduce.sh",
                        "reproduce.cmd");
        assertThat(contents.keySet()).noneMatch(name -> name.matches(".*(Endpoint|jfree|formdev|/ui/).*"));
        assertThat(contents.containsKey("run.gcrun/evacuation.jfr")).isEqualTo(options.startsWith("g1"));

        Shell.Result result = reproduce(zip);
        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(result.out()).contains(printed);
        assertThat(result.err()).doesNotContain("Warning: this was recorded");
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
        assertThat(contents.get("report.md"))
                .contains(
                        "Flags that the JVM chose itself",
                        "-Dtoken=<hidden>",
                        "The reproducer lacks -Dtoken",
                        "OutOfMemoryError");
        assertThat(contents.get("reproduce.sh")).contains("Left out, since its value was private: -Dtoken");
        assertThat(contents.entrySet())
                .filteredOn(entry -> entry.getKey().startsWith("hs_err"))
                .singleElement()
                .satisfies(entry -> assertThat(entry.getValue())
                        .contains("Native frames", "\nHeap:", "S Y S T E M", "\nMemory:", "Command Line: -X")
                        .containsPattern("GC Heap (Usage )?History"));
        // Our own classes are the same for everyone.
        contents.keySet().removeIf(name -> name.endsWith(".class") || name.startsWith("src/"));
        contents.forEach((name, text) -> assertThat(text)
                .as(name)
                .doesNotContain(TOKEN, "Environment Variables:")
                .doesNotContainPattern("\\bilse\\b|" + Pattern.quote(home) + "\\b"));
    }

    @Test
    void theReportOfAWithheldProgramHasItsLogAndCrashReportButNoNames() throws IOException {
        Files.writeString(folder.resolve("Acme.java"), """
                class Acme {
                    public static void main(String[] arguments) {
                        Thread.currentThread().setName("acme-billing");
                        System.out.println(arguments[0]);
                        for (var kept = new java.util.ArrayList<byte[]>(); ; ) kept.add(new byte[100_000]);
                    }
                }
                """);
        LaunchedJvm run = Rig.run(
                "program --gc zgc --heap 64m -J-XX:+CrashOnOutOfMemoryError -J-XX:-CreateCoredumpOnCrash -J-Dkey=acme"
                        + " --folder " + Shell.quoted(folder) + " -- Acme.java acme-token");
        assertThat(Rig.folder(run).resolve("gc.log")).content().contains("acme-billing");
        assertThat(BugReport.hiddenIn(new OpenedRecording.Live(run)).keySet())
                .extracting(PrivateItem::label)
                .contains("The value of -Dkey", "Thread names", "The program's arguments", "Folders");

        Map<String, String> contents = contents(Files.readAllBytes(write(run, false)));
        contents.forEach((name, text) -> assertThat(name + text)
                .as(name)
                .doesNotContainIgnoringCase("acme")
                .doesNotContain(folder.toString(), Rig.folder(run).toString()));
        assertThat(contents.values())
                .anyMatch(text -> text.startsWith("#\n# A fatal error has") && text.contains("\nj  <program>\n"));
        assertThat(contents.get("gc.log").lines().count())
                .isEqualTo(Files.readAllLines(Rig.folder(run).resolve("gc.log")).size());
        assertThat(contents.get("gc.log").lines()).noneMatch(line -> line.contains("<hidden>"));
        assertThat(contents.get("report.txt"))
                .contains(PlainTable.of(Summary.figures(Excerpt.whole(run.recording())))
                        .lines()
                        .skip(1)
                        .collect(Collectors.joining("\n")))
                .contains(Shell.run(Shell.JAVA, "-version").err().strip())
                .containsPattern("CPU +.*logical CPU.*\\nMemory +\\d.*iB\\nContainer limits +\\w")
                .contains("WHAT WAS EXPECTED\n\nNo full GC", "Three of them", "THE LONGEST STOPS")
                .doesNotContain("```", "not checked");
    }

    @Test
    void everySourceCompilesAndTheScriptWarnsOfAnotherJdk() throws IOException {
        RunFolder files = MadeUpRun.write(folder, 3);
        Path zip = folder.resolve("report.zip");
        BugReport.write(Opener.openRecording(files.path()), ReportOptions.DEFAULT, zip);
        Path script = folder.resolve("reproduce.sh");
        Files.writeString(
                script, contents(Files.readAllBytes(zip)).get("reproduce.sh").replace("25.0.3", "25.0.0"));
        ProcessBuilder builder = new ProcessBuilder("sh", script.toString(), "-version");
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        assertThat(Shell.run(builder, "").err()).contains("Warning: this was recorded on JDK 25.0.0");

        List<Scenario> all = Catalogue.descriptions().stream()
                .flatMap(about -> Catalogue.find(about.id()).stream())
                .toList();
        for (boolean withLibraries : List.of(false, true)) {
            Path unpacked = Files.createDirectory(folder.resolve("with libraries " + withLibraries));
            try (OutputStream out = Files.newOutputStream(zip);
                    ZipWriter writer = new ZipWriter(out)) {
                ScenarioFiles.add(
                        writer,
                        all.stream()
                                .filter(scenario -> scenario.libraries().isEmpty() != withLibraries)
                                .collect(Collectors.toSet()));
            }
            ProcessBuilder compile = new ProcessBuilder(
                    "sh",
                    "-c",
                    "\"$0/jar\" xf \"$1\" && \"$0/javac\" -encoding US-ASCII -d classes $2 src/gcworkbench/*/*.java",
                    Path.of(System.getProperty("java.home"), "bin").toString(),
                    zip.toString(),
                    withLibraries ? "-cp reproducer.jar" : "");
            Shell.Result result = Shell.run(compile.directory(unpacked.toFile()), "");
            assertThat(result.exitCode()).as(result.err()).isZero();
            assertThat(unpacked.resolve("classes/gcworkbench/child/Standalone.class"))
                    .exists();
        }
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
        Path zip = write(run, true);
        assertThat(contents(Files.readAllBytes(zip)).get("report.md")).contains("not checked for private data");
        assertThat(reproduce(zip).out()).contains("got customer-42");
    }
}
