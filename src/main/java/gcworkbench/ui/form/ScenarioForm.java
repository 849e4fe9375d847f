package gcworkbench.ui.form;

import gcworkbench.model.Product;
import gcworkbench.model.Program;
import gcworkbench.model.RunSpec;
import gcworkbench.run.Catalogue;
import gcworkbench.run.Draft;
import gcworkbench.run.Jdks;
import gcworkbench.run.Plan;
import gcworkbench.run.Planner;
import gcworkbench.run.RunLine;
import gcworkbench.ui.kit.Background;
import gcworkbench.ui.kit.Desk;
import gcworkbench.ui.kit.Paragraph;
import gcworkbench.ui.kit.Verb;
import gcworkbench.ui.kit.Widgets;
import gcworkbench.workload.BadValueException;
import gcworkbench.workload.Description;
import gcworkbench.workload.Preset;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.io.File;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** The left side of the window: a scenario, its preset and its fields, checked at every keystroke. */
public final class ScenarioForm extends JPanel {
    private static final int WIDTH = 316;
    private static final int SAVE_DELAY_MILLIS = 500;

    private final Desk desk;
    private final Field scenario = Field.choice(
            "Scenario", id -> id.isEmpty() ? "" : Catalogue.describe(id).title());
    private final Field preset = Field.choice("Preset", UnaryOperator.identity());
    private final Paragraph about = new Paragraph("", "small muted");
    private final Paragraph advice = new Paragraph("", "small muted");
    private final JPanel fieldsHolder = Widgets.panel("insets 0", "[grow, fill]");
    private final CommandPreview command;
    private final Timer saver = new Timer(SAVE_DELAY_MILLIS, event -> save());
    private FormMemory memory;
    private Fields fields;
    private Draft draft;
    private Plan plan = new Plan(null, Map.of(), Map.of(), 0);
    private boolean filling;

    public ScenarioForm(Desk desk, FormMemory remembered) {
        super(Widgets.layout("insets 0, gap 0, wrap", "[" + WIDTH + "!, fill]", "[grow, fill][]"));
        this.desk = desk;
        memory = remembered;
        draft = remembered.draft(remembered.scenario());
        fields = new Fields(draft.scenario(), desk::jdks);
        command = new CommandPreview(desk);
        saver.setRepeats(false);
        Widgets.styled(this, "sidebar");

        scenario.setChoices(
                Catalogue.descriptions().stream().map(Description::id).toList());
        scenario.onChange(() -> unlessFilling(() -> choose(scenario.text())));
        preset.onChange(() -> unlessFilling(
                () -> fill(Draft.watched(draft.scenario(), preset.text()).with(Draft.JDK, draft.text(Draft.JDK)))));
        JPanel body = Widgets.panel("insets 12 16 8 16, wrap 2, gap 8 6", "[112::][grow, fill]");
        body.add(Widgets.label("SCENARIO", "section"), "span");
        body.add(scenario.input(), "span, growx, wmin 0");
        body.add(about, "span, growx");
        body.add(new Fold("What to look for, and what to try", advice, () -> {}), "span, growx, wmin 0, gaptop 0");
        preset.addTo(body);
        body.add(fieldsHolder, "span, growx, wmin 0");
        body.add(command, "span, growx, wmin 0");

        JPanel buttons = Widgets.panel("insets 8 16 12 16", "[grow, fill][]");
        buttons.add(Widgets.styled(desk.verbs().button(Verb.RUN), "primary"), "h 34!");
        buttons.add(desk.verbs().button(Verb.COMPARE), "h 34!");
        add(Widgets.scrolling(body), "hmin 0");
        add(buttons);
        adopt(fields);
        show(draft);
    }

    private void unlessFilling(Runnable action) {
        if (!filling) {
            action.run();
        }
    }

    public void choose(String id) {
        fill(withKnownJdk(memory.draft(id)));
    }

    /** A JDK that the form remembers may have been removed since. */
    private Draft withKnownJdk(Draft remembered) {
        boolean gone = !desk.jdks().isEmpty()
                && remembered.text(Draft.JDK).contains(File.separator)
                && desk.jdks().stream().noneMatch(jdk -> jdk.home().equals(remembered.text(Draft.JDK)));
        return gone ? remembered.with(Draft.JDK, "") : remembered;
    }

    public void fill(Draft wanted) {
        if (!wanted.scenario().equals(draft.scenario())) {
            fields = new Fields(wanted.scenario(), desk::jdks);
            adopt(fields);
        }
        show(wanted);
        edited();
        fields.firstWithProblem(plan).ifPresent(ScenarioForm::revealOnceLaidOut);
    }

    /** A new note gets its height only in the second layout. */
    private static void revealOnceLaidOut(Field field) {
        SwingUtilities.invokeLater(() -> SwingUtilities.invokeLater(field::reveal));
    }

    private void adopt(Fields made) {
        fieldsHolder.removeAll();
        fieldsHolder.add(made.panel(), "wmin 0");
        for (Field field : made.all()) {
            field.onChange(() -> unlessFilling(() -> changed(field)));
            field.offerPastedText(this::takeRunLine);
            if (field.input() instanceof JTextField text) {
                text.addActionListener(event -> desk.verbs().perform(Verb.RUN));
            }
            field.input().addFocusListener(new FocusAdapter() {
                @Override
                public void focusGained(FocusEvent event) {
                    field.reveal();
                    desk.tell(field.input().getToolTipText());
                }
            });
        }
        fieldsHolder.revalidate();
    }

    private void show(Draft wanted) {
        filling = true;
        draft = wanted;
        Description description = Catalogue.describe(wanted.scenario());
        scenario.setText(wanted.scenario());
        about.setText(description.does());
        advice.setText(String.join("\n", description.lookFor(), description.tryNext(), description.origin()));
        preset.setChoices(
                Catalogue.presets(wanted.scenario()).stream().map(Preset::name).toList());
        preset.setText(wanted.preset());
        preset.annotate(
                "",
                "",
                Catalogue.findPreset(wanted.scenario(), wanted.preset())
                        .map(Preset::help)
                        .orElse(""));
        preset.setVisible(!wanted.scenario().equals(Program.ID));
        fields.write(wanted);
        filling = false;
    }

    private void changed(Field field) {
        if (field.equals(fields.field(Draft.JDK))) {
            fields.offerCollectors();
        }
        edited();
        revealOnceLaidOut(field);
    }

    private boolean takeRunLine(String pasted) {
        boolean isOne = !filling && RunLine.looksLikeOne(pasted);
        if (isOne) {
            // A document cannot be changed from inside its own filter.
            SwingUtilities.invokeLater(() -> paste(pasted.substring(pasted.indexOf(Product.COMMAND))));
        }
        return isOne;
    }

    public void paste(String line) {
        try {
            fill(RunLine.read(line));
            desk.tell("Filled the form from the pasted line. Nothing runs until you press Run.");
        } catch (BadValueException e) {
            desk.complain(String.valueOf(e.getMessage()));
        }
    }

    /** Called when the list of JDKs has changed. */
    public void offerJdks() {
        show(withKnownJdk(fields.read(draft)));
        edited();
    }

    private void edited() {
        draft = fields.read(draft);
        plan = Planner.plan(draft, (text, oldest) -> Jdks.among(desk.jdks(), text, oldest));
        fields.annotate(plan, !desk.jdks().isEmpty());
        command.show(plan.spec());
        memory = memory.with(draft);
        saver.restart();
        desk.verbs().update();
    }

    public void save() {
        Background.saveSetting(desk.workbench().home(), FormMemory.SETTING, memory);
    }

    public Draft draft() {
        return draft;
    }

    /** Empty while anything in the form is wrong. */
    public Optional<RunSpec> spec() {
        return Optional.ofNullable(plan.spec());
    }

    /** Why there is no spec. */
    public String problem() {
        return plan.problems().values().stream().findFirst().orElse("");
    }

    public void focusFirstField() {
        (preset.input().isVisible() ? preset : fields.field(Draft.ARGUMENTS))
                .input()
                .requestFocusInWindow();
        about.scrollRectToVisible(new Rectangle(0, -about.getY(), 1, 1));
    }
}
