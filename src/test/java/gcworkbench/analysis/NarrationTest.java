package gcworkbench.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.Recording;
import gcworkbench.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NarrationTest {
    @Test
    void aYoungCollectionTellsOfTheHumongousObjectsThatItFreed(@TempDir Path folder) throws IOException {
        Recording recording = Rig.log(folder, """
                [0.001s][info][gc,init] Heap Region Size: 1M
                [1.000s][info][gc,heap] GC(0) Eden regions: 2->0(100)
                [1.000s][info][gc,heap] GC(0) Survivor regions: 1->1(9)
                [1.000s][info][gc,heap] GC(0) Old regions: 10->10
                [1.000s][info][gc,heap] GC(0) Humongous regions: 84->4
                [1.000s][info][gc] GC(0) Pause Young (Normal) (G1 Humongous Allocation) 97M->15M(256M) 1.000ms
                """);
        assertThat(Narration.story(recording.gcEvents().event(0)))
                .endsWith("nothing moved to old. It freed 80 MiB of humongous objects.");
    }
}
