package gcworkbench.ui.compare;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.Jdk;
import gcworkbench.run.Catalogue;
import gcworkbench.run.Design;
import gcworkbench.run.Draft;
import gcworkbench.run.Jdks;
import gcworkbench.run.MinHeap;
import gcworkbench.ui.form.Field;
import gcworkbench.ui.kit.Desk;
import gcworkbench.ui.kit.Dialogs;
import gcworkbench.ui.kit.Paragraph;
import gcworkbench.ui.kit.Widgets;
import gcworkbench.workload.BadValueException;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Param;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Asks what to vary in the form's run, and starts the experiment. */
public final class CompareDialog {
    private static final String NOTHING = "";

    private final Desk desk;
    private final Draft base;
    private final Map<String, JCheckBox> collectors = new LinkedHashMap<>();
    private final Map<String, JCheckBox> jdks = new LinkedHashMap<>();
    private final Field heaps = Field.line("Heap sizes", "", "such as 128m, 256m, 1g");
    private final Field flags =
            Field.lines("Sets of flags, one on each line. A line with only - is the form's flags alone.", 3);
    private final JComboBox<String> parameter;
    private final Field values = Field.line("Its values", "", "such as 25, 50, 100");
    private final Field repeats = Field.line("Repeats", "", "");
    private final Field twice = Field.toggle("Run the first variant twice, to see the noise");
    private final Field sweep = Field.toggle("Find the smallest heap, then measure from 1 to 6 times that");
    private final Paragraph summary = new Paragraph("", "");
    private final JButton start = Widgets.button("Start", this::start);
    private @Nullable Design design;

    public CompareDialog(Desk desk, Draft base) {
        this.desk = desk;
        this.base = base;
        List<Param<?>> params = Catalogue.params(base.scenario());
        parameter = Widgets.comboBox(
                "Parameter",
                name -> params.stream()
                        .filter(param -> param.name().equals(name))
                        .findFirst()
                        .map(Param::label)
                        .orElse("None"));
        parameter.addItem(NOTHING);
        params.forEach(param -> parameter.addItem(param.name()));
        repeats.setText(Integer.toString(Design.DEFAULT_REPEATS));
        summary.setName("Experiment summary");
    }

    public void show() {
        JPanel content = Widgets.panel("insets 0, wrap 2, gap 12 7", "[][470, grow, fill]");
        content.add(
                new Paragraph(
                        "Every combination of what you vary is run in fresh JVMs, one at a time and unpaced. The rest is as in the form.",
                        "muted"),
                "span, growx");
        Set<Collector> usable =
                Catalogue.find(base.scenario()).map(Scenario::collectors).orElse(EnumSet.allOf(Collector.class));
        desk.jdks().stream()
                .flatMap(jdk -> jdk.collectors().stream())
                .filter(usable::contains)
                .sorted()
                .forEach(collector -> collectors.putIfAbsent(collector.id(), box(collector.label())));
        desk.jdks().forEach(jdk -> jdks.put(shortestName(jdk), box(jdk.label())));
        addBoxes(content, "Collectors", collectors);
        addBoxes(content, "JDKs", jdks);
        heaps.addTo(content);
        if (parameter.getItemCount() > 1) {
            content.add(Widgets.label("Parameter", ""));
            content.add(parameter);
            values.addTo(content);
        }
        Stream.of(flags, repeats, twice, sweep).forEach(field -> field.addTo(content));
        Stream.of(heaps, values, flags, repeats, twice, sweep).forEach(field -> field.onChange(this::changed));
        parameter.addActionListener(event -> changed());
        content.add(summary, "span, growx, h 36::, gaptop 6");
        changed();
        Dialogs.show(desk.frame(), "Compare " + base.scenario(), content, "Cancel", start);
    }

    /** Its feature release where that is enough to tell it from the others. */
    private String shortestName(Jdk jdk) {
        return Stream.of(Integer.toString(jdk.feature()), jdk.version().replace('-', '.'))
                .filter(name -> Jdks.among(desk.jdks(), name, 0).equals(jdk))
                .findFirst()
                .orElse(jdk.home());
    }

    private JCheckBox box(String label) {
        Field field = Field.toggle(label);
        field.onChange(this::changed);
        return (JCheckBox) field.input();
    }

    private static void addBoxes(JPanel content, String label, Map<String, JCheckBox> boxes) {
        JPanel grid = Widgets.panel("insets 0, wrap 3, gap 10 2", "");
        boxes.values().forEach(grid::add);
        content.add(Widgets.label(label, ""), "top, gaptop 3");
        content.add(grid);
    }

    private static List<String> chosen(Map<String, JCheckBox> boxes) {
        return boxes.entrySet().stream()
                .filter(box -> box.getValue().isSelected())
                .map(Map.Entry::getKey)
                .toList();
    }

    private boolean isOn(Field toggle) {
        return Boolean.parseBoolean(toggle.text());
    }

    private List<Design.Axis> axes() {
        List<Design.Axis> axes = new ArrayList<>(List.of(
                new Design.Axis(Draft.JDK, chosen(jdks)), new Design.Axis(Draft.COLLECTOR, chosen(collectors))));
        if (!heaps.text().isBlank() && !isOn(sweep)) {
            axes.add(Design.Axis.of(Draft.HEAP, heaps.text()));
        }
        String name = parameter.getItemAt(parameter.getSelectedIndex());
        if (!name.equals(NOTHING)) {
            axes.add(Design.Axis.of(name, values.text()));
        }
        axes.add(new Design.Axis(
                Draft.FLAGS,
                flags.text()
                        .lines()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty())
                        .map(line -> line.equals("-") ? "" : line)
                        .toList()));
        axes.removeIf(axis -> axis.texts().isEmpty());
        return axes;
    }

    private void changed() {
        heaps.input().setEnabled(!isOn(sweep));
        twice.input().setEnabled(!isOn(sweep));
        values.input().setEnabled(parameter.getSelectedIndex() > 0);
        design = null;
        try {
            Design planned = Design.of(base, axes(), (text, oldest) -> Jdks.among(desk.jdks(), text, oldest));
            design = isOn(twice) && !isOn(sweep) ? planned.withFirstTwice() : planned;
            Widgets.styled(summary, "").setText(describe(design, Design.repeats(repeats.text())));
        } catch (BadValueException e) {
            design = null;
            Widgets.styled(summary, "error").setText(e.getMessage());
        }
        start.setEnabled(design != null && (design.candidates().size() > 1 || isOn(sweep)));
    }

    private String describe(Design planned, int runsEach) {
        int variants = planned.candidates().size();
        long refused = planned.candidates().stream()
                .filter(candidate -> candidate.plan().spec() == null)
                .count();
        if (isOn(sweep)) {
            return "A search for " + Unit.counted(variants, "variant") + ", then "
                    + Unit.counted((variants - refused) * MinHeap.SWEEP.size() * runsEach, "run") + ".";
        } else if (variants < 2) {
            return "Choose two or more of something.";
        }
        return Unit.counted(variants, "variant") + ", " + Unit.counted((variants - refused) * runsEach, "run")
                + ". The baseline is " + planned.candidates().get(0).label() + "."
                + (refused == 0 ? "" : " " + refused + " cannot run, and will be reported.");
    }

    private void start() {
        Dialogs.close(start);
        desk.show(ComparisonPage.running(
                desk,
                "Compare " + base.scenario(),
                requireNonNull(design),
                Design.repeats(repeats.text()),
                isOn(sweep)));
    }
}
