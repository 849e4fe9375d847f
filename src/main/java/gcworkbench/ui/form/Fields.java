package gcworkbench.ui.form;

import static java.util.Objects.requireNonNull;

import gcworkbench.jvm.jdk.Jdks;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunOption;
import gcworkbench.plan.RunInput;
import gcworkbench.plan.ValidatedRun;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.Field;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.units.BadValueException;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Description;
import gcworkbench.workload.Param;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.JPanel;

/** The fields of one scenario, generated from what it declares, and those of the JVM. Their keys are those of {@link RunInput}. */
final class Fields {
    private final Map<String, Field> byKey = new LinkedHashMap<>();
    private final JPanel panel = Widgets.panel("insets 0, wrap 2, gap 8 6", "[112::][grow, fill]");
    private final String scenario;
    private final Supplier<List<Jdk>> jdks;

    Fields(String scenario, Supplier<List<Jdk>> jdks) {
        this.scenario = scenario;
        this.jdks = jdks;
        Description about = Catalogue.describe(scenario);
        heading(scenario.equals(Program.ID) ? "PROGRAM" : "WORKLOAD");
        if (scenario.equals(Program.ID)) {
            addProgram();
        } else {
            Catalogue.params(scenario).forEach(param -> add(param.name(), Field.of(param)));
            add(
                    RunInput.SPEED,
                    Field.line("Speed", about.units() + "/s", "unlimited")
                            .help("The pace at the start. The slider changes it during the run."));
        }
        if (about.hasCheckpoints()) {
            add(
                    RunInput.CHECKPOINTS,
                    Field.toggle("Stop at checkpoints").help("Wait for Continue where the original waits for a key."));
        }
        heading("JVM");
        add(
                RunInput.JDK,
                Field.choice(
                                "JDK",
                                home -> jdk(home)
                                        .map(jdk -> jdk.labelAmong(jdks.get()))
                                        .orElse(home.isEmpty() ? "Looking…" : home))
                        .help("The JDK that runs the workload. The Run menu adds one that was not found."));
        add(
                RunInput.COLLECTOR,
                Field.choice("Collector", id -> id.isEmpty() ? "The JVM's choice" : collectorLabel(id))
                        .help("Those that this JDK has."));
        add(
                RunInput.HEAP,
                Field.line("Heap", "", "The JVM's choice")
                        .help("Sets -Xms and -Xmx. m, MB and MiB all mean 2^20 bytes."));
        add(
                RunInput.FLAGS,
                Field.lines("Flags", 3)
                        .help(
                                "Further JVM flags, on one line or several. A whole gc-workbench run line pasted here fills the form."));
        add(
                RunInput.DURATION,
                Field.line("Stop after", "", "the end").help("Ends the workload early, such as after 30s."));
        for (RunOption option : RunOption.values()) {
            add(option.id(), Field.toggle(option.label()).help(option.help()));
        }
    }

    private void addProgram() {
        Field arguments = Field.lines("Program and arguments", 3)
                .help("Such as -jar app.jar input.txt, -cp classes Main, or Main.java.");
        Field folder =
                Field.line("Working folder", "", "the current one").help("Relative paths in the arguments start here.");
        add(RunInput.ARGUMENTS, arguments);
        add(RunInput.FOLDER, folder);
        panel.add(
                Widgets.styled(
                        Widgets.button(
                                "Choose a jar or a source file…",
                                () -> Dialogs.chooseToOpen(panel, "Choose a program", JFileChooser.FILES_ONLY, false)
                                        .forEach(file -> {
                                            RunInput chosen = RunInput.ofProgram(file);
                                            arguments.setText(chosen.text(RunInput.ARGUMENTS));
                                            folder.setText(chosen.text(RunInput.FOLDER));
                                        })),
                        "link"),
                "span");
    }

    private void heading(String text) {
        panel.add(Widgets.label(text, "section"), "span, gaptop 10");
    }

    private void add(String key, Field field) {
        byKey.put(key, field);
        field.addTo(panel);
    }

    private Optional<Jdk> jdk(String home) {
        return jdks.get().stream().filter(jdk -> jdk.home().equals(home)).findFirst();
    }

    JPanel panel() {
        return panel;
    }

    Collection<Field> all() {
        return byKey.values();
    }

    Field field(String key) {
        return requireNonNull(byKey.get(key));
    }

    Optional<Field> firstWithProblem(ValidatedRun validated) {
        return byKey.entrySet().stream()
                .filter(field -> validated.problems().containsKey(field.getKey())
                        && !field.getValue().text().isBlank())
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** What has no field here stays as it is in {@code base}. */
    RunInput read(RunInput base) {
        RunInput runInput = base;
        for (Map.Entry<String, Field> field : byKey.entrySet()) {
            runInput = runInput.with(field.getKey(), field.getValue().text());
        }
        return runInput;
    }

    void write(RunInput runInput) {
        Map<String, String> defaults =
                Values.read(Catalogue.params(scenario), Map.of()).texts();
        byKey.forEach(
                (key, field) -> field.setText(runInput.texts().getOrDefault(key, defaults.getOrDefault(key, ""))));
        for (Param<?> param : Catalogue.params(scenario)) {
            Field field = field(param.name());
            // Counts are shown with their thousands marked, as people read them best.
            understood(param, field.text())
                    .filter(text -> text.replace(",", "").equals(field.text()))
                    .ifPresent(field::setText);
        }
        offerJdks(Catalogue.findPreset(scenario, runInput.preset())
                .map(Preset::oldestJdk)
                .orElse(0));
    }

    /** Also settles which JDK is meant by a version, or by none. */
    void offerJdks(int oldestFeature) {
        Field field = field(RunInput.JDK);
        field.setChoices(jdks.get().stream().map(Jdk::home).toList());
        try {
            boolean tooOld = jdk(field.text())
                    .filter(jdk -> jdk.feature() < oldestFeature)
                    .isPresent();
            field.setText(Jdks.among(jdks.get(), tooOld ? "" : field.text(), oldestFeature)
                    .home());
        } catch (BadValueException e) {
            // The field keeps its text, and the plan says what is wrong with it.
        }
        offerCollectors();
    }

    void offerCollectors() {
        Set<Collector> usable = Catalogue.collectors(scenario);
        Stream<Collector> available = jdk(field(RunInput.JDK).text()).stream()
                .flatMap(jdk -> jdk.collectors().stream())
                .filter(usable::contains);
        field(RunInput.COLLECTOR)
                .setChoices(Stream.concat(Stream.of(""), available.map(Collector::id))
                        .toList());
    }

    void annotate(ValidatedRun validated, boolean jdksKnown) {
        Map<String, String> understood = new HashMap<>();
        for (Param<?> param : Catalogue.params(scenario)) {
            String typed = field(param.name()).text();
            understood(param, typed)
                    .filter(text -> !text.equals(typed))
                    .ifPresent(text -> understood.put(param.name(), "Understood as " + text));
        }
        long heap = validated.spec() == null ? 0 : validated.spec().jvm().maxHeapBytes();
        understood.put(
                RunInput.HEAP,
                ((heap > 0 ? "The heap is " + Unit.BYTES.format((double) heap) + ". " : "")
                                + (validated.heapNeed() > 0
                                        ? "Needs about " + Unit.BYTES.format((double) validated.heapNeed()) + "."
                                        : ""))
                        .strip());
        if (validated.spec() != null
                && field(RunInput.FLAGS).text().contains("-Xmx")
                && validated.spec().jvm().flags().stream().noneMatch(flag -> flag.startsWith("-Xmx"))) {
            understood.put(RunInput.FLAGS, "Your own heap size takes the place of the preset's -Xmx.");
        }
        // What is missing through no fault of the user's is not shown as an error.
        Map<String, String> problems = new HashMap<>(validated.problems());
        if (!jdksKnown) {
            problems.remove(RunInput.JDK);
        }
        if (problems.containsKey(RunInput.ARGUMENTS)
                && field(RunInput.ARGUMENTS).text().isBlank()) {
            understood.put(RunInput.ARGUMENTS, problems.remove(RunInput.ARGUMENTS));
        }
        byKey.forEach((key, field) -> field.annotate(
                problems.getOrDefault(key, ""),
                validated.remarks().getOrDefault(key, ""),
                understood.getOrDefault(key, "")));
    }

    private static Optional<String> understood(Param<?> param, String text) {
        try {
            return Optional.of(param.explain(text));
        } catch (BadValueException e) {
            return Optional.empty();
        }
    }

    /** A pasted line may name a collector that there is not, which the form then refuses. */
    private static String collectorLabel(String id) {
        return Arrays.stream(Collector.values())
                .filter(known -> known.id().equals(id))
                .map(Collector::label)
                .findFirst()
                .orElse(id);
    }
}
