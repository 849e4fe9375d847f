package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.memory.MemoryFailures;
import gcworkbench.model.Data;
import gcworkbench.model.MemoryTracks;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.workload.Unit;
import java.util.Optional;
import java.util.Set;

/** The memory of direct buffers keeps growing. */
public final class DirectMemoryGrowth implements FindingRule {
    private static final double SMALLEST_GROWTH = 32 * Unit.MIB;

    @Override
    public String title() {
        return "Direct buffers keep growing";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.BUFFER_POOLS);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        TimeRange steady = FindingRule.steady(recording, range);
        Track<MemoryTracks.Buffers> buffers = recording.samples().memory().buffers();
        if (buffers.count(steady) < SteadyGrowth.FEWEST_READINGS) {
            return new Undecided("The recording is too short.");
        }
        Optional<Double> failure = MemoryFailures.of(recording, range).stream()
                .filter(found -> found.space() == MemoryFailures.Space.DIRECT)
                .map(MemoryFailures.Failure::time)
                .findFirst();
        Optional<SteadyGrowth> growth = SteadyGrowth.of(buffers, MemoryTracks.Buffers.DIRECT, steady)
                .filter(found -> found.bytes() >= SMALLEST_GROWTH);
        if (growth.isEmpty()) {
            return Fine.FINE;
        }
        int collections = recording.gcEvents().collections().count(growth.get().range());
        Finding finding = new Finding(
                "direct-memory-growth",
                title(),
                "Direct buffers grew " + growth.get().text() + ", "
                        + (collections == 0
                                ? "with no collection that could have freed one."
                                : "through " + Unit.counted(collections, "collection") + "."),
                "Their memory lies outside the heap, and is freed only once a collection finds the small buffer object dead. A calm heap gives no reason to look.",
                "Reuse buffers from a pool, and look for what keeps old ones alive. If Collect now frees them, they were dead, and a lower -XX:MaxDirectMemorySize makes the JVM collect them sooner.",
                growth.get().range());
        return failure.isPresent()
                ? finding.explaining(NativeMemoryGrowth.ID, "out-of-memory", "explicit-gc")
                : finding.explaining(NativeMemoryGrowth.ID);
    }
}
