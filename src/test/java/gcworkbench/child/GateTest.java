package gcworkbench.child;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import gcworkbench.workload.Gate;
import gcworkbench.workload.Phase;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GateTest {
    @ParameterizedTest
    @ValueSource(doubles = {0, 1e12})
    void passingTheGateAllocatesNothing(double speed) {
        WorkloadController controller = new WorkloadController(new WorkloadController.Listener() {}, () -> 0);
        controller.setSpeed(speed);
        Gate gate = controller.newGate();
        controller.begin(Phase.measured("Test"), 0, 0);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        gate.advance(0);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int batch = 0; batch < 100_000; batch++) {
            gate.advance(1);
        }
        // One object a batch would be over a megabyte. Asking for the count itself can take a few bytes.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1000);
        assertThat(controller.work()).isEqualTo(100_000);
    }
}
