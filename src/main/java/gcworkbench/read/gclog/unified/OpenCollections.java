package gcworkbench.read.gclog.unified;

import gcworkbench.model.gc.StopDetails;
import gcworkbench.read.gclog.text.Cursor;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What is known of the last few collections before the lines that end them. Pauses can nest, so one is not enough. */
final class OpenCollections {
    private static final int KEPT = 8;

    /** One collection. Reused. */
    static final class Entry {
        int id = -1;

        /** Positions in the log; the second is -1 unless a line has announced a pause that has not ended. */
        long firstLine;

        long pauseStart;

        StopDetails.@Nullable Workers workers;
    }

    private final Entry[] entries = new Entry[KEPT];
    private StopDetails.@Nullable Workers lastWorkers;

    OpenCollections() {
        Arrays.setAll(entries, index -> new Entry());
    }

    /** For every line that has a GC number. */
    void note(int id, long position) {
        Entry entry = entries[id % KEPT];
        if (entry.id != id) {
            entry.id = id;
            entry.firstLine = position;
            entry.pauseStart = -1;
            entry.workers = null;
        }
    }

    /** Of the current line's collection. */
    Entry of(int id) {
        return entries[id % KEPT];
    }

    /** The message is "2 workers of 4 for…", "2 of 4 workers for…" or, from ZGC, "2 workers". */
    void readWorkers(int id, Cursor message) {
        int used = (int) message.number();
        int available = message.skip(" workers of") || message.skip(" of") ? (int) message.number() : 0;
        if (used > 0) {
            if (lastWorkers == null || lastWorkers.used() != used || lastWorkers.available() != available) {
                lastWorkers = new StopDetails.Workers(used, available);
            }
            of(id).workers = lastWorkers;
        }
    }
}
