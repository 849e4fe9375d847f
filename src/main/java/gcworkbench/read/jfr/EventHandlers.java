package gcworkbench.read.jfr;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import jdk.jfr.consumer.EventStream;
import jdk.jfr.consumer.RecordedEvent;

/** A table from the name of an event to what reads it. The parser steps over all other events. */
final class EventHandlers {
    private final Map<String, Consumer<RecordedEvent>> byType = new HashMap<>();
    private long delivered;

    /** The name is without its prefix, which was com.oracle.jdk on JDK 9 and 10. The handler must not keep the event. */
    void on(String name, Consumer<RecordedEvent> handler) {
        byType.merge("jdk." + name, handler, Consumer::andThen);
        byType.merge("com.oracle.jdk." + name, handler, Consumer::andThen);
    }

    /** Without its prefix; empty for an event that is not the JDK's. */
    static String shortName(String type) {
        return type.startsWith("jdk.") || type.startsWith("com.oracle.jdk.")
                ? type.substring(type.indexOf("jdk.") + "jdk.".length())
                : "";
    }

    boolean reads(String type) {
        return byType.containsKey(type);
    }

    /** How many events have been read without a failure. */
    long delivered() {
        return delivered;
    }

    /** The events will come in no order. */
    void subscribe(EventStream stream) {
        stream.setReuse(true);
        stream.setOrdered(false);
        stream.onError(failure -> {}); // The count of delivered events shows it.
        byType.forEach((type, handler) -> stream.onEvent(type, event -> {
            handler.accept(event);
            delivered++;
        }));
    }
}
