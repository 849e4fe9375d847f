package gcworkbench.store.format;

import gcworkbench.model.setup.JvmSetup;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunOption;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.workload.Collector;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
        @Nullable List<String> options,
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
                spec.has(RunOption.TRACE_REGIONS),
                spec.options().stream().map(RunOption::id).sorted().toList(),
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
                knownOptions(),
                limitSeconds);
    }

    private Set<RunOption> knownOptions() {
        Set<RunOption> known = traceRegions ? EnumSet.of(RunOption.TRACE_REGIONS) : EnumSet.noneOf(RunOption.class);
        if (options != null) {
            options.forEach(id -> RunOption.withId(id).ifPresent(known::add));
        }
        return known;
    }
}
