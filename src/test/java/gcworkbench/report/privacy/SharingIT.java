package gcworkbench.report.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.store.Home;
import gcworkbench.store.run.RunFiles;
import gcworkbench.testing.Shell;
import gcworkbench.testing.Zips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Follows a password, a token and a folder through every way out of the command line. */
@DisabledOnOs(OS.WINDOWS)
class SharingIT {
    @TempDir
    static Path folder;

    private static Shell.Result run(String arguments) {
        ProcessBuilder builder = Shell.workbench(arguments).directory(folder.toFile());
        builder.environment().put(Home.VARIABLE, folder.resolve("home").toString());
        // Values that stand in logs and in run.json for other reasons.
        builder.environment().putAll(Map.of("USER", "gc", "BUILD_STATUS", "FINISHED"));
        return Shell.run(builder, "");
    }

    private static String export(String source, String file, String options) throws IOException {
        Shell.Result result = run("export " + source + " --to " + file + " " + options);
        assertThat(result.exitCode()).as(result.err()).isZero();
        byte[] bytes = Files.readAllBytes(folder.resolve(file));
        return file.endsWith(".zip") ? Zips.contents(bytes).toString() : new String(bytes, UTF_8);
    }

    private static String experiment;

    @BeforeAll
    static void compareTwoPasswords() throws IOException {
        Path source = Files.writeString(
                Files.createDirectory(folder.resolve("acme-folder")).resolve("Billing.java"), """
                public class Billing {
                    public static void main(String[] arguments) {
                        System.gc();
                        System.out.println("got " + arguments[0] + " " + System.getProperty("db.password"));
                    }
                }
                """);
        Shell.Result compared =
                run("compare program --repeat 1 --vary 'flags=-Ddb.password=acme-one;-Ddb.password=acme-two' -- "
                        + Shell.quoted(source) + " acme-token");
        assertThat(compared.out()).as(compared.err()).contains("acme-one", "acme-two");
        try (Stream<Path> made = Files.list(folder.resolve("home/experiments"))) {
            experiment = Shell.quoted(made.findFirst().orElseThrow());
        }
    }

    private static String oneRun() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("home/experiments"))) {
            return Shell.quoted(files.filter(file -> file.endsWith(RunFiles.INFO))
                    .findFirst()
                    .orElseThrow()
                    .getParent());
        }
    }

    @Test
    void aRunIsSharedWithoutItsPrivateValues() throws IOException {
        assertThat(List.of(run("show " + oneRun()).out(), export(oneRun(), "run.svg", "")))
                .allSatisfy(text -> assertThat(text)
                        .contains("-Ddb.password=", "Billing.java")
                        .doesNotContain("acme"));
        assertThat(List.of(
                        run("show --include-private " + oneRun()).out(),
                        run("show --json " + oneRun()).out(),
                        export(oneRun(), "run.svg", "--include-private")))
                .allSatisfy(text -> assertThat(text).contains("-Ddb.password=acme-", "acme-token"));
    }

    @Test
    void variantsThatDifferInAHiddenValueAreToldApart() throws IOException {
        assertThat(List.of(
                        run("show " + experiment).out(),
                        export(experiment, "table.md", ""),
                        export(experiment, "table.csv", ""),
                        export(experiment, "chart.svg", "")))
                .allSatisfy(text ->
                        assertThat(text).contains("hidden-1", "hidden-2").doesNotContain("acme"));
        assertThat(export(experiment, "table.csv", "--include-private")).contains("acme-one", "acme-two");
    }

    @Test
    void theReportOfAComparisonRunsBothSides() throws IOException {
        assertThat(export(experiment, "report.zip", ""))
                .contains("1-gc.log=", "2-gc.log=", "2-run.gcrun/run.json=", "hidden-2", "There is no reproducer")
                .doesNotContain("acme", "Billing", folder.toString());
        assertThat(export(experiment, "report.zip", "--include-program"))
                .contains("The reproducer lacks -Ddb.password=<hidden-2>")
                .doesNotContain(folder.toString());

        export(experiment, "report.zip", "--include-program --include-private");
        Shell.Result result =
                Zips.reproduce(folder.resolve("report.zip"), Files.createDirectory(folder.resolve("unzipped")));
        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(result.out())
                .containsSubsequence(
                        "== 1: ",
                        "got acme-token acme-one",
                        "Pauses: ",
                        "== 2: ",
                        "got acme-token acme-two",
                        "Pauses: ")
                .doesNotContain("Pauses: 0");
    }

    @Test
    void noCommandWritesOverItsInput() throws IOException {
        String log = "[0.1s][info][gc] GC(0) Pause Young (Allocation Failure) 9M->1M(20M) 2.000ms\n";
        Path input = Files.writeString(folder.resolve("in.csv"), log);
        Files.writeString(folder.resolve("x.log"), log);
        for (String command : List.of(
                "compare in.csv x.log --to ./in.csv",
                "compare --to=in.csv x.log in.csv",
                "export " + oneRun() + " --to " + oneRun() + "/samples.csv")) {
            Shell.Result result = run(command);
            assertThat(result.exitCode()).as(command).isEqualTo(2);
            assertThat(result.err()).contains(" read");
        }
        assertThat(input).hasContent(log);
    }
}
