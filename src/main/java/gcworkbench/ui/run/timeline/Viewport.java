package gcworkbench.ui.run.timeline;

import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.ui.widgets.Appearance;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The part of a recording that is in view, and the moment under the crosshair. */
public final class Viewport {
    private static final double SHORTEST_SECONDS = 0.002;
    private static final double FIRST_WINDOW_SECONDS = 10;

    /** A live axis grows in steps, so that most frames need to draw only their new data. */
    private static final double GROWTH = 1.3;

    private final Recording recording;
    private final BooleanSupplier isLive;
    private final Runnable onChange;
    private @Nullable TimeRange zoomed;
    private double hovered = Double.NaN;
    private double pinned = Double.NaN;
    private int pinnedEvent = -1;
    private int hoveredEvent = -1;
    private Runnable onOpenEvent = () -> {};

    public Viewport(Recording recording, BooleanSupplier isLive, Runnable onChange) {
        this.recording = recording;
        this.isLive = isLive;
        this.onChange = onChange;
    }

    public TimeRange range() {
        return zoomed != null ? zoomed : whole();
    }

    private TimeRange whole() {
        TimeRange recorded = recording.range();
        double length = FIRST_WINDOW_SECONDS;
        while (length < recorded.length()) {
            length *= GROWTH;
        }
        return isLive.getAsBoolean() || recorded.length() == 0
                ? new TimeRange(recorded.from(), recorded.from() + length)
                : recorded;
    }

    public boolean isFollowing() {
        return zoomed == null;
    }

    public void follow() {
        zoomed = null;
        unpin();
    }

    /** Moved, if need be, to lie inside the recording. */
    public void show(TimeRange wanted) {
        TimeRange whole = whole();
        double length = Math.max(SHORTEST_SECONDS, wanted.length());
        double from = Math.max(whole.from(), Math.min(wanted.from(), whole.to() - length));
        zoomed = length >= whole.length() ? null : new TimeRange(from, from + length);
        onChange.run();
    }

    /** With a margin on both sides. */
    public void reveal(TimeRange evidence) {
        double margin = Math.max(evidence.length() / 10, 0.05);
        show(new TimeRange(evidence.from() - margin, evidence.to() + margin));
    }

    /** A factor below 1 zooms in. The time stays where it is on the screen. */
    void zoom(double factor, double around) {
        TimeRange range = range();
        if (factor > 1 || range.length() > 1.01 * SHORTEST_SECONDS) {
            show(new TimeRange(around - (around - range.from()) * factor, around + (range.to() - around) * factor));
        }
    }

    public void zoom(double factor) {
        TimeRange seen = range().within(recording.range());
        zoom(
                factor,
                seen.contains(crosshair())
                        ? crosshair()
                        : isFollowing() && isLive.getAsBoolean() ? seen.to() : seen.from() + seen.length() / 2);
    }

    void pan(double seconds) {
        show(new TimeRange(range().from() + seconds, range().to() + seconds));
    }

    /** NaN if there is none. */
    public double crosshair() {
        return Double.isNaN(hovered) ? pinned : hovered;
    }

    /** The row of the event that the crosshair stands at or near, or -1. */
    int event() {
        int exact = Double.isNaN(hovered) ? pinnedEvent : hoveredEvent;
        return exact >= 0 ? exact : recording.gcEvents().nearest(crosshair());
    }

    /** The row of the event that the user chose, or -1. */
    public int chosenEvent() {
        return pinnedEvent;
    }

    /** Sets what shows an event in detail. */
    public void setOnOpenEvent(Runnable show) {
        onOpenEvent = show;
    }

    public void openEvent(int row) {
        pinEvent(row);
        onOpenEvent.run();
    }

    public TimeLabels labels() {
        return new TimeLabels(recording, !Appearance.showsUptime());
    }

    /** The crosshair's time, or else the latest. */
    public double moment() {
        return Double.isNaN(crosshair()) ? recording.range().to() : crosshair();
    }

    /** {@code event} is the row of the bar under the pointer, or -1. */
    void hover(double time, int event) {
        hoveredEvent = event;
        hovered = recording.range().contains(time) ? time : Double.NaN;
        onChange.run();
    }

    public void pin(double time) {
        pinned = recording.range().contains(time) ? time : Double.NaN;
        pinnedEvent = -1;
        onChange.run();
    }

    public boolean isPinned() {
        return !Double.isNaN(pinned);
    }

    public void unpin() {
        hovered = Double.NaN;
        pin(Double.NaN);
    }

    /** Just after the event, and in view. */
    public void pinEvent(int index) {
        hovered = Double.NaN;
        pinned = recording.gcEvents().event(index).end();
        pinnedEvent = index;
        pan(range().contains(pinned) ? 0 : pinned - range().from() - range().length() / 2);
    }

    /** To the next collection in the direction. Past the latest, the crosshair goes away. */
    public void step(int direction) {
        GcEvents gcEvents = recording.gcEvents();
        boolean atEvent = pinnedEvent >= 0 && Double.isNaN(hovered);
        int before = Double.isNaN(crosshair()) && direction > 0 ? 0 : gcEvents.countUpTo(moment());
        int index = atEvent ? pinnedEvent + direction : before + Math.min(direction, 0);
        while (index >= 0 && index < gcEvents.size() && !hasMoreToTell(gcEvents.event(index))) {
            index += direction;
        }
        if (index >= gcEvents.size()) {
            unpin();
        } else if (index >= 0) {
            pinEvent(index);
        }
    }

    /** A stall has no more to tell than its bar, nor has a concurrent cycle without sizes. */
    private static boolean hasMoreToTell(GcEvent event) {
        return event.kind().isPause() || event.after() != null;
    }
}
