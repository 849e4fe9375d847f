package gcworkbench.jvm.dump;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.holders.RunDumps;
import gcworkbench.analysis.rules.Findings;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.model.Recording;
import gcworkbench.model.dump.Holder;
import gcworkbench.model.dump.HolderTable;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.Jdk;
import gcworkbench.open.OpenedRecording;
import gcworkbench.open.Opener;
import gcworkbench.read.input.Progress;
import gcworkbench.store.dump.DumpFiles;
import gcworkbench.testing.Dumps;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import gcworkbench.testing.Target;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TakingDumpsIT {
    private static final String HOARD =
            "program --dump-heap --gc serial --heap 32m -- " + Shell.quoted(Dumps.SOURCES.resolve("Hoard.java"));

    @TempDir
    private Path folder;

    private static HolderTable analyse(LiveJvm run) {
        RunDumps.analyse(run.recording().dumps(), Rig.folder(run), Progress.NONE);
        assertThat(run.recording().dumps().lastProblem()).isEmpty();
        return run.recording().dumps().latest().orElseThrow();
    }

    private static void assertTheStopIsOurOwn(Recording recording) {
        List<GcEvent> stops = IntStream.range(0, recording.gcEvents().size())
                .mapToObj(recording.gcEvents()::event)
                .filter(event -> event.title().name().equals("HeapDumper"))
                .toList();
        assertThat(stops)
                .isNotEmpty()
                .allMatch(stop -> recording.ownStops().covering(stop.range()).isPresent());
        assertThat(Rig.findingIds(recording)).doesNotContain("long-safepoint", "explicit-gc");
    }

    private static String advice(Recording recording, String id) {
        return Findings.of(recording).raised().stream()
                .filter(finding -> finding.id().equals(id))
                .map(Finding::text)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theLeakLessonIsDumpedAtItsErrorAndItsFindingNamesTheCache() {
        LaunchedJvm run = Rig.run("leak --preset unbounded --dump-heap");
        assertThat(Rig.ending(run).outcome()).isEqualTo(Outcome.OUT_OF_MEMORY);
        assertThat(analyse(run).headline()).matches("Leak.CACHE holds 9\\d% of the live heap.");
        assertThat(run.recording().dumps().all()).hasSize(1);
        assertTheStopIsOurOwn(run.recording());
        assertThat(advice(run.recording(), "heap-leak")).contains("Leak.CACHE (ArrayDeque with ");
    }

    @Tag("soak")
    @Test
    void theClassLoaderLessonIsDumpedAtItsEndAndItsFindingNamesTheList() {
        LaunchedJvm run = Rig.run("class-loader-leak --preset leaking --dump-heap");
        assertThat(analyse(run).headline()).startsWith("ClassLoaderLeak.LISTENERS");
        assertTheStopIsOurOwn(run.recording());
        assertThat(advice(run.recording(), "metaspace-leak"))
                .contains("ClassLoaderLeak.LISTENERS keeps 500 class loaders");
    }

    @Test
    void stopDumpsFirstAndOnlyTheSummaryLeavesTheFolder() throws IOException {
        LaunchedJvm run = Rig.start(HOARD + " 8 wait");
        Rig.until(() -> run.recording().output().text().contains("ready")
                && run.recording().samples().size() > 1);
        run.stop();
        assertThat(Rig.ending(run).outcome()).isEqualTo(Outcome.STOPPED);
        HolderTable table = analyse(run);
        assertThat(table.holders().get(0).contents()).isEqualTo("ArrayList with 8,192 Hoard$Ticket");
        assertThat(table.holders()).extracting(Holder::thread).contains("secret-thread");
        assertTheStopIsOurOwn(run.recording());
        assertThat(Opener.openRecording(Rig.folder(run)).recording().dumps().latest())
                .contains(table);

        Path saved = folder.resolve("saved.gcrun");
        new OpenedRecording.Live(run).saveAs(saved);
        assertThat(unzipped(Files.readAllBytes(saved)))
                .contains("Hoard.TICKETS")
                .doesNotContain("secret-valuevalue", "\"secret-thread\"", "JAVA PROFILE");
        assertThat(Opener.openRecording(saved).recording().dumps().latest()).contains(table.withoutThreadNames());
        Path report = folder.resolve("report.zip");
        assertThat(Shell.runWorkbench("export " + Shell.quoted(Rig.folder(run)) + " --to " + Shell.quoted(report))
                        .exitCode())
                .isZero();
        assertThat(unzipped(Files.readAllBytes(report))).doesNotContain("secret-", "Ticket", "TICKETS", "JAVA PROFILE");

        DumpFiles files = new DumpFiles(Rig.folder(run));
        assertThat(files.bytes()).isEqualTo(Files.size(files.dump(1)));
        files.deleteDumps();
        assertThat(files.privateFolder()).isEmptyDirectory();
        assertThat(Opener.openRecording(Rig.folder(run)).recording().dumps().latest())
                .contains(table.withoutThreadNames());
    }

    private static String unzipped(byte[] zip) throws IOException {
        StringBuilder text = new StringBuilder();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                byte[] bytes = in.readAllBytes();
                text.append(entry.getName().endsWith(".gcrun") ? unzipped(bytes) : new String(bytes, ISO_8859_1));
            }
        }
        return text.toString();
    }

    @Tag("soak")
    @Test
    void aProgramThatEndsByItselfGetsNoDumpUnlessItRanOutOfMemory() {
        Shell.Result ended = Shell.runWorkbench("run " + HOARD + " 1");
        assertThat(ended.err()).contains("There is no heap dump, because the JVM ended by itself.");
        assertThat(ended.exitCode()).isZero();
        Shell.Result full = Shell.runWorkbench("run " + HOARD.replace("--dump-heap", "--json --dump-heap") + " 99");
        assertThat(full.json().getAsJsonArray("holders").get(0).toString()).contains("\"name\":\"Hoard.TICKETS\"");
    }

    @Test
    void aWatchedJvmIsDumpedBeforeDetachingAndGetsNoFlag() throws IOException {
        try (Target target = Target.start(folder, "-Xmx64m")) {
            target.tell("keep 8");
            Shell.Result result = Shell.runWorkbench("watch " + target.pid() + " --dump-heap --duration 2s --json");
            assertThat(result.err()).contains("A heap dump ", "Analysing the heap dump");
            assertThat(result.json().getAsJsonArray("holders").get(0).toString())
                    .contains("\"name\":\"Service.kept\"");
            String jcmd = Jdk.tool(Target.THIS_JDK, "jcmd").toString();
            assertThat(Shell.run(jcmd, Long.toString(target.pid()), "VM.flags").out())
                    .contains("MaxHeapSize")
                    .doesNotContain("HeapDump");
        }
    }

    @Test
    void theCostIsSaidFirstAndAFullDiskRefusesTheDump() {
        assertThat(new DumpCost(1 << 30).sentence()).contains("up to about 12 s", "1.71 GiB of disk");
        assertThatThrownBy(() -> new DumpCost(1e18).checkRoomIn(folder, "the run's folder"))
                .hasMessageMatching("It may take .* EiB, and the disk with the run's folder has .* free.");
    }
}
