package gcworkbench.model;

import gcworkbench.model.allocation.AllocationSample;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.DetailSource;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.model.gc.RegionHistory;
import gcworkbench.model.gc.Safepoint;
import gcworkbench.model.gc.StopDetails;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Mark;
import gcworkbench.model.run.Origin;
import gcworkbench.model.run.RunInfo;
import gcworkbench.protocol.Metric;
import java.time.ZoneOffset;

/**
 * The one way by which measurements get into a recording, whatever their source. Used by one thread. Samples must come in
 * ascending time, and so must events; it throws {@link OutOfOrderException} otherwise.
 */
public final class RecordingWriter {
    /** Threads of a JVM can log their events in another order than that in which the events ended. */
    public static final double EVENT_DISORDER_SECONDS = 1;

    private final Recording recording;
    private final GcEvents events;
    private boolean mayNeedPacing = true;

    private RecordingWriter(RunInfo info, double sampleSeconds) {
        events = new GcEvents();
        GapRule gaps = new GapRule(events.stopped(), sampleSeconds);
        recording = new Recording(
                info, events, new Samples(gaps), new HeapCurve(Double.isNaN(sampleSeconds) ? null : gaps));
    }

    /** For a file whose heap sizes all come with its events. */
    public static RecordingWriter ofFile(String name, String format) {
        return new RecordingWriter(new RunInfo(new Origin.Imported(name, format)), Double.NaN);
    }

    /** For a JVM that is polled, with at most about so many seconds between two samples. */
    public static RecordingWriter ofSampled(RunInfo info, double sampleSeconds) {
        RecordingWriter writer = new RecordingWriter(info, sampleSeconds);
        writer.holds(Data.SAMPLES);
        return writer;
    }

    public Recording recording() {
        return recording;
    }

    /** Says that the source would tell of these, even if nothing has happened yet. Adding data says so too. */
    public void holds(Data... kinds) {
        for (Data data : kinds) {
            recording.data().set(data, true);
            mayNeedPacing = mayNeedPacing && data != Data.PACING;
        }
    }

    /** Gives the sentence to show while the data is missing, such as what to turn on. */
    public void explainIfMissing(Data data, String reason) {
        recording.data().setReason(data, reason);
    }

    /** For data that the source turns out not to have. */
    public void lacks(Data data, String reason) {
        explainIfMissing(data, reason);
        recording.data().set(data, false);
    }

    /** The first source to name the collector is believed. */
    public void setCollector(CollectorKind collector) {
        if (recording.jvm().setCollector(collector) && collector == CollectorKind.SHENANDOAH && mayNeedPacing) {
            recording.data().set(Data.PACING, false);
        }
    }

    /** For a recording that begins in the middle of a JVM's life. One that begins with a sample needs no call. */
    public void startAt(double time) {
        recording.startAt(time);
    }

    /** For a source that is known to have gone on until this time, although it told of nothing more. */
    public void extendTo(double time) {
        recording.extendTo(time);
    }

    /** Says what the wall clock read at a time. It may be called for every line: only a change is kept. */
    public void setClock(double time, double epochSeconds, ZoneOffset zone) {
        recording.clock().set(time, epochSeconds, zone);
    }

    /** In the order of {@link Metric}. */
    public void addSample(double[] sample) {
        double time = Metric.UPTIME.of(sample);
        Samples samples = recording.samples();
        requireInOrder("sample", time, samples.latest(Metric.UPTIME));
        if (samples.size() == 0
                && recording.has(Data.SAMPLES)
                && !recording.has(Data.PHASES)
                && recording.range().from() == 0) {
            startAt(events.size() == 0 ? time : Math.min(time, events.event(0).start()));
        }
        samples.add(sample);
        holdsIfKnown(Data.HEAP, Metric.HEAP_USED.of(sample));
        holdsIfKnown(Data.METASPACE, Metric.METASPACE_USED.of(sample));
        holdsIfKnown(Data.COLLECTION_TOTALS, Metric.COLLECTIONS.of(sample));
        holdsIfKnown(Data.PAUSE_TOTALS, Metric.PAUSE_TIME.of(sample));
        holdsIfKnown(Data.CODE_CACHE, Metric.CODE_CACHE_USED.of(sample));
        holdsIfKnown(Data.RESIDENT, Metric.RESIDENT.of(sample));
        holdsIfKnown(Data.RESIDENT_PARTS, Metric.RESIDENT_OTHER.of(sample));
        holdsIfKnown(Data.BUFFER_POOLS, Metric.DIRECT_USED.of(sample));
        holdsIfKnown(Data.NATIVE_MEMORY, Metric.NMT_HEAP.of(sample));
        double old = Metric.OLD_USED.of(sample);
        double survivor = Metric.SURVIVOR_USED.of(sample);
        if (!Double.isNaN(old) && Double.isNaN(survivor)) {
            recording.jvm().setGenerational();
        }
        recording
                .heap()
                .addSample(
                        time,
                        new HeapUse(Metric.HEAP_USED.of(sample), survivor, old, Metric.HEAP_COMMITTED.of(sample)));
    }

    private void holdsIfKnown(Data data, double value) {
        if (!Double.isNaN(value)) {
            recording.data().set(data, true);
        }
    }

    /** {@code sharedMicros} is the part of a pause that pauses nested in it have already counted. Returns the event's row. */
    public int addEvent(GcEvent event, long sharedMicros) {
        requireInOrder("event", event.end(), events.end() - EVENT_DISORDER_SECONDS);
        events.add(event, sharedMicros);
        if (event.kind().isPause()) {
            recording.data().set(Data.PAUSES, true);
        } else if (event.kind() == GcEvent.Kind.PACING) {
            holds(Data.PACING);
        }
        if (event.ages() != null) {
            recording.data().set(Data.SURVIVOR_AGES, true);
        }
        holdsIfKnown(Data.PROMOTION, event.promoted());
        return events.size() - 1;
    }

    private static void requireInOrder(String what, double time, double earliest) {
        if (time < earliest || !Double.isFinite(time)) {
            throw new OutOfOrderException(what, time);
        }
    }

    /**
     * Adds a size of the heap that came with an event. Spaces that it does not give stay as they last were.
     *
     * @param loggedAt when the source told of it, which for the size before a collection is the collection's end
     * @param oldFreed how much of the drop to this size is known to have come out of old space
     */
    public void addHeap(double loggedAt, double time, HeapUse use, double oldFreed) {
        holdsIfKnown(Data.HEAP, use.total());
        recording.heap().addLogged(loggedAt, time, use, oldFreed);
    }

    /** The heap's size at a moment between collections, such as the JVM's start or its exit. It tells what was allocated. */
    public void addHeapInUse(double time, double bytes) {
        events.addHeapInUse(time, bytes);
    }

    /** What a concurrent collector says was allocated since it last said so. */
    public void addAllocated(double time, double bytes) {
        events.addAllocated(time, bytes);
    }

    /** Puts on the curve the sizes that were waiting for the next sample. No earlier sample may follow. */
    public void flushHeap() {
        recording.heap().flush(Double.POSITIVE_INFINITY);
    }

    /** Part of a concurrent cycle that is no event of its own. */
    public void addConcurrentPhase(double start, double end) {
        events.addConcurrentPhase(start, end);
    }

    /**
     * Takes every safepoint, after the pauses that ran in it. One that is no GC pause becomes an event.
     *
     * @return that event's row, or -1
     */
    public int addSafepoint(Safepoint safepoint) {
        requireInOrder("safepoint", safepoint.end(), events.end() - EVENT_DISORDER_SECONDS);
        recording.data().set(Data.SAFEPOINTS, true);
        return events.addSafepoint(safepoint) ? events.size() - 1 : -1;
    }

    /** Rows must come in ascending order. */
    public void setCpu(int row, StopDetails.CpuTimes cpu) {
        events.costs().setCpu(row, cpu);
    }

    /** Rows must come in ascending order. */
    public void setWorkers(int row, StopDetails.Workers workers) {
        events.costs().setWorkers(row, workers);
    }

    /** Says where the phases and the log lines of the events can be had. */
    public void setDetailSource(DetailSource source) {
        events.setDetailSource(source);
    }

    public void addOutOfMemory(double time, String message) {
        events.addOutOfMemory(new GcEvents.OutOfMemory(time, message));
    }

    /** Bytes that a concurrent marking of the whole heap found alive. */
    public void addAlive(double time, double bytes) {
        events.alive().add(time, bytes);
    }

    /** Bytes in use at a collection. */
    public void addMetaspace(double time, double total, double classSpace) {
        holdsIfKnown(Data.METASPACE, total);
        events.addMetaspace(time, total, classSpace);
    }

    public void setRegion(double time, int region, RegionHistory.Use use) {
        recording.data().set(Data.REGIONS, true);
        events.regions().set(time, region, use);
    }

    /** They may come in any order. */
    public void addAllocation(AllocationSample sample) {
        recording.data().set(Data.ALLOCATIONS, true);
        recording.allocations().add(sample);
    }

    public void addMark(Mark mark) {
        events.addMark(mark);
        if (mark.kind() == Mark.Kind.RESTART || mark.kind() == Mark.Kind.MISSING) {
            recording.heap().interrupt(mark.time());
        }
    }

    /** For a source that holds nothing from its end so far up to this time. The charts are blank there, and rates leave it out. */
    public void skipTo(double time, String why) {
        double end = recording.range().to();
        skip(new TimeRange(end, Math.max(time, end)), why);
    }

    /** The same, for a stretch that may have begun before the end so far. */
    public void skip(TimeRange missing, String why) {
        recording.workload().skip(missing);
        addMark(new Mark(missing.from(), Mark.Kind.MISSING, why));
    }

    public void setOrigin(Origin origin) {
        recording.change(info -> info.with(origin));
    }

    public void end(Ending ending) {
        recording.change(info -> info.with(ending));
        publish();
    }

    /** Tells views that there is something new. */
    public void publish() {
        recording.notifyListener();
    }
}
