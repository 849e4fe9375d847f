package gcworkbench.analysis.stops;

import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.StopDetails;
import gcworkbench.workload.Unit;
import java.util.LinkedHashMap;
import java.util.Map;

/** The numbers about one stop, as the window and the summary both give them. */
public final class StopFacts {
    private StopFacts() {}

    /** Such as "GC 12 · Young · 395 ms". */
    public static String title(GcEvent event) {
        return (event.id() < 0 ? "" : "GC " + event.id() + " · ")
                + event.title().name()
                + (event.micros() < 0 ? "" : " · " + Unit.MILLIS.format(event.millis()));
    }

    /** Label to text. What the source does not tell is left out. */
    public static Map<String, String> of(ExplainedStop stop) {
        StopDetails details = stop.details();
        StopDetails.CpuTimes cpu = details.cpu();
        StopDetails.Workers workers = details.workers();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Median of its kind", Unit.MILLIS.format(stop.medianMillis()));
        facts.put("To safepoint", Unit.MILLIS.format(details.timeToSafepointMillis()));
        if (cpu != null) {
            facts.put("User CPU", Unit.MILLIS.format(cpu.userMillis()));
            facts.put("System CPU", Unit.MILLIS.format(cpu.systemMillis()));
        }
        if (workers != null) {
            facts.put("Workers", workers.used() + (workers.available() > 0 ? " of " + workers.available() : ""));
        }
        facts.put("Copied", Unit.BYTES.format(details.copiedBytes()));
        facts.put("Promoted", Unit.BYTES.format(stop.event().promoted()));
        facts.values().removeIf(Unit.NOT_AVAILABLE::equals);
        return facts;
    }
}
