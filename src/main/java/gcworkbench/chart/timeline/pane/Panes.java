package gcworkbench.chart.timeline.pane;

import gcworkbench.analysis.figures.RunningTotal;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.workload.Description;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.List;

/** Every chart on the time axis, from the top down. A new one is one line below. */
public final class Panes {
    public static final Pane HEAP = new HeapPane();
    public static final Pane PAUSES = new PausesPane();
    public static final Pane METASPACE = new MetaspacePane();
    public static final Pane CODE_CACHE = new CodeCachePane();

    public static final Pane RESIDENT = new ResidentPane();
    public static final Pane BUFFERS = new BuffersPane();
    public static final Pane COMMITTED = new CommittedPane();
    private static final Pane PAUSE_TOTALS = new TotalsPane(
            "pause-totals", "Pause time per second", Unit.MILLIS, Data.PAUSE_TOTALS, RunningTotal.PAUSE_MILLIS);
    private static final Pane COLLECTION_TOTALS = new TotalsPane(
            "collection-totals",
            "Collections per second",
            Unit.COUNT,
            Data.COLLECTION_TOTALS,
            RunningTotal.COLLECTIONS);
    public static final List<Pane> ALL = List.of(
            HEAP,
            PAUSES,
            METASPACE,
            CODE_CACHE,
            new WorkRatePane(),
            new LongestDelayPane(),
            new RatePane("allocation", "Allocation rate", RunningTotal.ALLOCATED, ChartColor.EDEN),
            new RatePane("promotion", "Promotion rate", RunningTotal.PROMOTED, ChartColor.OLD),
            RESIDENT,
            BUFFERS,
            COMMITTED,
            PAUSE_TOTALS,
            COLLECTION_TOTALS);

    private static final List<Pane> USUAL =
            List.of(HEAP, PAUSES, PAUSE_TOTALS, COLLECTION_TOTALS, METASPACE, CODE_CACHE, RESIDENT, BUFFERS, COMMITTED);

    /** More charts than this are too flat to read on a small screen. */
    private static final int MOST_USUAL = 5;

    private Panes() {}

    /** Those that are shown unless the user chooses others. A chart with nothing to show takes no room. */
    public static List<Pane> usualFor(Recording recording) {
        List<Pane> usual = new ArrayList<>(USUAL);
        usual.removeIf(pane -> !pane.equals(HEAP) && !pane.isWorthShowing(recording));
        for (Pane lesser : List.of(CODE_CACHE, METASPACE)) {
            if (usual.size() > MOST_USUAL && !lesser.equals(subjectOf(recording))) {
                usual.remove(lesser);
            }
        }
        return List.copyOf(usual);
    }

    public static List<Pane> allFor(Recording recording) {
        return ALL.stream()
                .filter(pane -> pane.equals(HEAP) || pane.appliesTo(recording))
                .toList();
    }

    /** The chart that a scenario is about, which is drawn tallest. */
    public static Pane subjectOf(Recording recording) {
        return switch (recording
                .info()
                .launch()
                .map(run -> run.labels().subject())
                .orElse(Description.Subject.HEAP)) {
            case HEAP -> HEAP;
            case PAUSES -> PAUSES;
            case METASPACE -> METASPACE;
            case CODE_CACHE -> CODE_CACHE;
            case RESIDENT -> RESIDENT;
        };
    }

    /** The one other chart that says most about the recording. */
    public static Pane besideHeap(Recording recording) {
        return subjectOf(recording).equals(HEAP) ? PAUSES : subjectOf(recording);
    }
}
