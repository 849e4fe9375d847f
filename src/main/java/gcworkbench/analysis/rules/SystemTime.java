package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.analysis.memory.HeapLimit;
import gcworkbench.analysis.stops.CpuUse;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Set;

/** The kernel took more of the pauses than the collector did. */
public final class SystemTime implements FindingRule {

    @Override
    public String title() {
        return "The operating system slowed the pauses";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.PAUSES);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        return SlowedPauses.of(recording, range, CpuUse::isMostlySystem)
                .map(pauses -> pauses.matter() ? finding(recording, range, pauses) : Fine.FINE)
                .orElse(SlowedPauses.NO_CPU_TIMES);
    }

    private Answer finding(Recording recording, TimeRange range, SlowedPauses pauses) {
        CpuUse longest = pauses.longest(recording);
        double committed = HeapLimit.of(recording, range).committed();
        return new Finding(
                        "gc-system-time",
                        title(),
                        pauses.opening() + " system time exceeded user time. In the longest it was "
                                + Unit.MILLIS.format(longest.system()) + " against "
                                + Unit.MILLIS.format(longest.user()) + ".",
                        "The collector's own work is user time. System time goes into memory that is touched for the first time, swapped in, or gathered into huge pages.",
                        "Check the machine for swapping, and the setting of transparent huge pages.",
                        pauses.slowed().span())
                .withRemedies(
                        Double.isNaN(committed)
                                ? List.of()
                                : List.of(new Remedy(
                                        "Touch the heap at the start",
                                        "The JVM can take all of its heap from the system before the program runs, which slows its start.",
                                        "-Xms" + HeapRemedies.size(committed),
                                        "-XX:+AlwaysPreTouch")))
                .explaining(pauses.symptoms());
    }
}
