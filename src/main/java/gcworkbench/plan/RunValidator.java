package gcworkbench.plan;

import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.HeapFlags;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.JvmSetup;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.units.BadValueException;
import gcworkbench.units.Quantities;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Param;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Review;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Checks a run's input, for the form and the command line alike, and refuses before launch what cannot work. */
public final class RunValidator implements Review {
    /** Finds the JDK that a text names, or throws {@link BadValueException}. */
    public interface JdkSource {
        Jdk resolve(String pathOrVersion, int oldestFeature);
    }

    private static final Set<String> UNSET = Set.of("", "auto", "default", "unlimited");

    private final RunInput input;
    private final Preset preset;
    private final Map<String, String> problems = new LinkedHashMap<>();
    private final Map<String, String> remarks = new LinkedHashMap<>();

    private RunValidator(RunInput input) {
        this.input = input;
        preset = Catalogue.findPreset(input.scenario(), input.preset()).orElse(new Preset(input.preset(), ""));
    }

    public static ValidatedRun validate(RunInput input, JdkSource jdks) {
        return new RunValidator(input).validate(jdks);
    }

    private ValidatedRun validate(JdkSource jdks) {
        Optional<Scenario> scenario = Catalogue.find(input.scenario());
        Optional<Values> values = values();
        Optional<Program> given =
                scenario.isPresent() ? Optional.empty() : read(RunInput.ARGUMENTS, text -> program(input));
        // What shapes a program's JVM counts as a flag wherever it was typed, so that a heap or collector is never set
        // twice.
        Optional<JvmSetup> jvm = jvm(jdks, given.map(Program::jvmFlags).orElse(List.of()));
        Optional<Program> program = given.map(Program::withoutJvmFlags);
        double speed = optional(RunInput.SPEED, text -> positive(Quantities.decimal(text)))
                .orElse(0.0);
        double limit = optional(
                        RunInput.DURATION,
                        text -> positive(Quantities.time(text).toNanos() / 1e9))
                .orElse(0.0);
        long need = 0;
        if (scenario.isPresent() && values.isPresent()) {
            scenario.get().review(values.get(), this);
            if (jvm.isPresent()) {
                need = scenario.get().heapNeed(values.get(), jvm.get().layout());
                reviewJvm(scenario.get(), jvm.get(), need);
            }
        }
        RunSpec spec = !problems.isEmpty()
                ? null
                : new RunSpec(
                        input.scenario(),
                        input.preset(),
                        values.orElseThrow().texts(),
                        program,
                        jvm.orElseThrow(),
                        scenario.isPresent() ? speed : 0,
                        input.isOn(RunInput.CHECKPOINTS),
                        input.options(),
                        limit);
        return new ValidatedRun(spec, problems, remarks, need);
    }

    private Optional<Values> values() {
        Map<String, String> texts = new LinkedHashMap<>();
        List<Param<?>> params = Catalogue.params(input.scenario());
        for (Param<?> param : params) {
            if (input.texts().containsKey(param.name())) {
                read(param.name(), param::read).ifPresent(valid -> texts.put(param.name(), input.text(param.name())));
            }
        }
        return problems.isEmpty() ? Optional.of(Values.read(params, texts)) : Optional.empty();
    }

    private Optional<JvmSetup> jvm(JdkSource jdks, List<String> programFlags) {
        List<String> flags =
                new ArrayList<>(read(RunInput.FLAGS, JvmFlags::read).orElse(List.of()));
        flags.addAll(programFlags);
        int oldest = flags.containsAll(preset.flags()) ? preset.oldestJdk() : 0;
        Optional<Jdk> jdk = read(RunInput.JDK, text -> jdks.resolve(text, oldest));
        if (jdk.isPresent() && jdk.get().feature() < oldest) {
            problems.put(RunInput.JDK, "The flags of " + preset.name() + " need JDK " + oldest + " or later.");
        }

        List<String> own = new ArrayList<>(flags);
        preset.flags().forEach(own::remove);
        long heap = heap(flags, new HeapFlags(own));
        Optional<Collector> collector = collector(flags);
        return jdk.map(found -> new JvmSetup(
                found, collector.map(wanted -> available(wanted, found)).orElse(null), heap, flags));
    }

    /** The user's own -Xmx wins over the heap field. A preset's heap gives way to any of the user's flags that it would defeat. */
    private long heap(List<String> flags, HeapFlags own) {
        long field = optional(RunInput.HEAP, RunValidator::heapBytes).orElse(0L);
        long max = field > 0 ? field : new HeapFlags(preset.flags()).maxBytes();
        boolean isPresets = field == 0 || field == preset.heapBytes();
        boolean givesWay = own.setsMax() || (isPresets && (own.sizesByRam() || own.initialBytes() > max));
        if (field > 0 || givesWay) {
            preset.flags().stream().filter(flag -> flag.matches("-Xm[sx].*")).forEach(flags::remove);
        }
        if (field > 0 && givesWay && !(isPresets && own.setsMax())) {
            remarks.put(
                    RunInput.HEAP,
                    (own.setsMax() ? "The -Xmx among the flags sets" : "The flags set") + " the heap instead.");
        } else if (field > 0 && !givesWay && own.initialBytes() > field) {
            problems.put(RunInput.HEAP, "The -Xms among the flags is larger than this heap.");
        } else if (field > 0 && !givesWay && own.sizesByRam()) {
            remarks.put(
                    RunInput.HEAP,
                    "With a heap size, the JVM ignores the flags that size the heap by the machine's memory.");
        }
        return givesWay ? 0 : field;
    }

    public static long heapBytes(String text) {
        long bytes = Quantities.size(text);
        if (bytes > 0 && bytes < Unit.MIB && text.matches("[^a-zA-Z]*")) {
            throw new BadValueException("\"" + text.strip() + "\" has no unit, and would mean bytes. Write " + bytes
                    + "m or " + bytes + "g.");
        }
        positive((double) bytes);
        return (bytes + 1023) / 1024 * 1024;
    }

    private Optional<Collector> collector(List<String> flags) {
        Optional<Collector> named = optional(RunInput.COLLECTOR, Collector::named);
        Optional<Collector> flagged = Collector.selectedBy(flags);
        if (named.isPresent() && flagged.isPresent() && !named.equals(flagged)) {
            if (named.get() != preset.collector()) {
                problems.put(
                        RunInput.COLLECTOR, "The flags select " + flagged.get().label() + ". Choose one collector.");
            }
            return Optional.empty();
        }
        // A scenario that has one collector gets it, whatever the JVM would choose.
        return named.or(() -> Catalogue.find(input.scenario())
                .map(Scenario::collectors)
                .filter(usable -> usable.size() == 1 && flagged.isEmpty())
                .map(only -> only.iterator().next()));
    }

    private Collector available(Collector wanted, Jdk jdk) {
        // From JDK 24 all of ZGC is generational.
        Collector collector = wanted == Collector.ZGC_GENERATIONAL && jdk.feature() >= 24 ? Collector.ZGC : wanted;
        if (!jdk.collectors().contains(collector)) {
            problems.put(
                    RunInput.COLLECTOR,
                    jdk.label() + " has no " + collector.label() + ". It has " + ids(jdk.collectors()) + ".");
        }
        return collector;
    }

    private void reviewJvm(Scenario scenario, JvmSetup jvm, long need) {
        Set<Collector> usable = scenario.collectors();
        if (jvm.chosenCollector().filter(chosen -> !usable.contains(chosen)).isPresent()) {
            problems.put(RunInput.COLLECTOR, input.scenario() + " works only with " + ids(usable) + ".");
        }
        long heap = new HeapFlags(jvm.allFlags()).expectedMaxBytes();
        if (heap < need && preset.finding().isEmpty()) {
            remarks.put(
                    RunInput.HEAP,
                    "The workload needs about " + Unit.BYTES.format((double) need) + ", more than the heap of "
                            + Unit.BYTES.format((double) heap) + ". Expect it to run out of memory.");
        }
    }

    private static String ids(Collection<Collector> collectors) {
        return collectors.stream().sorted().map(Collector::id).collect(Collectors.joining(", "));
    }

    static Program program(RunInput input) {
        List<String> words = ShellWords.split(input.text(RunInput.ARGUMENTS));
        boolean pastedWithJava = !words.isEmpty() && words.get(0).matches("(.*[/\\\\])?java(\\.exe)?");
        List<String> given = new ArrayList<>(words.subList(pastedWithJava ? 1 : 0, words.size()));
        if (!given.isEmpty() && given.get(0).endsWith(".jar")) {
            given.add(0, "-jar");
        }
        String folder = input.text(RunInput.FOLDER).strip();
        Program program = new Program(given, new File(folder).getAbsolutePath());
        if (program.mainIndex() < 0) {
            throw new BadValueException("Name what to run: -jar app.jar, -cp classes Main, or Main.java.");
        }
        return program;
    }

    private static double positive(double value) {
        if (value <= 0) {
            throw new BadValueException("Must be more than 0.");
        }
        return value;
    }

    private <T> Optional<T> optional(String key, Function<String, T> reader) {
        return given(input.text(key)).flatMap(text -> read(key, reader));
    }

    /** Empty for a text that leaves the matter open. */
    public static Optional<String> given(String text) {
        return UNSET.contains(text.strip().toLowerCase(Locale.ROOT)) ? Optional.empty() : Optional.of(text);
    }

    private <T> Optional<T> read(String key, Function<String, T> reader) {
        try {
            return Optional.of(reader.apply(input.text(key)));
        } catch (BadValueException e) {
            problems.put(key, String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    @Override
    public void refuse(Param<?> param, String reason) {
        problems.put(param.name(), reason);
    }

    @Override
    public void remark(Param<?> param, String remark) {
        remarks.put(param.name(), remark);
    }
}
