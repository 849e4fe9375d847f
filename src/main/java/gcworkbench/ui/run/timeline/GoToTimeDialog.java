package gcworkbench.ui.run.timeline;

import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.analysis.time.TypedTime;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.Field;
import gcworkbench.ui.widgets.Paragraph;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.units.BadValueException;
import java.awt.Component;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JPanel;

/** Asks for a moment or a range, on the clock or as uptime, and brings it into view. */
public final class GoToTimeDialog {
    /** How much is shown around a single moment: whoever says "at 14:05" means those few minutes. */
    private static final double LONGEST_SURROUNDINGS_SECONDS = 300;

    private final Recording recording;
    private final Viewport viewport;
    private final Field from = Field.line("Time", "", TypedTime.FORMS);
    private final Field until = Field.line("Until", "", "optional");
    private final JButton go = Widgets.button("Go", this::go);
    private Optional<TimeRange> typed = Optional.empty();

    public GoToTimeDialog(Recording recording, Viewport viewport) {
        this.recording = recording;
        this.viewport = viewport;
    }

    public void show(Component parent) {
        JPanel content = Widgets.panel("insets 0, wrap 2, gap 12 8", "[][380, grow, fill]");
        content.add(
                new Paragraph(
                        "The recording goes from " + TimeLabels.of(recording).range(recording.range()) + ".", "muted"),
                "span, growx");
        Paragraph understood = new Paragraph("", "small muted");
        understood.setName("Understood time");
        for (Field field : List.of(from, until)) {
            field.addTo(content);
            field.onChange(() -> check(understood));
        }
        content.add(understood, "span, growx, h 48!");
        go.setEnabled(false);
        Dialogs.show(parent, "Go to time", content, "Cancel", go);
    }

    private void check(Paragraph understood) {
        try {
            typed = from.text().isBlank()
                    ? Optional.empty()
                    : Optional.of(
                            until.text().isBlank()
                                    ? moment()
                                    : TypedTime.readRange(from.text(), until.text(), recording));
            TimeLabels labels = TimeLabels.of(recording);
            Widgets.styled(understood, "small muted")
                    .setText(typed.map(range ->
                                    range.length() == 0 ? labels.fullMoment(range.from()) : labels.range(range))
                            .orElse(""));
        } catch (BadValueException e) {
            typed = Optional.empty();
            Widgets.styled(understood, "small error").setText(e.getMessage());
        }
        go.setEnabled(typed.isPresent());
    }

    /** A time that is given to the minute may lie just before a recording that began in that minute. */
    private TimeRange moment() {
        double time = TypedTime.read(from.text(), recording);
        TimeRange whole = recording.range();
        if (time > whole.to() || time < whole.from() - 60) {
            throw TypedTime.notRecorded(recording);
        }
        return new TimeRange(time, time).within(whole);
    }

    private void go() {
        TimeRange range = typed.orElseThrow();
        Dialogs.close(go);
        if (range.length() > 0) {
            viewport.show(range);
        } else {
            double half =
                    Math.min(LONGEST_SURROUNDINGS_SECONDS, recording.range().length() / 4) / 2;
            viewport.show(new TimeRange(range.from() - half, range.from() + half));
            viewport.pin(range.from());
        }
    }
}
