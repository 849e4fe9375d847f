package gcworkbench.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MachineFactsTest {
    private static final List<String> CPUS =
            List.of("processor\t: 0", "model name\t: Example 9", "", "processor\t: 1", "model name\t: Example 9");
    private static final List<String> MEMORY = List.of("MemTotal:        8388608 kB", "MemFree:  1 kB");

    @Test
    void aContainersLimitsAreWhatAJvmSeesLessThanTheMachineHas() {
        assertThat(MachineFacts.describe(CPUS, MEMORY, 1, 512L << 20))
                .isEqualTo(Map.of(
                        "cpu",
                        "Example 9, 2 logical CPUs",
                        "memory",
                        "8 GiB",
                        "container",
                        "1 CPU, 512 MiB of memory"));
        assertThat(MachineFacts.describe(CPUS, MEMORY, 2, 8L << 30))
                .containsEntry("container", "no CPU limit, no memory limit");
    }

    @Test
    void withoutTheKernelsFilesNothingIsSaidOfLimits() {
        assertThat(MachineFacts.describe(List.of(), List.of(), 4, 8L << 30)).containsOnlyKeys("cpu", "memory");
    }
}
