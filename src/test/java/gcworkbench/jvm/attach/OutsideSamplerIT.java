package gcworkbench.jvm.attach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.protocol.Metric;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Target;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds samples from outside to what the JVM's own MXBeans say. */
class OutsideSamplerIT {
    private static final double MIB = 1 << 20;

    @TempDir
    Path folder;

    static Stream<Arguments> everyJdkAndCollector() {
        return Rig.jdks().stream()
                .flatMap(jdk -> Stream.of(
                                "-XX:+UseSerialGC",
                                "-XX:+UseParallelGC",
                                "-XX:+UseConcMarkSweepGC",
                                "-XX:+UseG1GC",
                                "-XX:+UseG1GC -XX:+PerfDisableSharedMem",
                                "-XX:+UseZGC",
                                "-XX:+UseZGC -XX:+ZGenerational",
                                "-XX:+UseShenandoahGC",
                                "-XX:+UseShenandoahGC -XX:ShenandoahGCMode=generational",
                                "-XX:+UseEpsilonGC")
                        .map(flags -> Arguments.of(Path.of(jdk.home()), flags)));
    }

    @Tag("soak")
    @ParameterizedTest
    @MethodSource("everyJdkAndCollector")
    void agreesOnEveryJdkAndCollector(Path jdk, String flags) throws Exception {
        compare(jdk, flags);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseSerialGC", "-XX:+UseG1GC"})
    void agreesWithTheJvmsOwnPools(String flags) throws Exception {
        compare(Target.THIS_JDK, flags);
    }

    private void compare(Path jdk, String flags) throws Exception {
        try (Target target = Target.start(jdk, folder, ("-XX:+UnlockExperimentalVMOptions " + flags).split(" "))) {
            assumeTrue(target.isAlive(), "This JDK has that collector");
            LocalJvm jvm = LocalJvm.find(target.pid());
            jvm.attach();
            target.tell("keep 12");
            target.tell("collect");
            target.tell("allocate 3");
            // A concurrent collector, or the compiler, may still be at work between the two readings.
            await().atMost(Rig.PATIENCE).pollInSameThread().untilAsserted(() -> compareOnce(target, jvm, flags));
            double before = jvm.uptime();
            double told = Double.parseDouble(jvm.send("VM.uptime").replace(" s", ""));
            assertThat(told).isBetween(before - 0.001, jvm.uptime() + 0.05);
            assertThat(target.printed()).noneMatch(line -> line.contains("thread dump"));
        }
    }

    private static void compareOnce(Target target, LocalJvm jvm, String flags) throws Exception {
        int earlier = target.printed().size();
        target.tell("pools");
        List<String> pools = target.printed().subList(earlier, target.printed().size());
        double[] sample = sample(jvm);

        assertThat(Metric.HEAP_USED.of(sample)).isCloseTo(sum(pools, "HEAP:.*"), within(2.1 * MIB));
        assertThat(Metric.HEAP_COMMITTED.of(sample)).isBetween(Metric.HEAP_USED.of(sample), 64 * MIB);
        assertThat(Metric.METASPACE_USED.of(sample)).isCloseTo(sum(pools, ".*:Metaspace.*"), within(0.05 * MIB));
        assertThat(Metric.CODE_CACHE_USED.of(sample)).isCloseTo(sum(pools, ".*:Code.*"), within(0.2 * MIB));
        if (sum(pools, ".*(Old|Tenured).*") > 0 && !flags.contains("Shenandoah")) {
            assertThat(Metric.OLD_USED.of(sample)).isCloseTo(sum(pools, ".*(Old|Tenured).*"), within(2.1 * MIB));
        }
        assertThat(Metric.CPU_TIME.of(sample)).isPositive();
    }

    private static double[] sample(LocalJvm jvm) throws InterruptedException {
        try (OutsideSampler sampler = new OutsideSampler(jvm)) {
            Optional<double[]> sample = sampler.sample();
            while (sample.isEmpty() && jvm.process().isAlive()) {
                sample = sampler.sample();
            }
            return sample.orElseThrow();
        }
    }

    private static double sum(List<String> pools, String pattern) {
        return pools.stream()
                .filter(pool -> pool.matches(pattern))
                .mapToDouble(pool -> Double.parseDouble(pool.substring(pool.indexOf('=') + 1)))
                .sum();
    }
}
