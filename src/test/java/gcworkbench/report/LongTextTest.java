package gcworkbench.report;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.open.OpenedRecording;
import gcworkbench.open.Opener;
import gcworkbench.plan.RunInput;
import gcworkbench.plan.RunValidator;
import gcworkbench.report.bug.BugReport;
import gcworkbench.report.bug.ReportOptions;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Summary;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunFolder;
import gcworkbench.testing.MadeUpRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A regular expression that backtracks takes hours over a million characters. The time limit only ends such a hang. */
class LongTextTest {
    private static final Pattern FREE_TEXT = Pattern.compile(
            "(\"(?:comment|name|sentence|lastWords|system|vendor|size)\": \"|\"(?:flags|command)\": \\[\\s*\")");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {" ", "a", "\\\\", "/", "1", "(", "\\\""})
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void noTextInARunHangsAnExport(String unit) throws IOException {
        RunFolder files = MadeUpRun.write(folder, 3);
        String text = unit.repeat(250_000) + "x";
        Path info = files.path().resolve(RunFiles.INFO);
        String json = Files.readString(info).replace("\"flags\": []", "\"flags\": [\"\"]");
        Files.writeString(
                info,
                FREE_TEXT.matcher(json).replaceAll(field -> Matcher.quoteReplacement(field.group() + "-D" + text)));
        Files.writeString(files.path().resolve(RunFiles.OUTPUT), text);
        Files.writeString(files.path().resolve("hs_err_pid1.log"), "# " + text + "\n");
        Files.writeString(
                files.path().resolve(RunFiles.GC_LOG),
                "[9s][info][gc] Allocation Stall (" + text + ") 1ms\n",
                StandardOpenOption.APPEND);

        OpenedRecording run = Opener.openRecording(files.path());
        for (Privacy privacy : List.of(Privacy.DEFAULT, Privacy.WHOLE)) {
            assertThat(Summary.text(Excerpt.whole(run.recording()), privacy)).hasSizeGreaterThan(250_000);
        }
        BugReport.write(run, new ReportOptions(Privacy.WHOLE, false, text, text), folder.resolve("report.zip"));
        assertThat(folder.resolve("report.zip")).isNotEmptyFile();
        assertThat(RunValidator.validate(
                                RunInput.of(run.recording().spec().orElseThrow(), List.of(MadeUpRun.JDK)),
                                (any, oldest) -> MadeUpRun.JDK)
                        .problems())
                .isNotEmpty();
    }
}
