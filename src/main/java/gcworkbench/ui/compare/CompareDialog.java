package gcworkbench.ui.compare;

import static java.util.Objects.requireNonNull;

import gcworkbench.experiment.ExperimentMatrix;
import gcworkbench.experiment.MinHeap;
import gcworkbench.jvm.jdk.Jdks;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.Program;
import gcworkbench.plan.RunInput;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.Field;
import gcworkbench.ui.widgets.Paragraph;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.units.BadValueException;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Param;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Asks what to vary in the form's run, and starts the experiment. */
public final class CompareDialog {
    private static final String NOTHING = "";

    private final WindowContext context;
    private final RunInput base;
    private final Map<String, String> remembered;
    private final Map<String, Field> collectors = new LinkedHashMap<>();
    private final Map<String, Field> jdks = new LinkedHashMap<>();
    private final Field heaps = Field.line("Heap sizes", "", "such as 128m, 256m, 1g");
    private final Field flags =
            Field.lines("Sets of flags, one on each line. A line with only - is the form's flags alone.", 3);
    private final Field programs = Field.lines("Other programs to run, one on each line, such as -jar new.jar", 2);
    private final Field warmUp = Field.line("Warm-up to leave out", "", "such as 30s");
    private final Field parameter;
    private final Field values = Field.line("Its values", "", "such as 25, 50, 100");
    private final Field repeats = Field.line("Repeats", "", "");
    private final Field twice = Field.toggle("Run the first variant twice, to see the noise");
    private final Field sweep = Field.toggle("Find the smallest heap, then measure from 1 to 6 times that");
    private final Paragraph summary = new Paragraph("", "");
    private final JButton start = Widgets.button("Start", this::start);
    private @Nullable ExperimentMatrix matrix;

    /** {@code remembered} has what was last entered for this scenario, by field, and is kept up to date. */
    public CompareDialog(WindowContext context, RunInput base, Map<String, String> remembered) {
        this.remembered = remembered;
        this.context = context;
        this.base = base;
        List<Param<?>> params = Catalogue.params(base.scenario());
        parameter = Field.choice(
                "Parameter",
                name -> params.stream()
                        .filter(param -> param.name().equals(name))
                        .findFirst()
                        .map(Param::label)
                        .orElse("None"));
        parameter.setChoices(Stream.concat(Stream.of(NOTHING), params.stream().map(Param::name))
                .toList());
        repeats.setText(Integer.toString(ExperimentMatrix.DEFAULT_REPEATS));
        summary.setName("Experiment summary");
    }

    public void show() {
        JPanel content = Widgets.panel("insets 0, wrap 2, gap 12 7", "[][470, grow, fill]");
        content.add(
                new Paragraph(
                        "Every combination of what you vary is run in fresh JVMs, one at a time and with no speed limit. The rest is as in the form.",
                        "muted"),
                "span, growx");
        Set<Collector> usable = Catalogue.collectors(base.scenario());
        context.runs().jdks().stream()
                .flatMap(jdk -> jdk.collectors().stream())
                .filter(usable::contains)
                .sorted()
                .forEach(collector -> collectors.putIfAbsent(collector.id(), Field.toggle(collector.label())));
        context.runs()
                .jdks()
                .forEach(jdk -> jdks.put(
                        shortestName(jdk),
                        Field.toggle(jdk.labelAmong(context.runs().jdks()))));
        addBoxes(content, "Collectors", collectors);
        addBoxes(content, "JDKs", jdks);
        heaps.addTo(content);
        if (!Catalogue.params(base.scenario()).isEmpty()) {
            parameter.addTo(content);
            values.addTo(content);
        }
        if (base.scenario().equals(Program.ID)) {
            programs.addTo(content);
        }
        Stream.of(flags, repeats, warmUp, twice, sweep).forEach(field -> field.addTo(content));
        List<Field> all = Stream.of(
                        collectors.values(),
                        jdks.values(),
                        List.of(heaps, parameter, values, programs, flags, repeats, warmUp, twice, sweep))
                .flatMap(Collection::stream)
                .toList();
        for (Field field : all) {
            field.setText(remembered.getOrDefault(field.input().getName(), field.text()));
            field.onChange(this::changed);
        }
        content.add(summary, "span, growx, h 36::, gaptop 6");
        changed();
        Dialogs.show(context.frame(), "Compare " + base.scenario(), content, "Cancel", start);
        all.forEach(field -> remembered.put(field.input().getName(), field.text()));
    }

    /** The JDK's feature release or its version, where that tells it from the others; otherwise its home. */
    private String shortestName(Jdk jdk) {
        return Stream.of(Integer.toString(jdk.feature()), jdk.version().replace('-', '.'))
                .filter(name -> Jdks.among(context.runs().jdks(), name, 0).equals(jdk))
                .findFirst()
                .orElse(jdk.home());
    }

    private static void addBoxes(JPanel content, String label, Map<String, Field> boxes) {
        JPanel grid = Widgets.panel("insets 0, wrap 3, gap 10 2", "[180::][180::][]");
        boxes.values().forEach(box -> grid.add(box.input()));
        content.add(Widgets.label(label, ""), "top, gaptop 3");
        content.add(grid);
    }

    private static List<String> chosen(Map<String, Field> boxes) {
        return boxes.entrySet().stream()
                .filter(box -> box.getValue().isOn())
                .map(Map.Entry::getKey)
                .toList();
    }

    private List<ExperimentMatrix.Axis> axes() {
        List<ExperimentMatrix.Axis> axes = new ArrayList<>(List.of(
                new ExperimentMatrix.Axis(RunInput.JDK, chosen(jdks)),
                new ExperimentMatrix.Axis(RunInput.COLLECTOR, chosen(collectors))));
        if (!programs.text().isBlank()) {
            axes.add(
                    0,
                    new ExperimentMatrix.Axis(
                            RunInput.ARGUMENTS,
                            Stream.concat(Stream.of(base.text(RunInput.ARGUMENTS)), lines(programs))
                                    .toList()));
        }
        if (!heaps.text().isBlank() && !sweep.isOn()) {
            axes.add(ExperimentMatrix.Axis.of(RunInput.HEAP, heaps.text()));
        }
        if (!parameter.text().equals(NOTHING)) {
            axes.add(ExperimentMatrix.Axis.of(parameter.text(), values.text()));
        }
        axes.add(new ExperimentMatrix.Axis(
                RunInput.FLAGS,
                lines(flags).map(line -> line.equals("-") ? "" : line).toList()));
        axes.removeIf(axis -> axis.texts().isEmpty());
        return axes;
    }

    private static Stream<String> lines(Field field) {
        return field.text().lines().map(String::strip).filter(line -> !line.isEmpty());
    }

    private double warmUpSeconds() {
        return sweep.isOn() ? 0 : ExperimentMatrix.warmUp(warmUp.text());
    }

    private void changed() {
        warmUp.input().setEnabled(!sweep.isOn());
        heaps.input().setEnabled(!sweep.isOn());
        twice.input().setEnabled(!sweep.isOn());
        values.input().setEnabled(!parameter.text().equals(NOTHING));
        try {
            ExperimentMatrix planned = ExperimentMatrix.of(
                    base, axes(), (text, oldest) -> Jdks.among(context.runs().jdks(), text, oldest));
            planned.checkWarmUp(warmUpSeconds());
            matrix = twice.isOn() && !sweep.isOn() ? planned.withFirstTwice() : planned;
            Widgets.styled(summary, "").setText(describe(matrix, ExperimentMatrix.repeats(repeats.text())));
        } catch (BadValueException e) {
            matrix = null;
            Widgets.styled(summary, "error").setText(e.getMessage());
        }
        start.setEnabled(matrix != null && (matrix.candidates().size() > 1 || sweep.isOn()));
    }

    private String describe(ExperimentMatrix planned, int runsEach) {
        int variants = planned.candidates().size();
        long refused = planned.candidates().stream()
                .filter(candidate -> candidate.validated().spec() == null)
                .count();
        if (sweep.isOn()) {
            return "A search for " + Unit.counted(variants, "variant") + ", then "
                    + Unit.counted((variants - refused) * MinHeap.SWEEP.size() * runsEach, "run") + ".";
        } else if (variants < 2) {
            return "Select at least two collectors, JDKs or values.";
        }
        return Unit.counted(variants, "variant") + ", " + Unit.counted((variants - refused) * runsEach, "run")
                + ". The baseline is "
                + WindowWords.of(planned.candidates().get(0).name()) + "."
                + (refused == 0 ? "" : " " + refused + " cannot run, and will be reported.");
    }

    private void start() {
        Dialogs.close(start);
        ExperimentMatrix planned = requireNonNull(matrix);
        int runsEach = ExperimentMatrix.repeats(repeats.text());
        context.pages()
                .show(
                        sweep.isOn()
                                ? ComparisonPage.searching(
                                        context, "Smallest heap for " + base.scenario(), planned, runsEach)
                                : ComparisonPage.running(
                                        context,
                                        "Compare " + base.scenario(),
                                        warmUpSeconds(),
                                        experiment -> experiment.compare(planned, runsEach)));
    }
}
