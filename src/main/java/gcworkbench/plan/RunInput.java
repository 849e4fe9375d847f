package gcworkbench.plan;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.JvmSetup;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunOption;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.units.Quantities;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Values;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A run as it was typed into the form or on the command line, not yet checked.
 *
 * @param texts by the name of a parameter, the id of a {@link RunOption}, or one of the keys below; a missing one is blank
 */
public record RunInput(String scenario, String preset, Map<String, String> texts) {
    public static final String JDK = "jdk";
    public static final String COLLECTOR = "gc";
    public static final String HEAP = "heap";
    public static final String FLAGS = "flags";
    public static final String SPEED = "speed";
    public static final String DURATION = "duration";
    public static final String CHECKPOINTS = "checkpoints";
    public static final String ARGUMENTS = "arguments";
    public static final String FOLDER = "folder";

    public RunInput {
        requireNonNull(scenario);
        requireNonNull(preset);
        texts = Map.copyOf(texts);
    }

    /** The preset as the window offers it. */
    public static RunInput watched(String scenario, String presetName) {
        Preset preset = Catalogue.preset(Catalogue.describe(scenario).id(), presetName);
        Map<String, String> texts = new HashMap<>(
                Values.read(Catalogue.params(scenario), preset.values()).texts());
        Collector collector = preset.collector();
        texts.put(COLLECTOR, collector == null ? "" : collector.id());
        texts.put(HEAP, heapText(preset.heapBytes()));
        texts.put(FLAGS, ShellWords.join(preset.flags()));
        texts.put(SPEED, speedText(preset.speed()));
        texts.put(CHECKPOINTS, "true");
        return new RunInput(scenario, preset.name(), texts)
                .withOptions(preset.speed() > 0 ? Set.of(RunOption.TRACE_REGIONS) : Set.of())
                .with(RunOption.DUMP_HEAP.id(), String.valueOf(preset.endsWithHeapDump()));
    }

    /** What the window starts a scenario with. */
    public static RunInput first(String scenario) {
        return watched(scenario, Catalogue.presets(scenario).get(0).name());
    }

    /** The preset as the command line runs it. */
    public static RunInput unwatched(String scenario, String presetName) {
        RunInput input = watched(scenario, presetName).with(RunOption.DUMP_HEAP.id(), "false");
        return input.preset.equals(Preset.CLASSROOM) ? input : input.with(SPEED, "");
    }

    /** An earlier run, which may be someone else's: its JDK is named only by version, unless it is one of ours. */
    public static RunInput of(RunSpec spec, List<Jdk> known) {
        Map<String, String> texts = new HashMap<>(spec.values());
        JvmSetup jvm = spec.jvm();
        known.stream()
                .filter(jdk -> jdk.feature() == jvm.jdk().feature())
                .max(Comparator.comparing(jdk -> jdk.home().equals(jvm.jdk().home())))
                .ifPresent(jdk -> texts.put(JDK, jdk.home()));
        Collector collector = jvm.collector();
        texts.put(COLLECTOR, collector == null ? "" : collector.id());
        texts.put(HEAP, heapText(jvm.heapBytes()));
        texts.put(FLAGS, ShellWords.join(jvm.flags()));
        texts.put(SPEED, speedText(spec.speed()));
        texts.put(DURATION, spec.limitSeconds() > 0 ? Quantities.decimalText(spec.limitSeconds()) + "s" : "");
        texts.put(CHECKPOINTS, String.valueOf(spec.checkpoints()));
        spec.program().ifPresent(program -> {
            texts.put(ARGUMENTS, ShellWords.join(program.arguments()));
            texts.put(FOLDER, program.workingFolder());
        });
        return new RunInput(Catalogue.describe(spec.scenario()).id(), spec.preset(), texts).withOptions(spec.options());
    }

    /** A jar or a source file, to be run in its own folder. */
    public static RunInput ofProgram(Path file) {
        String name = String.valueOf(file.getFileName()).replaceFirst("^[-@]", "./$0");
        return first(Program.ID)
                .with(ARGUMENTS, ShellWords.join(name.endsWith(".java") ? List.of(name) : List.of("-jar", name)))
                .with(FOLDER, String.valueOf(file.toAbsolutePath().getParent()));
    }

    private static String heapText(long bytes) {
        return bytes > 0 ? Quantities.sizeText(bytes) : "";
    }

    private static String speedText(double speed) {
        return speed > 0 ? Quantities.decimalText(speed) : "";
    }

    public String text(String key) {
        return texts.getOrDefault(key, "");
    }

    public boolean isOn(String key) {
        return text(key).equals("true");
    }

    public RunInput with(String key, String text) {
        Map<String, String> changed = new HashMap<>(texts);
        changed.put(key, text);
        return new RunInput(scenario, preset, changed);
    }

    public Set<RunOption> options() {
        return Arrays.stream(RunOption.values())
                .filter(option -> isOn(option.id()))
                .collect(Collectors.toSet());
    }

    /** Turns these options on, and all others off. */
    public RunInput withOptions(Set<RunOption> options) {
        RunInput changed = this;
        for (RunOption option : RunOption.values()) {
            changed = changed.with(option.id(), String.valueOf(options.contains(option)));
        }
        return changed;
    }

    public RunInput withMoreFlags(String flags) {
        return with(FLAGS, (text(FLAGS) + " " + flags).strip());
    }

    /** As every run of an experiment is: unpaced, with no checkpoints and no costly logging. */
    public RunInput forMeasuring() {
        return with(SPEED, "").with(CHECKPOINTS, "false").withOptions(Set.of());
    }
}
