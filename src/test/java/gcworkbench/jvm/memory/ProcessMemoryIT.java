package gcworkbench.jvm.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.rules.Findings;
import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.model.Data;
import gcworkbench.model.MemoryTracks;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.setup.Jdk;
import gcworkbench.open.Opener;
import gcworkbench.plan.RunInput;
import gcworkbench.protocol.Metric;
import gcworkbench.testing.Rig;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@EnabledOnOs(OS.LINUX)
class ProcessMemoryIT {
    @TempDir
    Path folder;

    /** Holds 64 MiB in the heap and 100 MiB in a direct buffer. */
    private RunInput holder() throws IOException {
        return RunInput.ofProgram(Files.writeString(folder.resolve("Holder.java"), """
                public class Holder {
                    static byte[][] heap = new byte[1024][64 * 1024];
                    static Object direct = java.nio.ByteBuffer.allocateDirect(100 << 20);
                    public static void main(String[] args) throws Exception {
                        System.gc();
                        System.gc();
                        for (byte[] array : heap) java.util.Arrays.fill(array, (byte) 1);
                        System.out.println("waiting");
                        System.in.read();
                    }
                }"""))
                .with(RunInput.HEAP, "160m");
    }

    private static void assertPartsAreRight(RunInput input, boolean isTracked) throws IOException {
        assumeTrue(Rig.WORKBENCH.validate(input).problems().isEmpty(), "No JDK here has that");
        LaunchedJvm run = Rig.start(input);
        Recording recording = run.recording();
        Track<MemoryTracks.Part> parts = recording.samples().memory().parts();
        double proportional;
        try {
            Rig.until(() -> recording.output().text(), text -> text.contains("waiting"));
            Rig.untilMoreSamples(run, 2);
            double now = recording.range().to();
            Rig.until(parts::lastTime, time -> time > now);
            proportional = Mapping.read(Path.of("/proc/" + run.pid().orElseThrow(), "smaps")).stream()
                    .mapToLong(Mapping::proportional)
                    .sum();
        } finally {
            run.stop();
        }
        Rig.ending(run);
        double time = parts.lastTime();
        assertThat(parts.valueAt(MemoryTracks.Part.OTHER_ALONE, time) / Unit.MIB)
                .isBetween(100.0, 160.0);
        assertThat(recording.samples().at(Metric.RESIDENT_HEAP, time) / Unit.MIB)
                .isBetween(64.0, 160.0);
        assertThat(parts.valueAt(MemoryTracks.Part.ALL, time))
                .isEqualTo(recording.samples().at(Metric.RESIDENT, time));
        // Other JVMs share the JDK's files, which the proportional size counts only in part.
        assertThat(Figures.PEAK_RESIDENT.measured(recording)).isCloseTo(proportional, within(45.0 * Unit.MIB));
        assertThat(recording.has(Data.NATIVE_MEMORY)).isEqualTo(isTracked);
        assertThat(recording.has(Data.BUFFER_POOLS)).isFalse();
        if (isTracked) {
            assertThat(recording.samples().memory().committed().max(MemoryTracks.Committed.OTHER, TimeRange.ALL)
                            / Unit.MIB)
                    .isGreaterThan(160);
        }
    }

    @ParameterizedTest
    @CsvSource({"zgc, 17, ''", "g1, '', -XX:+DisableAttachMechanism"})
    void thePartsAddUpToTheTotal(String collector, String jdk, String flags) throws IOException {
        assertPartsAreRight(
                holder().with(RunInput.COLLECTOR, collector)
                        .with(RunInput.JDK, jdk)
                        .withMoreFlags(flags),
                false);
    }

    @ParameterizedTest
    @Tag("soak")
    @CsvSource({
        "serial, '', -XX:+DisableAttachMechanism",
        "parallel, 25, -XX:+DisableAttachMechanism",
        "parallel, 11, -XX:-UseCompressedOops",
        "zgc, 25, ''",
        "shenandoah, 25, ''"
    })
    void theyDoOnEveryCollector(String collector, String jdk, String flags) throws IOException {
        thePartsAddUpToTheTotal(collector, jdk, flags);
    }

    @ParameterizedTest
    @Tag("soak")
    @MethodSource("gcworkbench.testing.Rig#everyJdk")
    void nativeMemoryIsTrackedOnEveryJdk(Jdk jdk) throws IOException {
        assertPartsAreRight(holder().with(RunInput.JDK, jdk.home()).with("native-memory", "true"), true);
    }

    @Test
    void leakedBuffersAreNamedWithTheirCategoryLiveAndReopened() throws IOException {
        LaunchedJvm run = Rig.run("native-leak --preset direct-buffers --requests 500 --native-memory");
        Recording reopened = Opener.openRecording(Rig.folder(run)).recording();
        assertThat(Findings.of(reopened)).isEqualTo(Findings.of(run.recording()));
        assertThat(Findings.of(reopened).problems()).hasSize(1);
        assertThat(Rig.findingIds(reopened)).containsExactly("direct-memory-growth", "native-memory-growth");
        assertThat(Findings.of(reopened).raised().get(1).what()).contains("category Other");
        assertThat(Figures.PEAK_DIRECT.measured(reopened)).isCloseTo(501 * 256 * 1024.0, within(64 * 1024.0));
        assertThat(reopened.gcEvents().safepointTotals().count())
                .as("Asking for NMT's report stops nothing")
                .isLessThan(reopened.samples().memory().committed().size());
    }

    @ParameterizedTest
    @Tag("soak")
    @CsvSource({"'', Try -XX:NativeMemoryTracking=summary", "--native-memory, No category"})
    void openDeflatersAreInNoPoolAndNoCategory(String option, String words) {
        assertThat(Findings.of(Rig.run("native-leak --preset open-deflaters " + option)
                                .recording())
                        .raised())
                .singleElement()
                .extracting(Finding::text)
                .asString()
                .contains("neither heap nor files grew", words);
    }
}
