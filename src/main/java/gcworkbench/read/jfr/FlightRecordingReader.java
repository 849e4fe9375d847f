package gcworkbench.read.jfr;

import gcworkbench.model.Data;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.DetailSource;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.Safepoint;
import gcworkbench.model.run.Mark;
import gcworkbench.read.jfr.GatheredCollection.Detailed;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads chunks into a recording. Their events come in no order, and one collection's can be in two chunks, so they are
 * gathered until the chunks end or have a gap, and then written.
 */
final class FlightRecordingReader {
    /** One chunk follows on another to within this. */
    private static final double SEAM_SECONDS = 1;

    private final RecordingWriter writer;
    private final Chunks chunks;
    private final EventHandlers handlers = new EventHandlers();
    private final EventClock clock = new EventClock();
    private final CollectionEvents collections = new CollectionEvents(handlers, clock);
    private final SafepointEvents safepoints = new SafepointEvents(handlers, clock);
    private final MemoryEvents memory = new MemoryEvents(handlers, clock);
    private final AllocationEvents allocations;
    private final Map<GcEvent.Title, GcEvent.Title> titles = new HashMap<>();
    private final Map<Integer, DetailSource.Breakdown> breakdowns = new ConcurrentHashMap<>();
    private @Nullable ChunkHeader previous;
    private double offset;
    private double writtenUpTo;
    private int jvms = 1;

    FlightRecordingReader(RecordingWriter writer, Chunks chunks) {
        this.writer = writer;
        this.chunks = chunks;
        allocations = new AllocationEvents(handlers, clock, writer::addAllocation);
        new JvmEvents(writer).addHandlers(handlers, clock, chunks::typeName);
        Map<Integer, DetailSource.Breakdown> byRow = breakdowns;
        writer.setDetailSource(rows -> rows.stream()
                .map(row -> byRow.getOrDefault(row, DetailSource.Breakdown.NONE))
                .toList());
        writer.explainIfMissing(Data.PAUSES, "This flight recording was made without the events for GC pauses.");
        writer.explainIfMissing(
                Data.PACING,
                "A flight recording does not hold Shenandoah's pacing, so the time stopped is not available.");
        writer.explainIfMissing(Data.PROMOTION, "A flight recording tells this only for G1 and Parallel.");
        writer.explainIfMissing(Data.RESIDENT, "A flight recording holds the resident memory from JDK 21 on.");
        writer.explainIfMissing(
                Data.ALLOCATIONS,
                "This flight recording has no allocation events. Record one with -XX:StartFlightRecording:settings=profile.");
    }

    /** Whether any event has been read. */
    boolean hasEvents() {
        return handlers.delivered() > 0;
    }

    /** Chunks must come in the order in which they were written, each once. */
    void read(Chunks.Chunk chunk, boolean isOfAnotherJvm) throws IOException {
        ChunkHeader header = chunk.header();
        if (previous == null) {
            writer.startAt(header.start());
        } else if (isOfAnotherJvm) {
            finish();
            offset = writtenUpTo - header.start();
            writer.addMark(new Mark(writtenUpTo, Mark.Kind.RESTART, "Another JVM starts"));
            warn(
                    "restarts",
                    "This is the recording of " + ++jvms
                            + " JVMs, one after the other. The figures cover all; the JDK and collector are the first one's.");
        } else if (header.epochSeconds() > previous.endEpochSeconds() + SEAM_SECONDS) {
            finish();
            writer.skipTo(offset + header.start(), "Not recorded");
            warn(
                    "gaps",
                    "The recording has a gap after " + Unit.SECONDS.format(writtenUpTo)
                            + ". The figures leave that time out.");
        }
        previous = header;
        writer.setClock(
                offset + header.start(), header.epochSeconds(), chunk.metadata().zone());
        clock.enter(header, offset);
        chunks.parse(chunk, handlers, allocations);
        allocations.endBatch();
    }

    private void warn(String topic, String sentence) {
        writer.recording().warnings().put(topic, sentence);
    }

    /** Writes all that has been gathered. */
    void finish() {
        if (previous == null) {
            return;
        }
        allocations.finish();
        List<Detailed> events = new ArrayList<>();
        for (GatheredCollection collection : collections.take()) {
            events.addAll(collection.events());
            if (collection.hasOwnSizes()) {
                memory.addHeap(collection.before);
                memory.addHeap(collection.after);
            }
        }
        safepoints.takeStalls().forEach(stall -> events.add(new Detailed(stall, null, DetailSource.Breakdown.NONE)));
        write(events, safepoints.takeSafepoints());
        memory.write(writer, writtenUpTo);
        writer.extendTo(offset + previous.end());
        writtenUpTo = writer.recording().range().to();
    }

    private void write(List<Detailed> events, List<Safepoint> unordered) {
        events.removeIf(each -> each.event().end() < writtenUpTo);
        events.sort(Comparator.comparingDouble(each -> each.event().end()));
        List<Safepoint> ordered = unordered.stream()
                .filter(safepoint -> safepoint.end() >= writtenUpTo)
                .sorted(Comparator.comparingDouble(Safepoint::end))
                .toList();
        if (writtenUpTo == 0 && !events.isEmpty()) {
            // A recording that was kept in memory has events from before its only chunk was begun.
            writer.startAt(Math.min(
                    writer.recording().range().from(), events.get(0).event().start()));
        }
        int next = 0;
        for (Detailed each : events) {
            while (next < ordered.size()
                    && ordered.get(next).end() < each.event().end()) {
                writer.addSafepoint(ordered.get(next++));
            }
            write(each);
        }
        ordered.subList(next, ordered.size()).forEach(writer::addSafepoint);
    }

    private void write(Detailed detailed) {
        GcEvent event = detailed.event();
        int row = writer.addEvent(
                new GcEvent(
                        event.id(),
                        titles.computeIfAbsent(event.title(), title -> title),
                        event.end(),
                        event.micros(),
                        event.before(),
                        event.after(),
                        event.promoted(),
                        event.ages()),
                0);
        if (detailed.cpu() != null) {
            writer.setCpu(row, detailed.cpu());
        }
        breakdowns.put(row, detailed.breakdown());
    }
}
