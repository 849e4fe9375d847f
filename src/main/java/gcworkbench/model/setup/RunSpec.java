package gcworkbench.model.setup;

import static java.util.Objects.requireNonNull;

import gcworkbench.workload.Preset;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that is needed to start a run, already checked.
 *
 * @param values each parameter's name and canonical text
 * @param program set if, and only if, the scenario is {@link Program#ID}
 * @param speed units of work per second; 0 is unlimited
 * @param limitSeconds when to stop the workload early; 0 is never
 */
public record RunSpec(
        String scenario,
        String preset,
        Map<String, String> values,
        @Nullable Program program,
        JvmSetup jvm,
        double speed,
        boolean checkpoints,
        boolean traceRegions,
        double limitSeconds) {

    public RunSpec {
        requireNonNull(scenario);
        requireNonNull(preset);
        requireNonNull(jvm);
        values.values().forEach(Objects::requireNonNull);
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }

    /** The program's name, or the scenario's id, with the preset if that has a point of its own. */
    public String subject() {
        return program != null ? program.mainName() : Preset.isStandard(preset) ? scenario : scenario + " " + preset;
    }

    /** The parameters and their values, or a program's arguments. */
    public String workloadText() {
        return program != null
                ? ShellWords.join(program.arguments())
                : values.entrySet().stream()
                        .map(value -> value.getKey() + "=" + value.getValue())
                        .collect(Collectors.joining(" "));
    }
}
