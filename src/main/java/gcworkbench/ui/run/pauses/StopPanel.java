package gcworkbench.ui.run.pauses;

import gcworkbench.analysis.stops.ExplainedStop;
import gcworkbench.analysis.stops.StopFacts;
import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.chart.stops.PhaseChart;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.ui.page.Messages;
import gcworkbench.ui.widgets.Banner;
import gcworkbench.ui.widgets.Paragraph;
import gcworkbench.ui.widgets.PictureView;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.awt.Component;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

/** Everything about the chosen stop: why it was long, its phases, what it cost, and its lines in the log. */
final class StopPanel {
    /** More would only slow the text area down. Copy takes all. */
    private static final int MOST_LINES_SHOWN = 400;

    private final JPanel panel = Widgets.panel("insets 10 16 12 16, wrap, gap 0 6", "[grow, fill]");
    private final JScrollPane pane = Widgets.scrolling(panel);
    private final Messages messages;

    StopPanel(Messages messages) {
        this.messages = messages;
    }

    JComponent component() {
        return pane;
    }

    void showMessage(String message) {
        panel.removeAll();
        panel.add(new Paragraph(message, "muted"));
        panel.revalidate();
        panel.repaint();
    }

    void show(ExplainedStop stop, TimeLabels labels) {
        GcEvent event = stop.event();
        panel.removeAll();
        Paragraph title = new Paragraph(StopFacts.title(event), "heading");
        title.setName("Chosen stop");
        panel.add(title);
        panel.add(
                new Paragraph((labels.fullMoment(event.start()) + "\n" + stop.cause()).strip(), "small muted"),
                "wmin 0");
        Banner explanation = new Banner("Explanation");
        explanation.show(
                stop.reason() == ExplainedStop.Reason.USUAL || stop.reason() == ExplainedStop.Reason.UNKNOWN
                        ? Banner.Tone.CALM
                        : Banner.Tone.ATTENTION,
                stop.explanation(),
                "");
        panel.add(explanation, "wmin 0");
        if (!stop.phases().isEmpty()) {
            PhaseChart chart = new PhaseChart(stop);
            PictureView phases = new PictureView("Phases");
            phases.getAccessibleContext()
                    .setAccessibleDescription(stop.phases().stream()
                            .map(phase -> phase.name() + " " + Unit.MILLIS.format(phase.millis()))
                            .collect(Collectors.joining(", ")));
            phases.show(chart, chart.preferredHeight());
            panel.add(phases, "wmin 0");
        }
        panel.add(facts(stop), "wmin 0");
        addLines(stop.details().lines());
        // Wrapped text knows its height only once it has had a width.
        pane.validate();
        Arrays.stream(panel.getComponents()).forEach(Component::invalidate);
        panel.revalidate();
        panel.repaint();
    }

    private static JPanel facts(ExplainedStop stop) {
        JPanel facts = Widgets.panel("insets 0, wrap 4, gap 10 6", "[grow][grow][grow][grow]");
        StopFacts.of(stop).forEach((name, text) -> addFact(facts, name, text));
        return facts;
    }

    private static void addFact(JPanel facts, String name, String text) {
        JLabel value = Widgets.label(text, "strong");
        value.setName(name);
        facts.add(Widgets.label(name, "small muted"), "split 2, flowy, gapbottom 0, wmin 0");
        facts.add(value, "gaptop 0, wmin 0");
    }

    private void addLines(List<String> lines) {
        if (lines.isEmpty()) {
            return;
        }
        panel.add(Widgets.label("Log lines", "strong"), "split 2, pushx");
        panel.add(
                Widgets.styled(
                        Widgets.button("Copy", () -> {
                            Widgets.copy(String.join(System.lineSeparator(), lines));
                            messages.showStatus("Copied " + Unit.counted(lines.size(), "line") + " of the log.");
                        }),
                        "link small"),
                "growx 0");
        JTextArea text = Widgets.readOnly("Log lines", false);
        text.setText(String.join("\n", lines.subList(0, Math.min(lines.size(), MOST_LINES_SHOWN))));
        JScrollPane scroller = Widgets.borderless(text);
        Widgets.styled(text, "code sidebar").setOpaque(true);
        panel.add(scroller, "wmin 0, h 90:120:, growy, pushy, gaptop 0");
    }
}
