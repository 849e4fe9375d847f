package gcworkbench.model;

import gcworkbench.workload.Unit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** What a reader of the figures should know about the file that they come from. One thread writes; any may read. */
public final class ReadWarnings {
    private final Map<String, String> byTopic = new LinkedHashMap<>();
    private int unreadPauses;

    /** A later sentence on the same topic, such as one with a higher count, replaces this one. */
    public synchronized void put(String topic, String sentence) {
        byTopic.put(topic, sentence);
    }

    public synchronized void countUnreadPause() {
        put(
                "unread pauses",
                Unit.counted(++unreadPauses, "pause line")
                        + " could not be understood, and the figures leave them out.");
    }

    public synchronized int unreadPauses() {
        return unreadPauses;
    }

    public synchronized List<String> sentences() {
        return List.copyOf(byTopic.values());
    }

    synchronized ReadWarnings reworded(UnaryOperator<String> wording) {
        ReadWarnings copy = new ReadWarnings();
        byTopic.forEach((topic, sentence) -> copy.put(topic, wording.apply(sentence)));
        copy.unreadPauses = unreadPauses;
        return copy;
    }
}
