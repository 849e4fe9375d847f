package gcworkbench.analysis.stops;

import gcworkbench.model.gc.Phase;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Shares a stop's time out among the kinds of work that its phases do, so that nested phases count once. */
final class RoleTimes {
    private final List<Phase> phases;
    private final ToDoubleFunction<Phase> millis;
    private final Map<Phase.Role, Double> times = new EnumMap<>(Phase.Role.class);
    private int next;

    /** {@code millis} gives each phase's time: its own, or the usual one. */
    RoleTimes(List<Phase> phases, ToDoubleFunction<Phase> millis) {
        this.phases = phases;
        this.millis = millis;
        while (next < phases.size()) {
            addNext(Phase.Role.OTHER);
        }
    }

    double of(Phase.Role role) {
        return times.getOrDefault(role, 0.0);
    }

    /** Adds a phase and those nested in it, and returns its time. */
    private double addNext(Phase.Role outerRole) {
        Phase phase = phases.get(next++);
        // Reference processing marks and copies too, but for the references' sake.
        Phase.Role role =
                phase.role() == Phase.Role.OTHER || outerRole == Phase.Role.REFERENCES ? outerRole : phase.role();
        double nested = 0;
        while (next < phases.size() && phases.get(next).depth() > phase.depth()) {
            nested += addNext(role);
        }
        double time = millis.applyAsDouble(phase);
        if (time > nested) {
            times.merge(role, time - nested, Double::sum);
        }
        return time > nested ? time : nested;
    }
}
