package gcworkbench.model.setup;

import static java.util.Objects.requireNonNull;

import gcworkbench.workload.Preset;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * All that is needed to start a run, already checked.
 *
 * @param values each parameter's name and canonical text
 * @param program present if, and only if, the scenario is {@link Program#ID}
 * @param speed units of work per second; 0 is unlimited
 * @param limitSeconds when to stop the workload early; 0 is never
 */
public record RunSpec(
        String scenario,
        String preset,
        Map<String, String> values,
        Optional<Program> program,
        JvmSetup jvm,
        double speed,
        boolean checkpoints,
        Set<RunOption> options,
        double limitSeconds) {

    public RunSpec {
        requireNonNull(scenario);
        requireNonNull(preset);
        requireNonNull(jvm);
        values.values().forEach(Objects::requireNonNull);
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
        options = Set.copyOf(options);
    }

    public RunSpec withJvm(JvmSetup other) {
        return new RunSpec(scenario, preset, values, program, other, speed, checkpoints, options, limitSeconds);
    }

    public RunSpec withLimit(double seconds) {
        return new RunSpec(scenario, preset, values, program, jvm, speed, checkpoints, options, seconds);
    }

    public boolean has(RunOption option) {
        return options.contains(option);
    }

    /** The program's name, or the scenario's id, with the preset if that has a point of its own. */
    public String subject() {
        return program.map(Program::mainName).orElse(Preset.isStandard(preset) ? scenario : scenario + " " + preset);
    }

    /** The parameters and their values, or a program's arguments. */
    public String workloadText() {
        return program.isPresent()
                ? ShellWords.join(program.get().arguments())
                : values.entrySet().stream()
                        .map(value -> value.getKey() + "=" + value.getValue())
                        .collect(Collectors.joining(" "));
    }

    public boolean isProgram() {
        return program.isPresent();
    }
}
