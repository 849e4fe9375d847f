package gcworkbench.read.jfr;

import static java.util.Objects.requireNonNullElse;

import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.StopDetails;
import gcworkbench.read.jfr.GatheredCollection.Side;
import gcworkbench.read.jfr.GatheredCollection.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import jdk.jfr.consumer.RecordedEvent;

/** Joins the many events that tell of one collection, by its GC number. */
final class CollectionEvents {
    private final EventHandlers handlers;
    private final EventClock clock;
    private final Map<Integer, GatheredCollection> collections = new TreeMap<>();
    private final Map<String, String> names = new HashMap<>();

    CollectionEvents(EventHandlers handlers, EventClock clock) {
        this.handlers = handlers;
        this.clock = clock;
        on("GarbageCollection", (event, gc) -> {
            gc.whole = span(event);
            gc.cause = text(event, "cause");
        });
        on("G1GarbageCollection", (event, gc) -> gc.g1Type = text(event, "type"));
        on("YoungGarbageCollection", (event, gc) -> gc.tenuringThreshold = event.getInt("tenuringThreshold"));
        on("TenuringDistribution", (event, gc) -> gc.setAge(event.getInt("age"), event.getLong("size")));
        on("EvacuationInformation", (event, gc) -> gc.copiedBytes = (double) event.getLong("bytesCopied"));
        on("EvacuationFailed", (event, gc) -> gc.traits.add(GcEvent.Trait.EVACUATION_FAILED));
        on("PromotionFailed", (event, gc) -> gc.traits.add(GcEvent.Trait.PROMOTION_FAILED));
        on("ConcurrentModeFailure", (event, gc) -> gc.traits.add(GcEvent.Trait.CONCURRENT_MODE_FAILURE));
        addPhaseHandlers();
        addHeapHandlers();
    }

    private void addPhaseHandlers() {
        on("GCPhasePause", (event, gc) -> gc.pauses.add(span(event)));
        on("GCPhasePauseLevel1", (event, gc) -> gc.pausePhases.add(span(event)));
        on("GCPhasePauseLevel2", (event, gc) -> gc.pausePhases.add(span(event)));
        on("GCPhaseConcurrent", (event, gc) -> gc.concurrentPhases.add(span(event)));
        on(
                "GCCPUTime",
                (event, gc) -> gc.cpu.add(new GatheredCollection.Cpu(
                        clock.start(event),
                        new StopDetails.CpuTimes(
                                millis(event, "userTime"), millis(event, "systemTime"), millis(event, "realTime")))));
    }

    private void addHeapHandlers() {
        on("GCHeapSummary", (event, gc) -> {
            Side side = side(event, gc);
            side.time = clock.start(event);
            side.used = (double) event.getLong("heapUsed");
            side.committed = (double) event.getLong("heapSpace.committedSize");
        });
        on("G1HeapSummary", (event, gc) -> setYoung(event, gc, "edenUsedSize", "survivorUsedSize"));
        on("PSHeapSummary", (event, gc) -> setYoung(event, gc, "edenSpace.used", "fromSpace.used"));
    }

    private static void setYoung(RecordedEvent event, GatheredCollection gc, String eden, String survivor) {
        Side side = side(event, gc);
        side.survivor = (double) event.getLong(survivor);
        side.young = side.survivor + (double) event.getLong(eden);
    }

    private static Side side(RecordedEvent event, GatheredCollection gc) {
        return "Before GC".equals(event.getString("when")) ? gc.before : gc.after;
    }

    private void on(String type, BiConsumer<RecordedEvent, GatheredCollection> reader) {
        handlers.on(
                type,
                event -> reader.accept(
                        event, collections.computeIfAbsent(event.getInt("gcId"), GatheredCollection::new)));
    }

    private Span span(RecordedEvent event) {
        return new Span(text(event, "name"), clock.start(event), clock.end(event));
    }

    /** Equal texts become one object. */
    private String text(RecordedEvent event, String field) {
        return names.computeIfAbsent(requireNonNullElse(event.getString(field), ""), String::strip);
    }

    private static double millis(RecordedEvent event, String field) {
        return (double) Math.round(event.getDuration(field).toNanos() / 1e6);
    }

    /** Those so far, in the order of their numbers. It forgets them. */
    List<GatheredCollection> take() {
        List<GatheredCollection> all = new ArrayList<>(collections.values());
        collections.clear();
        return all;
    }
}
