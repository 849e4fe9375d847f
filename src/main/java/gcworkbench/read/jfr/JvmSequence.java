package gcworkbench.read.jfr;

import gcworkbench.read.input.JvmSummary;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells from their headers which JVM each chunk is of. Recordings can be joined with cat, and dumps can overlap. */
final class JvmSequence {
    /** How a chunk stands to the one before. */
    enum Step {
        GOES_ON,
        REPEATS,
        ANOTHER_JVM
    }

    private static final double ROUNDING_SECONDS = 0.01;
    private static final double DISAGREEMENT_SECONDS = 0.1;

    /** The JVM's ticks can run a little fast or slow. */
    private static final double DRIFT = 0.01;

    private final List<JvmSummary> jvms = new ArrayList<>();
    private @Nullable ChunkHeader previous;

    Step add(Chunks.Chunk chunk) {
        ChunkHeader header = chunk.header();
        ChunkHeader earlier = previous;
        if (earlier == null || isOfAnotherJvm(header, earlier)) {
            previous = header;
            jvms.add(new JvmSummary(
                    jvms.size() + 1,
                    -1,
                    Instant.EPOCH
                            .plusNanos(header.startEpochNanos())
                            .atOffset(chunk.metadata().zone()),
                    header.end() - header.start()));
            return Step.ANOTHER_JVM;
        } else if (header.startTicks() <= earlier.startTicks()) {
            return Step.REPEATS;
        }
        previous = header;
        JvmSummary jvm = jvms.remove(jvms.size() - 1);
        jvms.add(new JvmSummary(jvm.number(), -1, jvm.firstLine(), jvm.seconds() + header.end() - earlier.end()));
        return Step.GOES_ON;
    }

    /** By whether the uptime has kept pace with the wall clock. */
    private static boolean isOfAnotherJvm(ChunkHeader header, ChunkHeader earlier) {
        double elapsed = header.epochSeconds() - earlier.epochSeconds();
        double disagreement = Math.abs(header.start() - earlier.start() - elapsed);
        boolean follows = Math.abs(header.epochSeconds() - earlier.endEpochSeconds()) < ROUNDING_SECONDS;
        return !follows && disagreement > DISAGREEMENT_SECONDS + Math.abs(elapsed) * DRIFT;
    }

    /** The number of the latest chunk's JVM, from 1. */
    int current() {
        return jvms.size();
    }

    /** Empty unless there are several. */
    List<JvmSummary> several() {
        return jvms.size() > 1 ? List.copyOf(jvms) : List.of();
    }
}
