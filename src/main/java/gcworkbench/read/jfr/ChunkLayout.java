package gcworkbench.read.jfr;

import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Steps over a chunk's events without parsing them. The JDK's parser says nothing when a chunk is damaged, and can loop
 * for ever on one, so it is given only chunks that have passed here.
 */
final class ChunkLayout {
    private static final int METADATA = 0;
    private static final int CHECKPOINT = 1;

    /** From JDK 14, every flush ends with a checkpoint of this kind, whose last bytes are the header as it then was. */
    private static final int HOLDS_HEADER = 2;

    /** The JVM's own events have lower numbers than this. */
    private static final int COUNTED_TYPES = 1024;

    private final ChunkBytes in;
    private final Set<Long> metadata = new HashSet<>();
    private final Set<Long> checkpoints = new HashSet<>();
    private final long[] counts = new long[COUNTED_TYPES];
    private long wholeUpTo = ChunkHeader.BYTES;
    private byte @Nullable [] lastFlushedHeader;

    /** Stops at the first event that is cut or cannot be right. */
    ChunkLayout(FileChannel chunk) throws IOException {
        in = new ChunkBytes(chunk);
        long size = chunk.size();
        try {
            boolean whole = true;
            while (whole && wholeUpTo < size) {
                whole = stepOverEvent(size);
            }
        } catch (EOFException e) {
            // The chunk ends inside an event's first numbers, and is whole up to that event.
        }
    }

    private boolean stepOverEvent(long chunkSize) throws IOException {
        in.moveTo(wholeUpTo);
        long size = in.nextNumber();
        long type = in.nextNumber();
        if (size < 2 || size > chunkSize - wholeUpTo || type < 0 || (type == CHECKPOINT && !readCheckpoint(size))) {
            return false;
        } else if (type == METADATA) {
            metadata.add(wholeUpTo);
        } else if (type < COUNTED_TYPES) {
            counts[(int) type]++;
        }
        wholeUpTo += size;
        return true;
    }

    /** Returns whether it links to an earlier checkpoint, or to none. */
    private boolean readCheckpoint(long size) throws IOException {
        in.nextNumber(); // Start
        in.nextNumber(); // Duration
        long toPrevious = in.nextNumber();
        if (toPrevious != 0 && !checkpoints.contains(wholeUpTo + toPrevious)) {
            return false;
        }
        checkpoints.add(wholeUpTo);
        if ((in.nextByte() & HOLDS_HEADER) != 0 && size > ChunkHeader.BYTES) {
            in.moveTo(wholeUpTo + size - ChunkHeader.BYTES);
            byte[] header = in.nextBytes(ChunkHeader.BYTES);
            lastFlushedHeader = ChunkHeader.begins(header) ? header : lastFlushedHeader;
        }
        return true;
    }

    /** Whether all that the header refers to is there. */
    boolean agreesWith(ChunkHeader header) {
        return header.isPlausible()
                && header.size() == wholeUpTo
                && metadata.contains(header.metadata())
                && checkpoints.contains(header.lastCheckpoint());
    }

    /** The header of the chunk as it was at the last flush before the damage, or null. */
    byte @Nullable [] lastFlushedHeader() {
        return lastFlushedHeader;
    }

    /** How many events of the type there are; 0 for a type that is not counted. */
    long count(long type) {
        return type >= 0 && type < COUNTED_TYPES ? counts[(int) type] : 0;
    }
}
