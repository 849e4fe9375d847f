package gcworkbench.ui.form;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.Jdk;
import gcworkbench.model.Program;
import gcworkbench.run.Catalogue;
import gcworkbench.run.Draft;
import gcworkbench.run.Jdks;
import gcworkbench.run.Plan;
import gcworkbench.ui.kit.Dialogs;
import gcworkbench.ui.kit.Widgets;
import gcworkbench.workload.BadValueException;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Description;
import gcworkbench.workload.Param;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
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

/** The fields of one scenario, generated from what it declares, and those of the JVM. Keyed as a draft is. */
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
                    Draft.SPEED,
                    Field.line("Speed", about.units() + "/s", "unlimited")
                            .help("The pace at the start. The slider changes it during the run."));
        }
        if (about.hasCheckpoints()) {
            add(
                    Draft.CHECKPOINTS,
                    Field.toggle("Stop at checkpoints").help("Wait for Continue where the original waits for a key."));
        }
        heading("JVM");
        add(
                Draft.JDK,
                Field.choice("JDK", home -> jdk(home).map(Jdk::label).orElse(home.isEmpty() ? "Looking…" : home))
                        .help("The JDK that runs the workload. The Run menu adds one that was not found."));
        add(
                Draft.COLLECTOR,
                Field.choice("Collector", id -> id.isEmpty() ? "The JVM's choice" : Collector.labelOf(id))
                        .help("Those that this JDK has."));
        add(
                Draft.HEAP,
                Field.line("Heap", "", "The JVM's choice")
                        .help("Sets -Xms and -Xmx. m, MB and MiB all mean 2^20 bytes."));
        add(
                Draft.FLAGS,
                Field.lines("Flags", 3)
                        .help(
                                "Further JVM flags, on one line or several. A whole gc-workbench run line pasted here fills the form."));
        add(
                Draft.DURATION,
                Field.line("Stop after", "", "the end").help("Ends the workload early, such as after 30s."));
        add(
                Draft.TRACE_REGIONS,
                Field.toggle("Trace G1's regions")
                        .help("Logs what the map of regions needs. It can cost a tenth of the speed."));
    }

    private void addProgram() {
        Field arguments = Field.lines("What follows java", 3)
                .help("Such as -jar app.jar input.txt, -cp classes Main, or Main.java.");
        Field folder =
                Field.line("Working folder", "", "the current one").help("Relative paths in the arguments start here.");
        add(Draft.ARGUMENTS, arguments);
        add(Draft.FOLDER, folder);
        panel.add(
                Widgets.styled(
                        Widgets.button(
                                "Choose a jar or a source file…",
                                () -> Dialogs.chooseToOpen(panel, "Choose a program", JFileChooser.FILES_ONLY, false)
                                        .forEach(file -> {
                                            Draft chosen = Draft.ofProgram(file);
                                            arguments.setText(chosen.text(Draft.ARGUMENTS));
                                            folder.setText(chosen.text(Draft.FOLDER));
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

    Optional<Field> firstWithProblem(Plan plan) {
        return byKey.entrySet().stream()
                .filter(field -> plan.problems().containsKey(field.getKey())
                        && !field.getValue().text().isBlank())
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** What has no field here stays as it is in {@code base}. */
    Draft read(Draft base) {
        Draft draft = base;
        for (Map.Entry<String, Field> field : byKey.entrySet()) {
            draft = draft.with(field.getKey(), field.getValue().text());
        }
        return draft;
    }

    void write(Draft draft) {
        Map<String, String> defaults =
                Values.read(Catalogue.params(scenario), Map.of()).texts();
        byKey.forEach((key, field) -> field.setText(draft.texts().getOrDefault(key, defaults.getOrDefault(key, ""))));
        for (Param<?> param : Catalogue.params(scenario)) {
            Field field = field(param.name());
            // Counts are shown with their thousands marked, as people read them best.
            understood(param, field.text())
                    .filter(text -> text.replace(",", "").equals(field.text()))
                    .ifPresent(field::setText);
        }
        offerJdks(Catalogue.findPreset(scenario, draft.preset())
                .map(Preset::oldestJdk)
                .orElse(0));
    }

    /** Also settles which JDK is meant by a version, or by none. */
    void offerJdks(int oldestFeature) {
        Field field = field(Draft.JDK);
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
        Stream<Collector> available = jdk(field(Draft.JDK).text()).stream()
                .flatMap(jdk -> jdk.collectors().stream())
                .filter(usable::contains);
        field(Draft.COLLECTOR)
                .setChoices(Stream.concat(Stream.of(""), available.map(Collector::id))
                        .toList());
    }

    void annotate(Plan plan, boolean jdksKnown) {
        Map<String, String> understood = new HashMap<>();
        for (Param<?> param : Catalogue.params(scenario)) {
            String typed = field(param.name()).text();
            understood(param, typed)
                    .filter(text -> !text.equals(typed))
                    .ifPresent(text -> understood.put(param.name(), "Understood as " + text));
        }
        long heap = plan.spec() == null ? 0 : plan.spec().jvm().maxHeapBytes();
        understood.put(
                Draft.HEAP,
                ((heap > 0 ? "The heap is " + Unit.BYTES.format((double) heap) + ". " : "")
                                + (plan.heapNeed() > 0
                                        ? "Needs about " + Unit.BYTES.format((double) plan.heapNeed()) + "."
                                        : ""))
                        .strip());
        if (plan.spec() != null
                && field(Draft.FLAGS).text().contains("-Xmx")
                && plan.spec().jvm().flags().stream().noneMatch(flag -> flag.startsWith("-Xmx"))) {
            understood.put(Draft.FLAGS, "The Heap field takes the place of the preset's -Xmx.");
        }
        // What is missing through no fault of the user's is not shown as an error.
        Map<String, String> problems = new HashMap<>(plan.problems());
        if (!jdksKnown) {
            problems.remove(Draft.JDK);
        }
        if (problems.containsKey(Draft.ARGUMENTS)
                && field(Draft.ARGUMENTS).text().isBlank()) {
            understood.put(Draft.ARGUMENTS, problems.remove(Draft.ARGUMENTS));
        }
        byKey.forEach((key, field) -> field.annotate(
                problems.getOrDefault(key, ""),
                plan.remarks().getOrDefault(key, ""),
                understood.getOrDefault(key, "")));
    }

    private static Optional<String> understood(Param<?> param, String text) {
        try {
            return Optional.of(param.explain(text));
        } catch (BadValueException e) {
            return Optional.empty();
        }
    }
}
