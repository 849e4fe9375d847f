package gcworkbench.read.jfr;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.allocation.AllocationSample;
import gcworkbench.model.allocation.AllocationStack;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class AllocatingThreadTest {
    private static final AllocationStack STACK = new AllocationStack("byte[]", List.of(), false);
    private static final int BUFFER = 1000;
    private static final int OBJECT = 16;

    private final List<AllocationSample> samples = new ArrayList<>();

    private double sum(boolean attributed) {
        return samples.stream()
                .filter(sample -> attributed != (sample.kind() == AllocationSample.Kind.UNATTRIBUTED))
                .mapToDouble(AllocationSample::bytes)
                .sum();
    }

    @Test
    void aThreadsOnlyBufferCountsForItsFirstObjectAlone() {
        AllocatingThread thread = new AllocatingThread("brief", false, samples::add);
        thread.newBuffer(1, STACK, OBJECT, BUFFER, false);
        thread.finish();
        assertThat(List.of(sum(true), sum(false))).containsExactly(16.0, 984.0);
    }

    @Test
    void aBufferThatACollectionTookCountsHalfOnlyInAThreadThatFillsThem() {
        AllocatingThread thread = new AllocatingThread("worker", false, samples::add);
        for (boolean collected : List.of(false, true, false, true)) {
            thread.newBuffer(1, STACK, OBJECT, BUFFER, collected);
        }
        assertThat(samples).extracting(AllocationSample::bytes).containsExactly(16.0, 984.0, 1000.0, 500.0);
    }

    @Test
    void aVirtualThreadsBufferIsItsCarriersAndCountsWhole() {
        new AllocatingThread("virtual", true, samples::add).newBuffer(1, STACK, OBJECT, BUFFER, false);
        assertThat(sum(true)).isEqualTo(BUFFER);
    }

    @Test
    void theFirstWeightIsFromBeforeTheRecording() {
        AllocatingThread thread = new AllocatingThread("worker", false, samples::add);
        thread.sample(1, STACK, 2_000_000_000);
        thread.sample(2, STACK, 500);
        assertThat(sum(true)).isEqualTo(500);
    }

    @Property(seed = "17", tries = 100)
    void withTheJvmsCounterEveryBufferCountsForWhatWasUsed(
            @ForAll List<@IntRange(min = OBJECT, max = BUFFER) Integer> used, @ForAll boolean collected) {
        samples.clear();
        AllocatingThread thread = new AllocatingThread("worker", false, samples::add);
        thread.countWeight(123_456);
        for (int bytes : used) {
            thread.newBuffer(1, STACK, OBJECT, BUFFER, collected);
            thread.countWeight(5000);
            thread.singleObject(1, STACK, 5000);
            thread.countWeight(bytes);
        }
        thread.newBuffer(1, STACK, OBJECT, BUFFER, collected);
        assertThat(sum(true))
                .isEqualTo(used.stream().mapToInt(bytes -> bytes + 5000).sum());
    }
}
