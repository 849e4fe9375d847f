package gcworkbench.ui.run.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.figures.FiguresTest;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ViewportTest {
    private Viewport viewport;

    @BeforeEach
    void openTenSeconds(@TempDir Path folder) throws IOException {
        viewport = new Viewport(Rig.log(folder, FiguresTest.LOG), () -> false, () -> {});
    }

    @Test
    void zoomingKeepsTheTimeUnderThePointerAndPanningStopsAtTheEnds() {
        viewport.zoom(0.5, 8);
        assertThat(viewport.range()).isEqualTo(new TimeRange(4, 9));
        viewport.pan(3);
        assertThat(viewport.range()).isEqualTo(new TimeRange(5, 10));
        viewport.zoom(4, 6);
        assertThat(viewport.isFollowing()).isTrue();
    }

    @Test
    void steppingGoesFromCollectionToCollectionAndBringsEachIntoView() {
        viewport.show(new TimeRange(0, 2));
        viewport.step(1);
        assertThat(viewport.crosshair()).isEqualTo(1);
        viewport.step(1);
        viewport.step(1);
        assertThat(viewport.crosshair()).isEqualTo(6);
        assertThat(viewport.range()).isEqualTo(new TimeRange(5, 7));
        viewport.step(1);
        viewport.step(1);
        assertThat(viewport.isPinned()).isFalse();
    }

    @Test
    void thePointerReadsTheBarUnderItAndThenGivesTheChosenOneBack() {
        viewport.pinEvent(0);
        viewport.hover(3.2, 2);
        assertThat(viewport.event()).isEqualTo(2);
        viewport.hover(Double.NaN, -1);
        assertThat(viewport.event()).isZero();
    }
}
