package gcworkbench.ui.run.dump;

import gcworkbench.chart.canvas.Picture;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.Data;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.dump.HeapDump;
import gcworkbench.model.dump.HeapDumps;
import gcworkbench.model.dump.HolderTable;
import gcworkbench.open.OpenedRecording;
import gcworkbench.report.dump.HolderExports;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.HolderText;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.run.timeline.RangeStrip;
import gcworkbench.ui.run.view.RecordingView;
import gcworkbench.ui.run.view.ViewContext;
import gcworkbench.ui.widgets.Banner;
import gcworkbench.ui.widgets.Paragraph;
import gcworkbench.ui.widgets.Widgets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JSeparator;
import javax.swing.SwingConstants;

/** Who holds the memory in a recording's heap dumps, and why it stays alive. */
public final class DumpView implements RecordingView {
    /** A dump, alone or compared with an earlier one. */
    private record Choice(HeapDump dump, Optional<HeapDump> earlier) {
        HolderTable table() {
            return new HolderTable(dump.summary().orElseThrow(), earlier.flatMap(HeapDump::summary));
        }
    }

    private final ViewContext context;
    private final HeapDumps dumps;
    private final JPanel panel = new JPanel(Widgets.layout("insets 0, gap 0, wrap", "[grow, fill]", ""));
    private final Optional<RangeStrip> strip;
    private final Banner notice = new Banner("Heap dump status");
    private final JProgressBar progress = Widgets.named(new JProgressBar(), "Analysis of the heap dump");
    private final JButton cancel;
    private final JButton analyse;
    private final JButton firstDump;
    private final JButton nextDump;
    private final JButton compare;
    private final JButton delete;
    private final JPanel content =
            new JPanel(Widgets.layout("insets 0, gap 0", "[grow 55, fill]6[]6[grow 45, fill]", "[grow, fill][][]"));
    private final HolderDetails details = new HolderDetails();
    private final HolderList holders = new HolderList(details::show, details::stepDown);
    private final ClassTable classes = new ClassTable();
    private final JComboBox<Choice> choices = Widgets.comboBox("Dump shown", this::title);
    private final Paragraph totals = new Paragraph("", "muted small");
    private List<HeapDump> listed = List.of();

    public DumpView(ViewContext context) {
        this.context = context;
        dumps = context.recording().dumps();
        strip = context.recording().has(Data.TIME_STAMPS)
                ? Optional.of(new RangeStrip(context.viewport()))
                : Optional.empty();
        cancel = button(DumpActions.CANCEL, "Cancel", "small");
        analyse = button(DumpActions.ANALYSE, "Analyse", "small");
        firstDump = button(DumpActions.DUMP, "Dump heap…", "primary");
        nextDump = button(DumpActions.DUMP, "Dump again…", "small");
        nextDump.setName("Dump again");
        compare = button(DumpActions.COMPARE, "Compare with another dump…", "small");
        delete = button(DumpActions.DELETE, "Delete dumps…", "small");
        choices.addActionListener(event -> showChoice());
        assemble();
    }

    /** A log or a JFR file has no dump, and a remote JVM cannot give one. */
    public static boolean appliesTo(OpenedRecording opened) {
        return !opened.recording().dumps().all().isEmpty()
                || opened.recording().spec().isPresent()
                || opened.live().flatMap(LiveJvm::pid).isPresent();
    }

    private JButton button(ActionId action, String text, String style) {
        JButton button = Widgets.styled(context.window().actions().button(action), style);
        button.setText(text);
        return button;
    }

    private void assemble() {
        strip.ifPresent(shown -> {
            panel.add(shown.component(), "wmin 0");
            panel.add(new JSeparator(), "h 1!");
        });
        Stream.of(progress, cancel, analyse, firstDump).forEach(notice::addTrailing);
        panel.add(notice, "gap 16 16 10 4, wmin 0");
        Switcher lists = new Switcher();
        lists.add("Holders", holders.component());
        lists.add("Classes", classes.component());
        lists.addTrailing(Widgets.styled(choices, "small"));
        content.add(lists.component(), "gapleft 6, w 0:55:, hmin 0");
        content.add(new JSeparator(SwingConstants.VERTICAL), "w 1!, growy");
        content.add(details.component(), "gapright 6, w 0:45:, hmin 0, wrap");
        content.add(new JSeparator(), "span, growx, h 1!");
        JPanel footer = Widgets.panel("insets 5 16 5 16, gap 6", "[grow, fill][]");
        footer.add(totals, "wmin 0");
        Stream.of(compare, delete, nextDump).forEach(footer::add);
        content.add(footer, "span, growx, wmin 0");
        panel.add(content, "grow, push, wmin 0, h 0:100:");
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public Optional<Picture> picture() {
        return choices.getSelectedItem() instanceof Choice choice
                ? Optional.of(HolderExports.picture(
                        choice.table(),
                        context.recording().isOnlyADump()
                                ? title(choice)
                                : RecordingNames.name(Privacy.DEFAULT.apply(context.recording())) + ": "
                                        + title(choice),
                        holders.selected()))
                : Optional.empty();
    }

    @Override
    public void focus() {
        holders.focus();
    }

    @Override
    public void viewportChanged() {
        strip.ifPresent(RangeStrip::refresh);
    }

    @Override
    public void refresh() {
        viewportChanged();
        if (!dumps.analysed().equals(listed)) {
            listChoices();
        }
        boolean isLive = context.opened().live().isPresent()
                && context.recording().ending().isEmpty();
        OptionalDouble fraction = dumps.analysisProgress();
        boolean isWriting = dumps.all().stream().anyMatch(HeapDump::isBeingWritten);
        progress.setVisible(fraction.isPresent());
        progress.setValue((int) (100 * fraction.orElse(0)));
        cancel.setVisible(fraction.isPresent());
        analyse.setVisible(fraction.isEmpty()
                && dumps.all().stream()
                        .anyMatch(dump ->
                                dump.file().isPresent() && dump.summary().isEmpty()));
        firstDump.setVisible(isLive && listed.isEmpty() && !isWriting && fraction.isEmpty());
        nextDump.setVisible(isLive);
        compare.setVisible(context.recording().isOnlyADump());
        delete.setVisible(!compare.isVisible()
                && dumps.all().stream().anyMatch(dump -> dump.file().isPresent()));
        content.setVisible(!listed.isEmpty());
        showNotice(isLive, isWriting);
    }

    private void showNotice(boolean isLive, boolean isWriting) {
        String problem = dumps.lastProblem().orElse("");
        String sentence;
        if (dumps.analysisProgress().isPresent()) {
            sentence = "Analysing the heap dump…";
        } else if (isWriting) {
            sentence = "The JVM is stopped while it writes its heap…";
        } else if (!problem.isEmpty()) {
            sentence = problem;
        } else if (analyse.isVisible()) {
            sentence = "A heap dump has not been analysed yet.";
        } else if (listed.isEmpty()) {
            sentence = "A heap dump shows who holds the memory, and two of them tell a leak from a cache."
                    + (isLive
                            ? ""
                            : " This run has none. Turn on \"Dump the heap at the end\" in the form, and run again.");
        } else {
            sentence = "";
        }
        notice.show(sentence.equals(problem) ? Banner.Tone.ATTENTION : Banner.Tone.CALM, sentence, "");
        notice.setVisible(!sentence.isEmpty());
    }

    /** Each dump can be seen alone, and compared with the one before it and with the first. */
    private void listChoices() {
        listed = dumps.analysed();
        List<Choice> all = new ArrayList<>();
        for (int index = listed.size() - 1; index >= 0; index--) {
            if (index > 0) {
                all.add(new Choice(listed.get(index), Optional.of(listed.get(index - 1))));
            }
            if (index > 1) {
                all.add(new Choice(listed.get(index), Optional.of(listed.get(0))));
            }
            all.add(new Choice(listed.get(index), Optional.empty()));
        }
        choices.removeAllItems();
        all.forEach(choices::addItem);
        choices.setVisible(all.size() > 1);
    }

    private String title(Choice choice) {
        return title(choice.dump())
                + choice.earlier()
                        .map(earlier -> ", compared with " + title(earlier))
                        .orElse("");
    }

    private String title(HeapDump dump) {
        return strip.isPresent()
                ? dump.title()
                : dump.file().map(Path::getFileName).map(Path::toString).orElse(dump.title());
    }

    private void showChoice() {
        if (choices.getSelectedItem() instanceof Choice choice) {
            HolderTable table = choice.table();
            holders.show(table);
            classes.show(table);
            totals.setText(HolderText.totals(table.summary()) + "\n"
                    + choice.dump()
                            .file()
                            .map(file -> "The dump is " + file.toAbsolutePath())
                            .orElse("The dump itself is not here: only this summary is kept with the run."));
        }
    }
}
