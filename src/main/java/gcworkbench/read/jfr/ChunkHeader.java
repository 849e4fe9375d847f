package gcworkbench.read.jfr;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The start of a chunk. A flight recording is a row of chunks, each of which can be read alone. Its times are in ticks
 * since the JVM started, which is the clock of the GC log too.
 *
 * @param size of the whole chunk or, while the JVM is still writing it, up to its last flush
 */
record ChunkHeader(
        int majorVersion,
        long size,
        long lastCheckpoint,
        long metadata,
        long startEpochNanos,
        long durationNanos,
        long startTicks,
        long ticksPerSecond,
        boolean finished) {
    static final int BYTES = 68;

    /** The byte that is 0 once the JVM has finished the chunk. */
    static final int STATE = 64;

    private static final int MAGIC = 'F' << 24 | 'L' << 16 | 'R' << 8;

    static boolean begins(byte[] bytes) {
        return bytes.length >= Integer.BYTES && ByteBuffer.wrap(bytes).getInt() == MAGIC;
    }

    static ChunkHeader of(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        return new ChunkHeader(
                in.getShort(4),
                in.getLong(8),
                in.getLong(16),
                in.getLong(24),
                in.getLong(32),
                in.getLong(40),
                in.getLong(48),
                in.getLong(56),
                in.get(STATE) == 0);
    }

    /** Filled up with zeros if the file is shorter. */
    static byte[] bytesOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.copyOf(in.readNBytes(BYTES), BYTES);
        }
    }

    static ChunkHeader first(Path file) throws IOException {
        return of(bytesOf(file));
    }

    /** By when their first chunks began. */
    static List<Path> inOrder(List<Path> files) throws IOException {
        Map<Path, Long> starts = new HashMap<>();
        for (Path file : files) {
            starts.put(file, first(file).startEpochNanos());
        }
        return files.stream().sorted(Comparator.comparing(starts::get)).toList();
    }

    boolean isPlausible() {
        return size > BYTES && ticksPerSecond > 0 && startTicks >= 0 && durationNanos >= 0 && startEpochNanos > 0;
    }

    /** Whether it can be read although it is unfinished, which is never so before JDK 14. */
    boolean hasBeenFlushed() {
        return isPlausible() && metadata > 0 && !finished;
    }

    double seconds(long ticks) {
        return (double) ticks / ticksPerSecond;
    }

    double start() {
        return seconds(startTicks);
    }

    double end() {
        return start() + durationNanos / 1e9;
    }

    double endEpochSeconds() {
        return epochSeconds() + durationNanos / 1e9;
    }

    double epochSeconds() {
        return startEpochNanos / 1e9;
    }
}
