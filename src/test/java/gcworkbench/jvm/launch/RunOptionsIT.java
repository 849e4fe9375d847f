package gcworkbench.jvm.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.model.Recording;
import gcworkbench.model.setup.RunOption;
import gcworkbench.open.Opener;
import gcworkbench.plan.RunLine;
import gcworkbench.store.run.RunFiles;
import gcworkbench.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a run records besides its samples and collections. */
class RunOptionsIT {
    @Test
    void pauseDetailsAreLoggedAndStored() throws IOException {
        LaunchedJvm run = Rig.run("klass-interleave -C 2 -n 200000 -c 1 --gc g1 --heap 32m -J-Xmn2m --pause-details");
        assertThat(Rig.folder(run).resolve(RunFiles.GC_LOG)).content().contains("Object Copy");
        Recording reopened = Opener.openRecording(Rig.folder(run)).recording();
        assertThat(reopened.spec().orElseThrow().options()).containsExactly(RunOption.PAUSE_DETAILS);
        assertThat(RunLine.write(run.spec())).contains("--pause-details");
    }

    @Test
    void theWallClockAgreesWithTheJvmsOwnTimeStamps() throws IOException {
        LaunchedJvm run = Rig.start("leak --speed 100 -J-Xlog:gc:file=own.log:time,uptimemillis");
        Rig.untilMoreSamples(run, 5);
        run.stop();
        Rig.ending(run);
        String[] stamps =
                Files.readAllLines(Rig.folder(run).resolve("own.log")).get(0).split("[\\[\\]]+");
        OffsetDateTime logged =
                OffsetDateTime.parse(stamps[1], DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSZ"));
        double uptime = Long.parseLong(stamps[2].replace("ms", "")) / 1e3;
        for (Recording recording :
                List.of(run.recording(), Opener.openRecording(Rig.folder(run)).recording())) {
            OffsetDateTime clock = recording.clock().at(uptime).orElseThrow();
            assertThat(clock).isCloseTo(logged, within(50, ChronoUnit.MILLIS));
            assertThat(clock.getOffset()).isEqualTo(logged.getOffset());
        }
    }
}
