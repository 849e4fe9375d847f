package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.analysis.stops.CpuUse;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import java.util.List;
import java.util.Set;

/** The collector's threads got far less CPU in their pauses than they could have used. */
public final class CpuStarved implements FindingRule {

    @Override
    public String title() {
        return "The GC threads waited for a CPU";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.PAUSES);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        return SlowedPauses.of(recording, range, use -> use.isStarved() && !use.isMostlySystem())
                .map(pauses -> pauses.matter() ? finding(pauses, pauses.longest(recording)) : Fine.FINE)
                .orElse(SlowedPauses.NO_CPU_TIMES);
    }

    private Answer finding(SlowedPauses pauses, CpuUse longest) {
        int busy = (int) Math.max(1, Math.ceil((longest.user() + longest.system()) / longest.real()));
        return new Finding(
                        "gc-cpu-starved",
                        title(),
                        pauses.opening() + " the collector had too little CPU. In the longest, " + longest.text() + ".",
                        "The application stands still while the collector waits. Other processes, a container's CPU limit, swapping or a slow disk under the log can cause it.",
                        "Look at the machine's load and at the container's throttling at those times.",
                        pauses.slowed().span())
                .withRemedies(
                        longest.workers() > 2 * busy
                                ? List.of(new Remedy(
                                        "Fewer GC threads",
                                        "Threads beyond the CPUs that the JVM really gets only wait for each other.",
                                        "-XX:ParallelGCThreads=" + Math.max(2, busy)))
                                : List.of())
                .explaining(pauses.symptoms());
    }
}
