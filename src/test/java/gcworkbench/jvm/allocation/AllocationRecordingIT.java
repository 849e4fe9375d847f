package gcworkbench.jvm.allocation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import gcworkbench.analysis.allocation.TopAllocators;
import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.rules.Findings;
import gcworkbench.jvm.AllocationControls;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.run.Mark;
import gcworkbench.model.run.Outcome;
import gcworkbench.open.Opener;
import gcworkbench.testing.Java8Programs;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Starting, stopping, surviving and exporting a recording of allocations. */
class AllocationRecordingIT {
    @TempDir
    Path folder;

    private static LaunchedJvm start(int jdk, String options, String program) {
        return Rig.start("program " + options + " --jdk " + Shell.quoted(Java8Programs.jdk(jdk)) + " -- -cp "
                + Shell.quoted(Java8Programs.classes()) + " " + program);
    }

    private static TopAllocators top(Recording recording) {
        return TopAllocators.of(recording, TimeRange.ALL);
    }

    private static boolean blamesTheGarbage(LiveJvm jvm) {
        return top(jvm.recording()).largestSites().orElse("").startsWith("Hoarder.garbage");
    }

    @Test
    void aKilledRunKeepsItsSamplesWhichShowAndExportButStayOutOfABugReport() throws IOException {
        LaunchedJvm run = start(17, "--allocations --heap 32m", "Hoarder 0 0");
        try {
            Rig.until(() -> blamesTheGarbage(run));
            Rig.signal("KILL", run.pid().orElseThrow());
        } finally {
            Rig.ending(run);
        }
        assertThat(run.recording().output().text()).doesNotContain("recording");
        assertThat(top(Opener.openRecording(Rig.folder(run)).recording())).isEqualTo(top(run.recording()));
        assertThat(run.folder().orElseThrow().list().keySet()).noneMatch(name -> name.contains(".jf"));

        String saved = Shell.quoted(Rig.folder(run));
        assertThat(Shell.runWorkbench("show " + saved).out())
                .containsPattern("Sites .* Hoarder.garbage \\(Hoarder.java:\\d+\\)");
        JsonObject allocations =
                Shell.runWorkbench("show --json " + saved).json().getAsJsonObject("allocations");
        assertThat(allocations.get("samples").getAsLong())
                .isEqualTo(top(run.recording()).samples());
        assertThat(allocations
                        .getAsJsonArray("sites")
                        .get(0)
                        .getAsJsonObject()
                        .get("method")
                        .getAsString())
                .isEqualTo("Hoarder.garbage");
        assertThat(Files.readAllLines(export(saved, "stacks.collapsed", "")))
                .anyMatch(line -> line.matches("Hoarder.main;Hoarder.garbage;byte\\[] \\d+"));
        assertThat(export(saved, "flames.svg", " --chart allocations"))
                .content()
                .contains("Hoarder.garbage");
        try (InputStream report = Files.newInputStream(export(saved, "report.zip", ""))) {
            assertThat(allText(report)).contains("gc").doesNotContain("Hoarder");
        }
    }

    private Path export(String run, String name, String options) {
        Path target = folder.resolve(name);
        Shell.Result result = Shell.runWorkbench("export " + run + " --to " + Shell.quoted(target) + options);
        assertThat(result.exitCode()).as(result.err()).isZero();
        return target;
    }

    private static String allText(InputStream zip) throws IOException {
        StringBuilder text = new StringBuilder();
        ZipInputStream entries = new ZipInputStream(zip);
        for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
            text.append(
                    entry.getName().endsWith(".gcrun")
                            ? allText(entries)
                            : new String(entries.readAllBytes(), ISO_8859_1));
        }
        return text.toString();
    }

    @Tag("soak")
    @ParameterizedTest
    @ValueSource(ints = {17, 25})
    void theSamplesSurviveAnOutOfMemoryError(int jdk) {
        LaunchedJvm run = start(jdk, "--allocations --heap 32m", "Hoarder 2500 40000");
        assertThat(Rig.ending(run).outcome()).isEqualTo(Outcome.OUT_OF_MEMORY);
        assertThat(blamesTheGarbage(run)).isTrue();
    }

    @Tag("soak")
    @ParameterizedTest
    @ValueSource(ints = {11, 25})
    void aRecordingCanBeStartedAndStoppedDuringARun(int jdk) {
        LaunchedJvm run = start(jdk, "--heap 32m", "Hoarder 0 0");
        Recording recording = run.recording();
        try {
            Rig.until(
                    () -> run.allocations().isPresent() && recording.gcEvents().size() > 0);
            assertThat(recording.has(Data.ALLOCATIONS)).isFalse();
            AllocationControls controls = run.allocations().orElseThrow();
            for (int round = 0; round < 2; round++) {
                controls.start().join();
                int collections = recording.gcEvents().size();
                Rig.until(() -> recording.gcEvents().size() > collections + 2);
                if (round == 0) {
                    controls.stop().join();
                    Rig.until(() -> blamesTheGarbage(run));
                    Rig.untilMoreSamples(run, 5);
                }
            }
        } finally {
            run.stop();
            Rig.ending(run);
        }
        double[] marks = recording.marks().stream()
                .filter(mark -> mark.kind() == Mark.Kind.ALLOCATIONS_START || mark.kind() == Mark.Kind.ALLOCATIONS_STOP)
                .mapToDouble(Mark::time)
                .toArray();
        assertThat(marks).hasSize(4).isSorted();
        assertThat(TopAllocators.of(recording, new TimeRange(0, marks[0])).samples())
                .isZero();
        assertThat(TopAllocators.of(recording, new TimeRange(marks[2] - 0.1, marks[2]))
                        .samples())
                .isZero();
        assertThat(TopAllocators.of(recording, new TimeRange(marks[2], marks[3]))
                        .samples())
                .isPositive();
    }

    @Test
    void theFindingOnHumongousObjectsNamesTheirSite() {
        LaunchedJvm run = start(25, "--allocations --heap 32m --gc g1", "LargeArrays");
        Rig.ending(run);
        assertThat(Findings.of(run.recording()).raised())
                .filteredOn(finding -> finding.id().equals("humongous-allocation"))
                .extracting(Finding::what)
                .singleElement()
                .asString()
                .contains("allocated in LargeArrays.large (LargeArrays.java:");
    }

    @Tag("soak")
    @Test
    void aScenarioRecordsToo() {
        LaunchedJvm run = Rig.run("allocator --allocations --duration 2s");
        assertThat(top(run.recording()).sites().get(0).of().className()).startsWith("gcworkbench.scenario.");
    }
}
