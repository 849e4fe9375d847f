package gcworkbench.model;

import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Which kinds of data a recording holds, and why it lacks the others. One thread writes; any may read. */
final class DataHeld {
    private final Map<Data, String> reasons = new ConcurrentHashMap<>();
    private volatile Set<Data> held = EnumSet.of(Data.TIME_STAMPS, Data.PACING);

    boolean has(Data data) {
        return held.contains(data);
    }

    void set(Data data, boolean isHeld) {
        if (has(data) != isHeld) {
            Set<Data> changed = EnumSet.noneOf(Data.class);
            changed.addAll(held);
            changed.remove(data);
            if (isHeld) {
                changed.add(data);
            }
            held = changed;
        }
    }

    void setReason(Data data, String reason) {
        reasons.put(data, reason);
    }

    boolean hasReason(Data data) {
        return reasons.containsKey(data);
    }

    Optional<String> whyMissing(Data data) {
        return has(data) ? Optional.empty() : Optional.of(reasons.getOrDefault(data, data.usualReason()));
    }
}
