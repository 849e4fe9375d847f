package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.analysis.memory.HeapLimit;
import gcworkbench.analysis.memory.MemoryFailures;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.Metaspace;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Set;

/** The JVM threw an OutOfMemoryError, whether or not the program survived it. */
public final class OutOfMemory implements FindingRule {
    private static final double MOSTLY_FULL = 0.7;

    @Override
    public String title() {
        return "The JVM ran out of memory";
    }

    @Override
    public Set<Data> needs() {
        return Set.of();
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        List<MemoryFailures.Failure> failures = MemoryFailures.of(recording, range);
        if (failures.isEmpty()) {
            return recording.whyMissing(Data.HEAP).<Answer>map(Undecided::new).orElse(Fine.FINE);
        }
        MemoryFailures.Failure first = failures.get(0);
        TimeRange evidence = new TimeRange(
                first.time() - 1, failures.get(failures.size() - 1).time());
        String when = recording.has(Data.TIME_STAMPS) ? " after " + Unit.SECONDS.format(first.time()) : "";
        String what = failures.stream().allMatch(MemoryFailures.Failure::inferred)
                ? "The JVM must have thrown an OutOfMemoryError" + when
                        + ": its last try to make room for an allocation freed nothing."
                : "The JVM threw an OutOfMemoryError" + when + ".";
        return switch (first.space()) {
            case HEAP -> inHeap(recording, range, what, first.time(), evidence);
            case METASPACE ->
                finding(what + " Metaspace was at its limit.", "", evidence)
                        .withRemedies(moreMetaspace(recording, range))
                        .explaining("full-gc", "gc-overhead");
            case DIRECT ->
                finding(
                                what + " Direct buffers were at their limit.",
                                "Release or reuse the buffers, or raise -XX:MaxDirectMemorySize.",
                                evidence)
                        .explaining("explicit-gc");
            case OTHER ->
                finding(
                        what + " It does not name the heap.",
                        "Read the error's message: a limit on threads or on the process's memory is not helped by a larger heap.",
                        evidence);
        };
    }

    private Finding inHeap(Recording recording, TimeRange range, String what, double time, TimeRange evidence) {
        double capacity = HeapLimit.of(recording, range).capacity();
        // An error that ends the program is seen only after it has freed the data.
        GcEvents events = recording.gcEvents();
        int end = events.heap().countUpTo(time);
        double held = events.heap().series(GcEvents.Heap.AFTER).max(Math.max(0, end - 3), end);
        boolean hadRoom = held < MOSTLY_FULL * capacity;
        String sizes = Double.isNaN(held + capacity)
                ? ""
                : " The heap held " + Unit.BYTES.format(held) + " of " + Unit.BYTES.format(capacity)
                        + (hadRoom ? ", so a single large allocation failed." : ".");
        return finding(
                        what + sizes,
                        hadRoom
                                ? "Look for a very large array, and put a limit on its size."
                                : "A heap dump shows what holds the data.",
                        evidence)
                .withRemedies(
                        hadRoom && Double.isNaN(HeapLimit.of(recording, range).max())
                                ? List.of()
                                : HeapRemedies.forFullHeap(recording, range))
                .explaining("heap-full")
                .explaining(HeapFull.SYMPTOMS);
    }

    private Finding finding(String what, String advice, TimeRange evidence) {
        return new Finding(
                "out-of-memory",
                title(),
                what,
                "The work that needed the memory failed, even if the program caught the error and went on.",
                advice,
                evidence);
    }

    private static List<Remedy> moreMetaspace(Recording recording, TimeRange range) {
        double used = recording.metaspace().max(Metaspace.TOTAL, range);
        return Double.isNaN(used)
                ? List.of()
                : List.of(new Remedy(
                        "More metaspace",
                        "A higher limit leaves room for more classes.",
                        "-XX:MaxMetaspaceSize=" + HeapRemedies.size(Math.max(256 * Unit.MIB, 4 * used))));
    }
}
