package gcworkbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import gcworkbench.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Two builds of a program, compared and gated from the command line. */
class CompareIT {
    private static final String APP = """
            public class App {
                static Object last;

                public static void main(String[] arguments) throws Exception {
                    for (int count = 0; count < 300_000; count++) {
                        last = new byte[1000];
                        %s
                    }
                    Thread.sleep(arguments.length > 0 ? 600_000 : 0);
                }
            }
            """;
    private static final String REGRESSION = "if (count % 30_000 == 0) System.gc();";

    @TempDir
    Path folder;

    private void build(String jar, String statement) throws IOException {
        Path source = Files.writeString(folder.resolve("App.java"), APP.formatted(statement));
        ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, source.toString());
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "cfe",
                        folder.resolve(jar).toString(),
                        "App",
                        "-C",
                        folder.toString(),
                        "App.class");
    }

    private Shell.Result workbench(String arguments) {
        return Shell.run(Shell.workbench(arguments).directory(folder.toFile()), "");
    }

    private static JsonObject variant(Shell.Result result, int index) {
        return result.json().getAsJsonArray("variants").get(index).getAsJsonObject();
    }

    @Test
    void aRebuiltJarIsAnotherSetUpAndAGateFailsOnIt() throws IOException {
        String run =
                "run program --gc serial --heap 64m --fail-if fullCollections>0 --json --out %s.gcrun -- -jar app.jar";
        build("app.jar", "");
        assertThat(workbench(run.formatted("a")).exitCode()).isZero();
        assertThat(workbench(run.formatted("b")).exitCode()).isZero();
        build("app.jar", REGRESSION);
        Shell.Result gated = workbench(run.formatted("c"));
        assertThat(gated.exitCode()).isEqualTo(1);
        assertThat(gated.json().get("checks").toString())
                .contains("Fail if fullCollections>0", "Full collections is 10.");

        Shell.Result grouped = workbench("compare a.gcrun b.gcrun a.gcrun c.gcrun --json");
        assertThat(List.of(variant(grouped, 0), variant(grouped, 1)))
                .extracting(variant -> variant.get("runs").getAsInt())
                .containsExactly(2, 1);
        assertThat(grouped.json().getAsJsonObject("differences").keySet()).containsExactly("Code digest");

        Shell.Result sides =
                workbench("compare --baseline a.gcrun --candidate b.gcrun c.gcrun --fail-if fullCollections>4");
        assertThat(sides.exitCode()).isEqualTo(1);
        assertThat(sides.err()).contains("median of the runs, is 5.");
        assertThat(workbench("show c.gcrun --fail-if fullCollections>9").exitCode())
                .isEqualTo(1);
        assertThat(workbench("show c.gcrun --fail-if fullCollections>9 --until 1ms")
                        .out())
                .contains("pass: Fail if");
    }

    @Test
    @Tag("soak")
    void aServerThatIsStoppedIsJudgedOnItsPausesAlone() throws IOException {
        build("old.jar", "");
        build("new.jar", REGRESSION);
        JsonObject candidate = variant(
                workbench("compare program --gc serial --heap 64m --duration 3s --repeat 3 --json "
                        + "--program '-jar new.jar serve' -- -jar old.jar serve"),
                1);
        assertThat(candidate.get("verdict").getAsString()).isEqualTo("no-verdict");
        assertThat(candidate.get("reason").getAsString()).contains("stopped");
        assertThat(candidate.getAsJsonObject("fullCollections").get("verdict").getAsString())
                .isEqualTo("worse");
    }

    @Test
    @Tag("soak")
    void adviceIsTriedAndItsAnswerIsKept() throws IOException {
        build("app.jar", REGRESSION);
        Shell.Result result =
                workbench("compare program --gc serial --heap 64m --try-advice --repeat 3 --json -- -jar app.jar");
        assertThat(result.json().getAsJsonArray("advice").asList()).anySatisfy(advice -> {
            assertThat(advice.getAsJsonObject().get("finding").getAsString()).isEqualTo("explicit-gc");
            assertThat(advice.getAsJsonObject().get("text").getAsString()).contains("the finding is gone");
        });
        assertThat(variant(result, 0).get("runs").getAsInt()).isEqualTo(3);
        Path kept = Path.of(result.err().replaceFirst("(?s).*is in ", "").strip());
        assertThat(workbench("show --json " + Shell.quoted(kept)).json().get("answers"))
                .isEqualTo(result.json().get("answers"));
    }

    /** The manual's scripts are run as they stand. */
    @Test
    @Tag("soak")
    @DisabledOnOs(OS.WINDOWS)
    void theManualsCiJobsFailOnARegression() throws IOException {
        build("baseline.jar", "");
        build("candidate.jar", REGRESSION);
        List<String> scripts = Pattern.compile("(?s)```sh\n(.*?)```")
                .matcher(Files.readString(Path.of("docs", "experiments.md")))
                .results()
                .map(found -> found.group(1))
                .toList();
        assertThat(scripts).hasSize(3);
        Shell.Result onOneMachine = script(scripts.get(0), 0);
        assertThat(onOneMachine.exitCode()).isEqualTo(1);
        assertThat(onOneMachine.out()).contains("fail: Fail if fullCollections>0");
        assertThat(folder.resolve("comparison.md")).exists();

        assertThat(List.of(script(scripts.get(1), 1), script(scripts.get(1), 2)))
                .allMatch(result -> result.exitCode() == 0);
        Shell.Result joined = script(scripts.get(2), 0);
        assertThat(joined.exitCode()).isEqualTo(1);
        assertThat(joined.out()).containsPattern("Runs +6 +6").contains("fail: Fail if fullCollections>0");
    }

    private Shell.Result script(String text, int machine) {
        ProcessBuilder builder = Shell.workbench("");
        String function = "gc-workbench() { " + Shell.quoted(Path.of(Shell.JAVA)) + " -jar " + Shell.quoted(Shell.JAR)
                + " \"$@\"; }\n";
        builder.command("bash", "-e", "-c", function + text).directory(folder.toFile());
        builder.environment().put("MACHINE", Integer.toString(machine));
        return Shell.run(builder, "");
    }
}
