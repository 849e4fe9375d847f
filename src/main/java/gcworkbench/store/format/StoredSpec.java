package gcworkbench.store.format;

import gcworkbench.model.setup.JvmSetup;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.workload.Collector;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run's set-up as it is stored. The names of the fields are the file format. */
record StoredSpec(
        String scenario,
        String preset,
        Map<String, String> values,
        @Nullable StoredProgram program,
        StoredJvm jvm,
        double speed,
        boolean checkpoints,
        boolean traceRegions,
        double limitSeconds) {
    record StoredProgram(List<String> arguments, String workingFolder) {}

    record StoredJvm(StoredJdk jdk, @Nullable String collector, long heapBytes, List<String> flags) {}

    static StoredSpec of(RunSpec spec) {
        JvmSetup jvm = spec.jvm();
        Collector collector = jvm.collector();
        return new StoredSpec(
                spec.scenario(),
                spec.preset(),
                spec.values(),
                spec.program()
                        .map(program -> new StoredProgram(program.arguments(), program.workingFolder()))
                        .orElse(null),
                new StoredJvm(
                        StoredJdk.of(jvm.jdk()),
                        collector == null ? null : collector.id(),
                        jvm.heapBytes(),
                        jvm.flags()),
                spec.speed(),
                spec.checkpoints(),
                spec.traceRegions(),
                spec.limitSeconds());
    }

    RunSpec toModel() {
        return new RunSpec(
                scenario,
                preset,
                values,
                Optional.ofNullable(program).map(stored -> new Program(stored.arguments(), stored.workingFolder())),
                new JvmSetup(
                        jvm.jdk().toModel(),
                        jvm.collector() == null ? null : Collector.named(jvm.collector()),
                        jvm.heapBytes(),
                        jvm.flags()),
                speed,
                checkpoints,
                traceRegions,
                limitSeconds);
    }
}
