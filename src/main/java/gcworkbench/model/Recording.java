package gcworkbench.model;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.allocation.AllocationProfile;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.dump.HeapDumps;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.Metaspace;
import gcworkbench.model.run.Annotations;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Mark;
import gcworkbench.model.run.Origin;
import gcworkbench.model.run.OutputTail;
import gcworkbench.model.run.RunInfo;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Results;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Everything that is known about one JVM over time, or about several that one file holds. Its {@link RecordingWriter}
 * fills it on one thread, while any other may read it.
 */
public final class Recording implements Cloneable {
    private final GcEvents gcEvents;
    private final Samples samples;
    private final HeapCurve heap;
    private final WorkloadTimeline workload = new WorkloadTimeline();
    private final OwnStops ownStops = new OwnStops();
    private final AllocationProfile allocations = new AllocationProfile();
    private final JvmInfo jvm = new JvmInfo();
    private final Results results = new Results();
    private final OutputTail output = new OutputTail();
    private final DataHeld data = new DataHeld();
    private ReadWarnings warnings = new ReadWarnings();
    private final WallClock clock = new WallClock();
    private final HeapDumps dumps = new HeapDumps(this::notifyListener);
    private AtomicReference<RunInfo> info;
    private UnaryOperator<String> wording = UnaryOperator.identity();
    private volatile Runnable listener = () -> {};
    private volatile double start;
    private volatile double recordedUntil;

    Recording(RunInfo info, GcEvents gcEvents, Samples samples, HeapCurve heap) {
        this.info = new AtomicReference<>(info);
        this.gcEvents = gcEvents;
        this.samples = samples;
        this.heap = heap;
    }

    public RunInfo info() {
        return requireNonNull(info.get());
    }

    /** A view of the same measurements under another description, whose warnings and reasons are reworded. */
    public Recording describedAs(RunInfo other, UnaryOperator<String> sentences) {
        try {
            Recording view = (Recording) clone();
            view.info = new AtomicReference<>(other);
            view.warnings = warnings.reworded(sentences);
            view.wording = sentences;
            return view;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    void change(UnaryOperator<RunInfo> change) {
        info.updateAndGet(change);
    }

    /** The one thing that is not its writer's to change. Any thread may. */
    public void annotate(Annotations changed) {
        change(current -> current.with(changed));
        notifyListener();
    }

    /** The listener is called on whichever thread has changed something. */
    public void setListener(Runnable onChange) {
        listener = onChange;
    }

    void notifyListener() {
        listener.run();
    }

    /** Empty unless the workbench started the JVM. */
    public Optional<RunSpec> spec() {
        return info().launch().map(Origin.Launched::spec);
    }

    public Optional<Ending> ending() {
        return info().ending();
    }

    public Annotations annotations() {
        return info().annotations();
    }

    public boolean has(Data wanted) {
        return data.has(wanted);
    }

    /** A sentence, or empty if the recording has that data. */
    public Optional<String> whyMissing(Data wanted) {
        return data.whyMissing(wanted).map(wording);
    }

    /** Whether the source could have held that data, and has said why it may not. */
    public boolean explains(Data wanted) {
        return data.hasReason(wanted);
    }

    DataHeld data() {
        return data;
    }

    void startAt(double time) {
        start = time;
    }

    void extendTo(double time) {
        recordedUntil = Math.max(recordedUntil, time);
    }

    /** From the JVM's start, or the recording's, to the latest thing recorded. */
    public TimeRange range() {
        double end = Math.max(start, recordedUntil);
        for (double last : new double[] {
            samples.latest(Metric.UPTIME), gcEvents.end(), heap.track().lastTime()
        }) {
            end = last > end ? last : end;
        }
        for (WorkloadTimeline.PhaseSpan phase : workload.phases()) {
            end = Math.max(end, phase.range(end).to());
        }
        return new TimeRange(start, end);
    }

    /** From the first measured phase to the last; all of a recording that has no phases. */
    public TimeRange measuredRange() {
        TimeRange all = range();
        return !has(Data.PHASES)
                ? all
                : workload.phases().stream()
                        .filter(WorkloadTimeline.PhaseSpan::measured)
                        .map(phase -> phase.range(all.to()))
                        .reduce((first, next) -> new TimeRange(first.from(), next.to()))
                        .orElse(new TimeRange(all.to(), all.to()));
    }

    public List<Mark> marks() {
        return Stream.of(
                        gcEvents.marks(),
                        workload.changes(),
                        ownStops.marks(),
                        annotations().notes())
                .flatMap(List::stream)
                .toList();
    }

    /** As it was sampled, or else as it was at each collection. */
    public Track<Metaspace> metaspace() {
        return samples.metaspace().series(Metaspace.TOTAL).hasValues() ? samples.metaspace() : gcEvents.metaspace();
    }

    public GcEvents gcEvents() {
        return gcEvents;
    }

    public Samples samples() {
        return samples;
    }

    public HeapCurve heap() {
        return heap;
    }

    public WorkloadTimeline workload() {
        return workload;
    }

    public OwnStops ownStops() {
        return ownStops;
    }

    public AllocationProfile allocations() {
        return allocations;
    }

    public JvmInfo jvm() {
        return jvm;
    }

    public HeapDumps dumps() {
        return dumps;
    }

    /** Whether it has a heap dump and no time axis, and so nothing else to show. */
    public boolean isOnlyADump() {
        return !has(Data.TIME_STAMPS) && !dumps.analysed().isEmpty();
    }

    public Results results() {
        return results;
    }

    public OutputTail output() {
        return output;
    }

    public ReadWarnings warnings() {
        return warnings;
    }

    public WallClock clock() {
        return clock;
    }
}
