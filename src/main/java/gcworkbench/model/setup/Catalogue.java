package gcworkbench.model.setup;

import gcworkbench.scenario.Allocator;
import gcworkbench.scenario.ClassLoaderLeak;
import gcworkbench.scenario.CodeCacheStress;
import gcworkbench.scenario.G1Evacuation;
import gcworkbench.scenario.GcOld;
import gcworkbench.scenario.HeapSampling;
import gcworkbench.scenario.KlassInterleave;
import gcworkbench.scenario.Leak;
import gcworkbench.scenario.NativeLeak;
import gcworkbench.scenario.References;
import gcworkbench.scenario.SlowSafepoint;
import gcworkbench.units.BadValueException;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Description;
import gcworkbench.workload.Param;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Scenario;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The built-in scenarios. A new one is added to the list below. */
public final class Catalogue {
    private static final List<Scenario> SCENARIOS = List.of(
            new GcOld(),
            new KlassInterleave(),
            new CodeCacheStress(),
            new G1Evacuation(),
            new HeapSampling(),
            new Allocator(),
            new Leak(),
            new ClassLoaderLeak(),
            new NativeLeak(),
            new SlowSafepoint(),
            new References());

    /** What the form and the help say about running a program of one's own. */
    public static final Description PROGRAM = new Description(Program.ID, "Your own program")
            .does("Runs a jar, a main class or one .java file, unchanged, and charts its JVM.")
            .lookFor("Its standard input is its own: Continue sends Enter.")
            .tryNext("Drop a jar or a source file on the window, or compare collectors on it.")
            .unitOfWork("run", "runs");

    /** A live run asks for its preset at every sample. */
    private static final Map<Scenario, List<Preset>> PRESETS = new ConcurrentHashMap<>();

    private Catalogue() {}

    public static List<Scenario> scenarios() {
        return SCENARIOS;
    }

    /** Empty for {@link Program#ID}, and for a scenario that only a later version has. */
    public static Optional<Scenario> find(String id) {
        return SCENARIOS.stream()
                .filter(scenario -> scenario.description().id().equals(id))
                .findFirst();
    }

    /** The scenarios', and then that of the user's own program. */
    public static List<Description> descriptions() {
        return Stream.concat(SCENARIOS.stream().map(Scenario::description), Stream.of(PROGRAM))
                .toList();
    }

    /** For a message that says what can be chosen. */
    public static String idList() {
        return descriptions().stream().map(Description::id).collect(Collectors.joining(", "));
    }

    /** A program of one's own may use any. */
    public static Set<Collector> collectors(String id) {
        return find(id).map(Scenario::collectors).orElse(EnumSet.allOf(Collector.class));
    }

    public static Description describe(String id) {
        return descriptions().stream()
                .filter(description -> description.id().equals(id))
                .findFirst()
                .orElseThrow(() ->
                        new BadValueException("There is no scenario \"" + id + "\". Choose from " + idList() + "."));
    }

    public static List<Param<?>> params(String id) {
        return find(id).map(Scenario::params).orElse(List.of());
    }

    public static List<Preset> presets(String id) {
        return find(id).map(scenario -> PRESETS.computeIfAbsent(scenario, Scenario::presets))
                .orElse(List.of(new Preset(Preset.ORIGINAL, "As it is.")));
    }

    public static Optional<Preset> findPreset(String id, String name) {
        return presets(id).stream()
                .filter(preset -> preset.name().equalsIgnoreCase(name.strip()))
                .findFirst();
    }

    public static Preset preset(String id, String name) {
        return findPreset(id, name)
                .orElseThrow(() -> new BadValueException(id + " has no preset \"" + name + "\". Choose from "
                        + presets(id).stream().map(Preset::name).collect(Collectors.joining(", ")) + "."));
    }
}
