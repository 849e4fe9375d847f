package gcworkbench.model;

import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.model.run.Annotations;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Mark;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.run.OutputTail;
import gcworkbench.model.run.RunInfo;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Results;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything measured in one run, or read from one GC log. One thread fills it while others draw it. */
public final class Recording {
    private final String source;
    private final GcEvents gcEvents;
    private final Samples samples;
    private final HeapCurve heap;
    private final WorkloadTimeline workload = new WorkloadTimeline();
    private final JvmInfo jvm = new JvmInfo();
    private final Results results = new Results();
    private final OutputTail output = new OutputTail();
    private volatile Runnable listener = () -> {};
    private final AtomicReference<@Nullable RunInfo> run;
    private volatile Annotations annotations = Annotations.NONE;

    private volatile double start;

    private Recording(String source, @Nullable RunInfo run) {
        this.source = source;
        this.run = new AtomicReference<>(run);
        gcEvents = new GcEvents(run != null);
        samples = new Samples(new GapRule(gcEvents));
        heap = new HeapCurve(run == null ? null : new GapRule(gcEvents));
    }

    public static Recording ofRun(RunInfo run) {
        Recording recording = new Recording(run.spec().subject(), run);
        recording.annotations = run.annotations();

        recording.workload.setSpeed(0, run.spec().speed());
        return recording;
    }

    public static Recording ofLog(String fileName) {
        return new Recording(fileName, null);
    }

    public void addSample(double[] sample) {
        samples.add(sample);
        double old = Metric.OLD_USED.of(sample);
        double survivor = Metric.SURVIVOR_USED.of(sample);
        if (!Double.isNaN(old) && Double.isNaN(survivor)) {
            jvm.setGenerational();
        }
        heap.addSample(
                Metric.UPTIME.of(sample),
                new HeapUse(Metric.HEAP_USED.of(sample), survivor, old, Metric.HEAP_COMMITTED.of(sample)));
    }

    /** For a log that holds nothing from its end so far up to this time. The charts are blank there, and rates leave it out. */
    public void skipTo(double time, String why) {
        TimeRange missing = new TimeRange(range().to(), Math.max(time, range().to()));
        workload.skip(missing);
        heap.track().add(Math.nextUp(missing.from()));
        gcEvents.addMark(new Mark(missing.from(), Mark.Kind.MISSING, why));
    }

    /** Tells views that there is something new. */
    public void publish() {
        listener.run();
    }

    /** The listener is called on whichever thread has added something. */
    public void setListener(Runnable onChange) {
        listener = onChange;
    }

    /** Empty for a GC log. */
    public Optional<RunInfo> run() {
        return Optional.ofNullable(run.get());
    }

    public Optional<RunSpec> spec() {
        return run().map(RunInfo::spec);
    }

    public void setCommand(List<String> command) {
        change(info -> info.withCommand(command));
    }

    private void change(UnaryOperator<RunInfo> change) {
        run.updateAndGet(info -> info == null ? null : change.apply(info));
    }

    /** Empty while a run lasts, and for a GC log. */
    public Optional<Ending> ending() {
        return run().map(RunInfo::ending);
    }

    public boolean ranOutOfMemory() {
        return ending().filter(end -> end.outcome() == Outcome.OUT_OF_MEMORY).isPresent();
    }

    public void end(Ending end) {
        change(info -> info.with(end));
        publish();
    }

    public Annotations annotations() {
        return annotations;
    }

    public void annotate(Annotations changed) {
        annotations = changed;
        change(info -> info.with(changed));
        publish();
    }

    /** The user's name for it, or else such as "gc-old · G1". */
    public String name() {
        return annotations.name().isBlank()
                ? source + collectorLabel().map(label -> " · " + label).orElse("")
                : annotations.name();
    }

    public String nameWithJdk() {
        return name()
                + jvm.version()
                        .or(() -> spec().map(spec -> spec.jvm().jdk().version()))
                        .map(version -> " · JDK " + Jdk.featureOf(version))
                        .orElse("");
    }

    public Optional<String> collectorLabel() {
        return jvm.collectorLabel()
                .or(() -> spec().flatMap(spec -> spec.jvm().chosenCollector()).map(Collector::label));
    }

    /** The plural of the unit of work, if the workload counts one. */
    public Optional<String> workUnits() {
        return run().filter(info -> info.spec().program() == null)
                .map(info -> info.wording().units());
    }

    /** False for a log of Shenandoah that would not show its pacing. */
    public boolean knowsPacing() {
        return gcEvents.logsPacing() || !jvm.collector().equals(Optional.of(Collector.SHENANDOAH.id()));
    }

    /** For a log that begins in the middle of a JVM's life. */
    public void startAt(double time) {
        start = time;
    }

    /** From the JVM's start, or the log's, to the latest thing recorded. */
    public TimeRange range() {
        double end = start;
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

    /** From the first measured phase to the last. For a log, all of it. */
    public TimeRange measuredRange() {
        TimeRange all = range();
        return run().isEmpty()
                ? all
                : workload.phases().stream()
                        .filter(WorkloadTimeline.PhaseSpan::measured)
                        .map(phase -> phase.range(all.to()))
                        .reduce((first, next) -> new TimeRange(first.from(), next.to()))
                        .orElse(new TimeRange(all.to(), all.to()));
    }

    /** The scenario, the program or the log's file. */
    public String source() {
        return source;
    }

    public List<Mark> marks() {
        return Stream.of(gcEvents.marks(), workload.changes(), annotations.notes())
                .flatMap(List::stream)
                .toList();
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

    public JvmInfo jvm() {
        return jvm;
    }

    public Results results() {
        return results;
    }

    public OutputTail output() {
        return output;
    }
}
