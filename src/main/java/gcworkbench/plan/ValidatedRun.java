package gcworkbench.plan;

import gcworkbench.model.setup.RunSpec;
import gcworkbench.units.BadValueException;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The result of checking a {@link RunInput}.
 *
 * @param spec null if there are problems
 * @param problems by the input's keys: why it cannot be run
 * @param remarks by the input's keys: what may not be what was meant
 * @param heapNeed the estimate in bytes, or 0
 */
public record ValidatedRun(
        @Nullable RunSpec spec, Map<String, String> problems, Map<String, String> remarks, long heapNeed) {
    /** Throws {@link BadValueException} with each problem under its option's name. */
    public RunSpec require() {
        if (spec == null) {
            throw new BadValueException(problems.entrySet().stream()
                    .map(problem -> optionOf(problem.getKey()) + problem.getValue())
                    .collect(Collectors.joining(System.lineSeparator())));
        }
        return spec;
    }

    private static String optionOf(String key) {
        return switch (key) {
            case RunInput.FLAGS -> "-J: ";
            case RunInput.ARGUMENTS -> "";
            default -> "--" + key + ": ";
        };
    }
}
