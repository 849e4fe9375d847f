package gcworkbench.workload;

import static java.util.Objects.requireNonNull;

import gcworkbench.units.BadValueException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A valid value for each parameter of a scenario. Immutable. */
public final class Values {
    private final Map<Param<?>, Object> values;

    private Values(Map<Param<?>, Object> values) {
        this.values = values;
    }

    /** Parameters that have no text keep their default. */
    public static Values read(List<Param<?>> params, Map<String, String> texts) {
        Map<Param<?>, Object> defaults = new LinkedHashMap<>();
        for (Param<?> param : params) {
            defaults.put(param, param.initial());
        }
        Values read = new Values(defaults);
        for (Map.Entry<String, String> text : texts.entrySet()) {
            read = read.with(text.getKey(), text.getValue());
        }
        return read;
    }

    public Values with(String name, String text) {
        for (Param<?> param : values.keySet()) {
            if (param.name().equals(name)) {
                Map<Param<?>, Object> changed = new LinkedHashMap<>(values);
                try {
                    changed.put(param, param.read(text));
                } catch (BadValueException e) {
                    throw new BadValueException("--" + name + ": " + e.getMessage());
                }
                return new Values(changed);
            }
        }
        throw new BadValueException("This scenario has no parameter \"" + name + "\".");
    }

    @SuppressWarnings("unchecked") // Each value was made by its own parameter.
    public <T> T get(Param<T> param) {
        return (T) requireNonNull(values.get(param), param.name());
    }

    public int getInt(Param<Long> param) {
        return Math.toIntExact(get(param));
    }

    /** Name to canonical text, in the declared order. */
    public Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        for (Param<?> param : values.keySet()) {
            texts.put(param.name(), text(param));
        }
        return texts;
    }

    private <T> String text(Param<T> param) {
        return param.write(get(param));
    }
}
