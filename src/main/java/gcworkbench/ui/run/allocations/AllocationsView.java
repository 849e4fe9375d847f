package gcworkbench.ui.run.allocations;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.analysis.allocation.CallTree;
import gcworkbench.analysis.allocation.TopAllocators;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.flame.FlameGraph;
import gcworkbench.jvm.AllocationControls;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.allocation.AllocationProfile;
import gcworkbench.model.allocation.AllocationProfile.Selection;
import gcworkbench.model.setup.RunOption;
import gcworkbench.open.OpenedRecording;
import gcworkbench.report.image.Pictures;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.ui.run.timeline.RangeStrip;
import gcworkbench.ui.run.view.RecordingView;
import gcworkbench.ui.run.view.ViewContext;
import gcworkbench.ui.widgets.LatestResult;
import gcworkbench.ui.widgets.Paragraph;
import gcworkbench.ui.widgets.Widgets;
import java.awt.CardLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;

/** Puts the Allocations view together. Samples are summed, and their tree is built, off the Swing thread. */
public final class AllocationsView implements RecordingView {
    /** A question is new when the recording has more samples. */
    private record Question(Selection selection, CallTree.Order order, long samples) {}

    private record Answer(Question question, FlameGraph graph, TopAllocators top, TopAllocators ofAllThreads) {}

    private static final String SAMPLES = "samples";
    private static final String NO_SAMPLES = "no samples";
    private static final int MOST_THREADS = 100;

    private final ViewContext context;
    private final Recording recording;
    private final CardLayout cards = new CardLayout();
    private final JPanel panel = new JPanel(cards);
    private final Paragraph explanation = new Paragraph("", "muted");
    private final JButton record;
    private final JLabel basis = Widgets.label(" ", "strong");
    private final Paragraph caveats = new Paragraph("", "small muted");
    private final JComboBox<Optional<String>> thread = Widgets.comboBox("Thread", name -> name.orElse("All threads"));
    private final JComboBox<CallTree.Order> order = Widgets.comboBox("Order of the stacks", CallTree.Order::label);
    private final JTextField search = Widgets.named(new JTextField(), "Search");
    private final FlameGraphPanel flames = new FlameGraphPanel();
    private final TopLists lists = new TopLists(search::setText, this::chooseThread);
    private final RangeStrip strip;
    private final LatestResult<Question, Answer> answers;
    private @Nullable Answer shown;
    private volatile @Nullable CallTree tree;
    private boolean fillingThreads;

    public AllocationsView(ViewContext context) {
        this.context = context;
        recording = context.recording();
        strip = new RangeStrip(context.viewport());
        answers = new LatestResult<>(this::answer, this::show, context.window().messages()::showError);
        record = context.window().actions().button(AllocationActions.RECORD);
        panel.setFocusable(true);
        panel.add(withoutSamples(), NO_SAMPLES);
        panel.add(withSamples(), SAMPLES);
    }

    /** A GC log, a heap dump and a JVM on another machine can have no allocation samples. */
    public static boolean appliesTo(OpenedRecording opened) {
        return opened.recording().has(Data.ALLOCATIONS)
                || (opened.recording().explains(Data.ALLOCATIONS)
                        && !opened.recording().isOnlyADump())
                || opened.live().flatMap(LiveJvm::pid).isPresent()
                || opened.recording().spec().isPresent();
    }

    private JPanel withoutSamples() {
        JPanel empty = Widgets.panel("insets 56 16 16 16, wrap, alignx center, gap 0 10", "[:520:520, fill]");
        explanation.setName("Why there are no allocation samples");
        empty.add(Widgets.label("See which code allocates", "heading"));
        empty.add(explanation);
        empty.add(record, "growx 0, gaptop 6");
        return empty;
    }

    private JPanel withSamples() {
        JPanel left = Widgets.panel("insets 8 0 0 0, wrap, gap 0", "[grow, fill]");
        left.add(toolBar(), "wmin 0");
        left.add(caveats, "gap 16 16 4 0, wmin 0");
        left.add(flames.component(), "grow, push, wmin 0, h 0:0:");
        JPanel all = new JPanel(
                Widgets.layout("insets 0, gap 0", "[0:0:, grow 68, fill][][0:0:, grow 32, fill]", "[][][grow, fill]"));
        all.add(strip.component(), "span, wrap");
        all.add(new JSeparator(), "span, h 1!, wrap");
        all.add(left, "w 0:0:, hmin 0");
        all.add(new JSeparator(SwingConstants.VERTICAL), "w 1!");
        all.add(lists.component(), "w 0:0:, h 0:0:");
        return all;
    }

    private JPanel toolBar() {
        basis.setName("Samples");
        thread.addItem(Optional.empty());
        thread.addActionListener(event -> threadChosen());
        Arrays.stream(CallTree.Order.values()).forEach(order::addItem);
        order.addActionListener(event -> refresh());
        search.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Search");
        search.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        Widgets.onEdit(search, () -> {
            flames.search(search.getText());
            if (search.hasFocus()) {
                lists.clearChoices();
            }
        });
        JPanel bar = Widgets.panel("insets 0 16 0 16, gap 6", "[]8:push[][][]");
        bar.add(basis, "wmin pref");
        bar.add(thread, "w 60:130:130");
        bar.add(order, "wmin 60");
        bar.add(search, "w 60:190:");
        return bar;
    }

    private void threadChosen() {
        if (!fillingThreads) {
            if (chosenThread().isEmpty()) {
                lists.clearThread();
            }
            refresh();
        }
    }

    private Optional<String> chosenThread() {
        return thread.getItemAt(thread.getSelectedIndex());
    }

    private void chooseThread(String name) {
        offerThreads(shown == null ? List.of() : shown.ofAllThreads().threads(), Optional.of(name));
        refresh();
    }

    /** The chosen thread stays on offer, even in a range in which it allocated nothing. */
    private void offerThreads(List<TopAllocators.Share<String>> threads, Optional<String> chosen) {
        List<Optional<String>> offered = new ArrayList<>(List.of(Optional.empty()));
        threads.stream().limit(MOST_THREADS).forEach(each -> offered.add(Optional.of(each.of())));
        if (!offered.contains(chosen)) {
            offered.add(chosen);
        }
        fillingThreads = true;
        if (!offered.equals(IntStream.range(0, thread.getItemCount())
                .mapToObj(thread::getItemAt)
                .toList())) {
            thread.removeAllItems();
            offered.forEach(thread::addItem);
        }
        thread.setSelectedItem(chosen);
        fillingThreads = false;
    }

    private Answer answer(Question question) {
        AllocationProfile.Sums sums = recording.allocations().sum(question.selection());
        CallTree current = tree;
        if (current == null
                || current.order() != question.order()
                || current.stacks() != sums.stacks().size()) {
            current = new CallTree(sums.stacks(), question.order());
            tree = current;
        }
        TopAllocators top = TopAllocators.of(sums);
        return new Answer(
                question,
                FlameGraph.of(current, sums),
                top,
                question.selection().thread() == null
                        ? top
                        : TopAllocators.of(recording, question.selection().range()));
    }

    private void show(Answer answer) {
        shown = answer;
        basis.setText(answer.top().basis());
        caveats.setText(String.join(" ", answer.top().caveats()));
        caveats.setVisible(!answer.top().caveats().isEmpty());
        flames.show(answer.graph());
        lists.show(answer.top(), answer.ofAllThreads().threads());
        if (!thread.isPopupVisible()) {
            offerThreads(answer.ofAllThreads().threads(), chosenThread());
        }
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        long samples = recording.allocations().size();
        cards.show(panel, samples > 0 ? SAMPLES : NO_SAMPLES);
        if (samples > 0) {
            if (panel.isFocusOwner()) {
                flames.takeFocus();
            }
            strip.refresh();
            answers.ask(new Question(
                    new Selection(context.viewport().range(), chosenThread().orElse(null), 0),
                    order.getItemAt(order.getSelectedIndex()),
                    samples));
        } else {
            explainAbsence();
        }
    }

    private void explainAbsence() {
        Optional<AllocationControls> controls = AllocationActions.controlsOf(context.opened());
        boolean isRecording = controls.filter(AllocationControls::isRecording).isPresent();
        record.setVisible(controls.isPresent() && !isRecording);
        if (isRecording) {
            explanation.setText("Allocations are being recorded. The samples arrive about once a second, or on JDK 11"
                    + " when the recording stops.");
        } else if (controls.isPresent()) {
            explanation.setText("The JVM can record the stacks that allocate, for a flame graph and the top sites. "
                    + controls.get().cost());
        } else if (recording.has(Data.ALLOCATIONS)) {
            explanation.setText("Allocations were recorded, but the JVM gave no samples.");
        } else if (recording.explains(Data.ALLOCATIONS)) {
            explanation.setText(recording.whyMissing(Data.ALLOCATIONS).orElse(""));
        } else if (recording.spec().isEmpty() || recording.ending().isEmpty()) {
            explanation.setText(
                    "Allocations can be recorded only while a JVM on this machine runs and takes commands.");
        } else {
            explanation.setText("Allocations were not recorded in this run. Turn on \"" + RunOption.ALLOCATIONS.label()
                    + "\" in the form, or give --" + RunOption.ALLOCATIONS.id() + ", and run it again.");
        }
    }

    @Override
    public void viewportChanged() {
        refresh();
    }

    @Override
    public void focus() {
        if (recording.allocations().size() > 0) {
            flames.takeFocus();
        } else if (!record.isEnabled() || !record.requestFocusInWindow()) {
            // Otherwise the focus would go to the form, where the next key could change the scenario.
            panel.requestFocusInWindow();
        }
    }

    @Override
    public Optional<Picture> picture() {
        Answer answer = shown;
        return answer == null
                ? Optional.empty()
                : flames.graph()
                        .map(graph -> Pictures.flameGraph(
                                context.viewport().labels(),
                                answer.question().selection(),
                                graph,
                                answer.top(),
                                Privacy.DEFAULT));
    }
}
