package gcworkbench.model.gc;

import java.io.IOException;
import java.util.Collections;
import java.util.List;

/** Gives those details of events that are too large to keep for all of them. Any thread may call it, and it may read files. */
public interface DetailSource {
    DetailSource NONE = rows -> Collections.nCopies(rows.size(), Breakdown.NONE);

    /** See {@link StopDetails}. With NaN for the copied bytes, they are worked out from the sizes of the spaces. */
    record Breakdown(List<Phase> phases, double copiedBytes, List<String> lines) {
        public static final Breakdown NONE = new Breakdown(List.of(), Double.NaN, List.of());
    }

    /** One for each of these rows of {@link GcEvents}, in the same order. */
    List<Breakdown> read(List<Integer> rows) throws IOException;
}
