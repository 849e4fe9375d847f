package gcworkbench.analysis.rules;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.Recording;
import gcworkbench.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindingsTest {
    @TempDir
    Path folder;

    /** A minute of collections, a second apart, after which the heap holds so many MiB. */
    private Recording log(String title, IntUnaryOperator floor, double millis) throws IOException {
        return Rig.log(
                folder,
                IntStream.range(1, 61)
                        .mapToObj(id -> String.format(
                                Locale.ROOT,
                                "[%d.000s][gc] GC(%d) Pause %s 250M->%dM(256M) %.3fms\n",
                                id,
                                id,
                                title,
                                floor.applyAsInt(id),
                                millis))
                        .collect(Collectors.joining()));
    }

    @Test
    void aFloorThatKeepsRisingIsALeak() throws IOException {
        assertThat(Rig.findingIds(log("Full (Allocation Failure)", id -> 10 + 3 * id, 5)))
                .containsExactly("heap-leak", "full-gc");
    }

    @Test
    void buildingALiveSetIsNoLeak() throws IOException {
        assertThat(Rig.findingIds(log("Full (Allocation Failure)", id -> 10 + 4 * Math.min(id, 40), 5)))
                .containsExactly("full-gc");
    }

    @Test
    void aRiseThatOldSpaceHasNotBeenCollectedInIsUndecided() throws IOException {
        Findings findings = Findings.of(log("Young (Allocation Failure)", id -> 10 + 3 * id, 5));
        assertThat(findings.raised()).isEmpty();
        assertThat(findings.undecided()).containsKey(new HeapLeak().title());
    }

    @Test
    void longPausesAreOverheadUnlessTheyWereAskedFor() throws IOException {
        assertThat(Rig.findingIds(log("Young (Allocation Failure)", id -> 10, 400)))
                .containsExactly("gc-overhead");
        assertThat(Rig.findingIds(log("Full (System.gc())", id -> 10, 400))).containsExactly("explicit-gc");
    }
}
