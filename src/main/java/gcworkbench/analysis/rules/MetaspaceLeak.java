package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.memory.Floor;
import gcworkbench.analysis.memory.MemoryFailures;
import gcworkbench.analysis.memory.OldCollections;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.Metaspace;
import gcworkbench.workload.Unit;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Metaspace keeps rising, even through collections that can unload classes. */
public final class MetaspaceLeak implements FindingRule {
    private static final double SMALLEST_GROWTH = 16 * Unit.MIB;

    /** In a shorter time, growth up to the next size is no more than a large application's own classes. */
    private static final double START_UP_SECONDS = 120;

    private static final double START_UP_GROWTH = 32 * Unit.MIB;
    private static final int FEWEST_COLLECTIONS = 2;

    @Override
    public String title() {
        return "Metaspace may be leaking";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.METASPACE);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        Answer answer = Fine.FINE;
        for (TimeRange life : recording.gcEvents().byJvm(FindingRule.steady(recording, range))) {
            Answer next = examineJvm(recording, life);
            if (next instanceof Finding) {
                return next;
            }
            answer = next instanceof Undecided ? next : answer;
        }
        return answer;
    }

    private Answer examineJvm(Recording recording, TimeRange life) {
        Optional<Double> failure = MemoryFailures.of(recording, life).stream()
                .filter(found -> found.space() == MemoryFailures.Space.METASPACE)
                .map(MemoryFailures.Failure::time)
                .findFirst();
        TimeRange before = new TimeRange(life.from(), failure.orElse(life.to()));
        // The log's sizes come first, so that a run and its log agree.
        Track<Metaspace> logged = recording.gcEvents().metaspace();
        Floor floor = Floor.of(
                logged.count(before) > FEWEST_COLLECTIONS ? logged : recording.metaspace(), Metaspace.TOTAL, before);
        if (floor.size() == 0) {
            return new Undecided("There have been too few collections.");
        }
        floor = failure.isPresent() ? floor.beforePlateau() : floor;
        if (floor.growth() < SMALLEST_GROWTH || !floor.stillRises()) {
            return Fine.FINE;
        }
        List<Integer> unloading = OldCollections.rows(recording, before);
        String rise = "Metaspace rose from " + Unit.BYTES.format(floor.at(0)) + " to " + Unit.BYTES.format(floor.at(1));
        // The classes that were loaded since the last of those collections may be dead.
        double confirmed = unloading.isEmpty()
                ? 0
                : floor.atTime(recording.gcEvents().end(unloading.get(unloading.size() - 1))) - floor.at(0);
        if (unloading.size() < FEWEST_COLLECTIONS || confirmed < (floor.at(1) - floor.at(0)) / 3) {
            return new Undecided(rise + ", but too few collections could have unloaded classes.");
        } else if (failure.isEmpty() && floor.range().length() < START_UP_SECONDS && confirmed < START_UP_GROWTH) {
            return new Undecided(rise + ", but a program that starts up looks the same. Record it for longer.");
        }
        Finding finding = new Finding(
                "metaspace-leak",
                title(),
                rise + ", through " + unloading.size() + " collections that could have unloaded classes.",
                "It lies outside the heap and has no limit by default, and a class goes only when its whole loader does.",
                "Look for class loaders that a listener, a thread or a cache keeps alive.",
                floor.range());
        Set<String> symptoms = new HashSet<>();
        failure.ifPresent(time -> symptoms.add("out-of-memory"));
        if (FullGc.isMostlyFor(GcCause.METASPACE, recording, life)) {
            symptoms.addAll(List.of("full-gc", "gc-overhead"));
        }
        return finding.explaining(symptoms.toArray(String[]::new));
    }
}
