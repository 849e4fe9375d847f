package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.run.Mark;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The JIT ran out of room for compiled code. */
public final class CodeCacheFull implements FindingRule {
    private static final double SMALLEST_ADVISED = 480 * Unit.MIB;
    private static final double LARGEST = 2047 * Unit.MIB;

    @Override
    public String title() {
        return "The code cache filled up";
    }

    @Override
    public Set<Data> needs() {
        return Set.of();
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        Optional<Mark> full = recording.gcEvents().marks().stream()
                .filter(mark -> mark.kind() == Mark.Kind.CODE_CACHE_FULL && range.contains(mark.time()))
                .findFirst();
        if (full.isEmpty()) {
            return recording
                    .whyMissing(Data.CODE_CACHE)
                    .<Answer>map(Undecided::new)
                    .orElse(Fine.FINE);
        }
        double time = full.get().time();
        double used = recording.samples().gauges().max(Samples.Gauge.CODE_TOTAL, new TimeRange(0, time + 1));
        Finding finding = new Finding(
                        "code-cache-full",
                        title(),
                        "The code cache was full after " + Unit.SECONDS.format(time)
                                + (Double.isNaN(used) ? "." : ", with " + Unit.BYTES.format(used) + " in use."),
                        "The JIT stops, and what it has not compiled yet runs in the interpreter, many times slower.",
                        "",
                        new TimeRange(time - 1, time + 1))
                .withRemedies(List.of(new Remedy(
                        "Larger code cache",
                        "The JVM commits only as much of a larger code cache as it uses.",
                        "-XX:ReservedCodeCacheSize="
                                + HeapRemedies.size(
                                        2 * used > SMALLEST_ADVISED
                                                ? Math.min(LARGEST, 2 * used)
                                                : SMALLEST_ADVISED))));
        return FullGc.isMostlyFor(GcCause.CODE_CACHE, recording, range)
                ? finding.explaining("full-gc", "gc-overhead")
                : finding;
    }
}
