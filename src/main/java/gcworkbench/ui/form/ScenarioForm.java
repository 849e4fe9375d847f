package gcworkbench.ui.form;

import gcworkbench.jvm.jdk.Jdks;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.plan.RunInput;
import gcworkbench.plan.RunLine;
import gcworkbench.plan.RunValidator;
import gcworkbench.plan.ValidatedRun;
import gcworkbench.product.Product;
import gcworkbench.store.format.StoredForm;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Field;
import gcworkbench.ui.widgets.Paragraph;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.units.BadValueException;
import gcworkbench.workload.Description;
import gcworkbench.workload.Preset;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.io.File;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** The left side of the window: a scenario, its preset and its fields, checked at every keystroke. */
public final class ScenarioForm extends JPanel {
    private static final int WIDTH = 316;
    private static final int SAVE_DELAY_MILLIS = 500;

    private static final Pattern GC_LOG_LINE = Pattern.compile("GC\\(\\d{1,10}\\) |\\[(Full )?GC[ (]");

    private final WindowContext context;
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
    private RunInput runInput;
    private ValidatedRun validated = new ValidatedRun(null, Map.of(), Map.of(), 0);
    private boolean filling;

    public ScenarioForm(WindowContext context, FormMemory remembered) {
        super(Widgets.layout("insets 0, gap 0, wrap", "[" + WIDTH + "!, fill]", "[grow, fill][]"));
        this.context = context;
        memory = remembered;
        runInput = remembered.runInput(remembered.scenario());
        fields = new Fields(runInput.scenario(), context.runs()::jdks);
        command = new CommandPreview(context);
        saver.setRepeats(false);
        Widgets.styled(this, "sidebar");

        scenario.setChoices(
                Catalogue.descriptions().stream().map(Description::id).toList());
        scenario.onChange(() -> unlessFilling(() -> choose(scenario.text())));
        preset.onChange(() -> unlessFilling(() -> fill(
                RunInput.watched(runInput.scenario(), preset.text()).with(RunInput.JDK, runInput.text(RunInput.JDK)))));
        JPanel body = Widgets.panel("insets 12 16 8 16, wrap 2, gap 8 6", "[112::][grow, fill]");
        body.add(Widgets.label("SCENARIO", "section"), "span");
        body.add(scenario.input(), "span, growx, wmin 0");
        body.add(about, "span, growx");
        body.add(new Fold("What to look for, and what to try", advice, () -> {}), "span, growx, wmin 0, gaptop 0");
        preset.addTo(body);
        body.add(fieldsHolder, "span, growx, wmin 0");
        body.add(command, "span, growx, wmin 0");

        JPanel buttons = Widgets.panel("insets 8 16 12 16", "[grow, fill][]");
        buttons.add(Widgets.styled(context.actions().button(ActionId.RUN), "primary"), "h 34!");
        buttons.add(context.actions().button(ActionId.COMPARE), "h 34!");
        add(Widgets.scrolling(body), "hmin 0");
        add(buttons);
        adopt(fields);
        show(runInput);
    }

    private void unlessFilling(Runnable action) {
        if (!filling) {
            action.run();
        }
    }

    public void choose(String id) {
        fill(withKnownJdk(memory.runInput(id)));
    }

    /** A JDK that the form remembers may have been removed since. */
    private RunInput withKnownJdk(RunInput remembered) {
        boolean gone = !context.runs().jdks().isEmpty()
                && remembered.text(RunInput.JDK).contains(File.separator)
                && context.runs().jdks().stream().noneMatch(jdk -> jdk.home().equals(remembered.text(RunInput.JDK)));
        return gone ? remembered.with(RunInput.JDK, "") : remembered;
    }

    public void fill(RunInput wanted) {
        if (!wanted.scenario().equals(runInput.scenario())) {
            fields = new Fields(wanted.scenario(), context.runs()::jdks);
            adopt(fields);
        }
        show(wanted);
        edited();
        fields.firstWithProblem(validated).ifPresent(ScenarioForm::revealOnceLaidOut);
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
            field.offerPastedText(this::takePasted);
            if (field.input() instanceof JTextField text) {
                text.addActionListener(event -> context.actions().perform(ActionId.RUN));
            }
            field.input().addFocusListener(new FocusAdapter() {
                @Override
                public void focusGained(FocusEvent event) {
                    field.reveal();
                    context.messages().showStatus(field.input().getToolTipText());
                }
            });
        }
        fieldsHolder.revalidate();
    }

    private void show(RunInput wanted) {
        filling = true;
        runInput = wanted;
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
        if (field.equals(fields.field(RunInput.JDK))) {
            fields.offerCollectors();
        }
        edited();
        revealOnceLaidOut(field);
    }

    /** A GC log that is pasted into a field is opened, and a run line fills the whole form. */
    private boolean takePasted(String pasted) {
        if (!filling && GC_LOG_LINE.matcher(pasted).find()) {
            context.pages().openText(pasted);
            return true;
        }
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
            context.messages().showStatus("Filled the form from the pasted line. Nothing runs until you press Run.");
        } catch (BadValueException e) {
            context.messages().showError(String.valueOf(e.getMessage()));
        }
    }

    /** Called when the list of JDKs has changed. */
    public void offerJdks() {
        show(withKnownJdk(fields.read(runInput)));
        edited();
    }

    private void edited() {
        runInput = fields.read(runInput);
        validated = RunValidator.validate(
                runInput, (text, oldest) -> Jdks.among(context.runs().jdks(), text, oldest));
        fields.annotate(validated, !context.runs().jdks().isEmpty());
        command.show(validated.spec());
        memory = memory.with(runInput);
        saver.restart();
        context.actions().update();
    }

    public void save() {
        Background.saveSetting(context.workbench().home(), StoredForm.NAME, memory.stored());
    }

    public RunInput runInput() {
        return runInput;
    }

    /** Empty while anything in the form is wrong. */
    public Optional<RunSpec> spec() {
        return Optional.ofNullable(validated.spec());
    }

    /** Why there is no spec. */
    public String problem() {
        return validated.problems().values().stream().findFirst().orElse("");
    }

    public void focusFirstField() {
        (preset.input().isVisible() ? preset : fields.field(RunInput.ARGUMENTS))
                .input()
                .requestFocusInWindow();
        about.scrollRectToVisible(new Rectangle(0, -about.getY(), 1, 1));
    }

    /** The window saves the form itself when it closes. */
    @Override
    public void removeNotify() {
        saver.stop();
        super.removeNotify();
    }
}
