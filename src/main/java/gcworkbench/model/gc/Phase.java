package gcworkbench.model.gc;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * One part of a pause or of a concurrent cycle.
 *
 * @param name as the source calls it, for showing only
 * @param millis for work that several workers share, their average
 * @param depth 0, or one more than that of the phase that it is part of
 */
public record Phase(String name, Role role, double millis, int depth) {
    /** What a phase spends its time on. HotSpot names its phases alike in every kind of log and in JFR. */
    public enum Role {
        /** Putting right the regions that could not be evacuated. */
        EVACUATION_FAILURE("evacuation fail|self forwards|retained regions|preserved marks"),
        /** Soft, weak, final and phantom references, and the JVM's own weak tables. */
        REFERENCES("(?<!update )reference|ref proc|ref enq|weak|non-strong"),
        /** Finding the pointers from old space into the collected regions: cards and remembered sets. */
        CARD_SCANNING("heap roots|(scan|update) rs|remembered set|card|log buffers|hcc"),
        CLASS_UNLOADING("unload|purge metaspace"),
        /** Thread stacks, classes and compiled code. */
        ROOTS("(?<!adjust |from )root"),
        /** Workers that have run out of work wait for the others. */
        TERMINATION("termination"),
        /** G1's "Evacuate Collection Set" also holds the scanning, unless phases nested in it tell the two apart. */
        COPYING("object copy|^evacuate|^(concurrent )?(evacuation|relocate)$|^scavenge"),
        /** The moving of objects in a full collection, with the planning and the adjusting of pointers. */
        COMPACTING("compact|adjust|new (object )?addresses|move objects|copy objects|summary|forward"),
        MARKING("\\bmark|remark|rescan"),
        OTHER("");

        /** Bounded, because a damaged log could have new names in every line. */
        private static final int MOST_REMEMBERED = 1000;

        private static final Map<String, Role> BY_NAME = new ConcurrentHashMap<>();

        private final Pattern words;

        Role(String words) {
            this.words = Pattern.compile(words, Pattern.CASE_INSENSITIVE);
        }

        public static Role of(String hotSpotName) {
            return BY_NAME.size() < MOST_REMEMBERED
                    ? BY_NAME.computeIfAbsent(hotSpotName, Role::find)
                    : find(hotSpotName);
        }

        /** A remark in brackets, as in "Concurrent marking (unload classes)", does not count. */
        private static Role find(String hotSpotName) {
            int remark = hotSpotName.indexOf(" (");
            String name = remark < 0 ? hotSpotName : hotSpotName.substring(0, remark);
            return Arrays.stream(values())
                    .filter(role -> role.words.matcher(name).find())
                    .findFirst()
                    .orElse(OTHER);
        }
    }

    public Phase(String name, double millis, int depth) {
        this(name, Role.of(name), millis, depth);
    }
}
