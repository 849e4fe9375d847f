package gcworkbench.ui.run.pauses;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.analysis.stops.CauseTotals;
import gcworkbench.analysis.stops.ExplainedStop;
import gcworkbench.analysis.stops.StopHistogram;
import gcworkbench.analysis.stops.StopQuery;
import gcworkbench.analysis.stops.Stops;
import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.chart.stops.HistogramChart;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.ui.run.timeline.RangeStrip;
import gcworkbench.ui.run.timeline.Viewport;
import gcworkbench.ui.run.view.RecordingView;
import gcworkbench.ui.run.view.ViewContext;
import gcworkbench.ui.widgets.LatestResult;
import gcworkbench.ui.widgets.PictureView;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.awt.CardLayout;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.swing.ButtonGroup;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;

/** Puts the Pauses view together. Lists are sorted, and stops explained, off the Swing thread. */
public final class PausesView implements RecordingView {
    /** The ways of showing the events that pass the filter. */
    private enum Mode {
        LIST("List"),
        BY_CAUSE("By cause"),
        HISTOGRAM("Histogram");

        private final String label;

        Mode(String label) {
            this.label = label;
        }
    }

    /** A question is new when the recording has more events. */
    private record Question(StopQuery query, Mode mode, int events) {}

    private record Listing(int[] rows, int longest, List<CauseTotals> causes, StopHistogram histogram) {}

    private record Choice(int row, TimeLabels labels, int events) {}

    /** A stop's last lines, such as its CPU times, come within so many events after it. */
    private static final int EVENTS_UNTIL_SETTLED = 2;

    private final Recording recording;
    private final Viewport viewport;
    private final JPanel panel = new JPanel(
            Widgets.layout("insets 0, gap 0", "[0:0:, grow 56, fill][][0:0:, grow 44, fill]", "[][][grow, fill]"));
    private final JComboBox<StopQuery.Subject> subject = Widgets.comboBox("Events to list", StopQuery.Subject::label);
    private final JTextField filter = Widgets.named(new JTextField(), "Filter");
    private final JLabel count = Widgets.label(" ", "small muted");
    private final Map<Mode, JToggleButton> modeButtons = new EnumMap<>(Mode.class);
    private final CardLayout cards = new CardLayout();
    private final JPanel modes = new JPanel(cards);
    private final PictureView histogram = new PictureView("Histogram of durations");
    private final CauseTable causes = new CauseTable(this::listOnly);
    private final RangeStrip strip;
    private final StopTable table;
    private final StopPanel details;
    private final LatestResult<Question, Listing> listing;
    private final LatestResult<Choice, ExplainedStop> explanation;
    private Mode mode = Mode.LIST;
    private int longest = -1;
    private int chosen = -1;
    private boolean mustScroll;

    public PausesView(ViewContext context) {
        recording = context.recording();
        viewport = context.viewport();
        strip = new RangeStrip(viewport);
        table = new StopTable(recording.gcEvents(), viewport, this::refresh);
        details = new StopPanel(context.window().messages());
        listing = new LatestResult<>(
                this::list,
                this::show,
                problem -> Widgets.styled(count, "small error").setText(problem));
        explanation = new LatestResult<>(
                choice -> Stops.explain(recording, choice.row()),
                stop -> details.show(stop, viewport.labels()),
                details::showMessage);

        modes.add(table.component(), Mode.LIST.name());
        modes.add(causes.component(), Mode.BY_CAUSE.name());
        modes.add(Widgets.scrolling(histogram), Mode.HISTOGRAM.name());
        JPanel left = Widgets.panel("insets 8 16 4 8, wrap, gap 0 4", "[grow, fill]");
        left.add(toolBar(), "wmin 0");
        left.add(modes, "grow, push, wmin 0, h 0:0:");
        left.add(count, "wmin 0");
        count.setName("Listed events");
        panel.add(strip.component(), "span, wrap");
        panel.add(new JSeparator(), "span, h 1!, wrap");
        panel.add(left, "w 0:0:, hmin 0");
        panel.add(new JSeparator(SwingConstants.VERTICAL), "w 1!");
        panel.add(details.component(), "w 0:0:, h 0:0:");
    }

    private JPanel toolBar() {
        JPanel bar = Widgets.panel("insets 0, gap 0", "[]6[80:200:, fill]8:push[][][]");
        Arrays.stream(StopQuery.Subject.values()).forEach(subject::addItem);
        subject.addActionListener(event -> refresh());
        filter.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Filter, such as full or >50ms");
        filter.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        Widgets.onEdit(filter, this::refresh);
        bar.add(subject, "wmin 70");
        bar.add(filter);
        ButtonGroup group = new ButtonGroup();
        for (Mode each : Mode.values()) {
            JToggleButton button =
                    Widgets.styled(Widgets.named(new JToggleButton(each.label, each == mode), each.label), "small");
            button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
            button.addActionListener(event -> setMode(each));
            group.add(button);
            modeButtons.put(each, button);
            bar.add(button);
        }
        return bar;
    }

    private void setMode(Mode wanted) {
        mode = wanted;
        requireNonNull(modeButtons.get(wanted)).setSelected(true);
        cards.show(modes, wanted.name());
        refresh();
    }

    private void listOnly(GcEvent.Title title) {
        filter.setText((StopQuery.kindText(title) + " " + StopQuery.causeText(title)).strip());
        setMode(Mode.LIST);
        table.focus();
    }

    private Listing list(Question question) {
        GcEvents events = recording.gcEvents();
        int[] rows = question.query().rows(events);
        int longestRow = Arrays.stream(rows)
                .reduce((best, row) -> events.millis(row) > events.millis(best) ? row : best)
                .orElse(-1);
        return new Listing(
                rows,
                longestRow,
                question.mode() == Mode.BY_CAUSE ? CauseTotals.of(events, rows) : List.of(),
                StopHistogram.of(events, question.mode() == Mode.HISTOGRAM ? rows : new int[0]));
    }

    private void show(Listing listed) {
        longest = listed.longest();
        table.show(listed.rows());
        causes.show(listed.causes());
        HistogramChart chart = new HistogramChart(listed.histogram());
        histogram.show(chart, chart.preferredHeight());
        Widgets.styled(count, "small muted")
                .setText(Unit.number(listed.rows().length) + " listed"
                        + (recording.has(Data.TIME_STAMPS)
                                ? ", from "
                                        + viewport.labels()
                                                .range(viewport.range().within(recording.range()))
                                : ""));
        showChosen();
        mustScroll = false;
    }

    /** Until the user chooses one, it is the longest that is listed. */
    private void showChosen() {
        int row = chosen >= 0 ? chosen : longest;
        table.select(row, mustScroll);
        if (row >= 0) {
            explanation.ask(new Choice(
                    row, viewport.labels(), Math.min(recording.gcEvents().size(), row + 1 + EVENTS_UNTIL_SETTLED)));
        } else {
            explanation.forget();
            details.showMessage(
                    recording.whyMissing(Data.PAUSES).orElse("Nothing in this time range passes the filter."));
        }
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        strip.refresh();
        listing.ask(new Question(
                table.query(viewport.range(), subject.getItemAt(subject.getSelectedIndex()), filter.getText()),
                mode,
                recording.gcEvents().size()));
    }

    @Override
    public void viewportChanged() {
        if (viewport.chosenEvent() != chosen) {
            chosen = viewport.chosenEvent();
            mustScroll = true;
            if (chosen >= 0) {
                subject.setSelectedItem(
                        StopQuery.Subject.of(recording.gcEvents().title(chosen).kind()));
            }
        }
        refresh();
        if (chosen >= 0 || longest >= 0) {
            showChosen();
        }
    }

    @Override
    public void focus() {
        table.focus();
    }
}
