package gcworkbench.read.jfr;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes most allocation events out of a chunk before the JDK's parser sees it. They come by the million, and that parser
 * makes several objects for each. Yet nearly all repeat the thread, stack and class of an earlier one, and differ only in
 * their time and size, which are plain numbers.
 */
final class RepeatedAllocations {
    /** Takes the events that were taken out. */
    interface Repeats {
        /**
         * Returns false to leave the event to the parser.
         *
         * @param original which of the allocation events that the parser will give it repeats, from 0
         */
        boolean add(int original, long ticks, long bytes, long bufferBytes);
    }

    /** An event's type, thread, stack and class. One is reused for looking up. */
    private record Key(long[] ids) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && Arrays.equals(ids, key.ids);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(ids);
        }
    }

    /** The same from JDK 8 to 25. The last one or two are sizes. */
    private static final Map<String, List<String>> FIELDS = Map.of(
            "ObjectAllocationInNewTLAB", fields("allocationSize tlabSize"),
            "ObjectAllocationOutsideTLAB", fields("allocationSize"),
            "ObjectAllocationSample", fields("weight"));

    private static final int FIELDS_BEFORE_SIZES = 4;
    private static final int MAX_TYPE = 1024;

    /** A run of repeats becomes one event of a type that no JVM has, with its size in four bytes and its type in two. */
    private static final int UNUSED_TYPE = 0x3FFF;

    private static final int LONGEST_RUN = 1 << 27;

    private final FileChannel chunk;
    private final ChunkBytes in;
    private final Repeats repeats;
    private final int[] sizesByType = new int[MAX_TYPE];
    private final Map<Key, Integer> originals = new HashMap<>();
    private final Key key = new Key(new long[FIELDS_BEFORE_SIZES]);
    private int left;

    private RepeatedAllocations(FileChannel chunk, Repeats repeats) {
        this.chunk = chunk;
        this.repeats = repeats;
        in = new ChunkBytes(chunk);
    }

    private static List<String> fields(String sizes) {
        return List.of(("startTime eventThread stackTrace objectClass " + sizes).split(" "));
    }

    /** Returns how many allocation events it has left in the chunk, or -1 if they have other fields and it has left all. */
    static int takeOut(FileChannel file, Chunks.Chunk chunk, Repeats repeats) throws IOException {
        RepeatedAllocations taker = new RepeatedAllocations(file, repeats);
        long events = 0;
        for (ChunkMetadata.Type type : chunk.metadata().types()) {
            List<String> fields = FIELDS.get(EventHandlers.shortName(type.name()));
            if (fields != null) {
                if (!fields.equals(type.fields()) || type.id() <= 1 || type.id() >= MAX_TYPE) {
                    return -1;
                }
                taker.sizesByType[(int) type.id()] = fields.size() - FIELDS_BEFORE_SIZES;
                events += chunk.layout().count(type.id());
            }
        }
        try {
            return events == 0 ? -1 : taker.takeOut(chunk.header().size());
        } catch (EOFException e) {
            return Integer.MAX_VALUE; // The last event is damaged, and nothing can be matched.
        }
    }

    private int takeOut(long chunkSize) throws IOException {
        long runStart = ChunkHeader.BYTES;
        for (long position = runStart; position < chunkSize; ) {
            in.moveTo(position);
            long end = position + in.nextNumber();
            long type = in.nextNumber();
            boolean isAllocation = type < MAX_TYPE && sizesByType[(int) type] > 0;
            if (!isAllocation || !takeIfRepeat((int) type, end)) {
                left += isAllocation ? 1 : 0;
                cover(runStart, position);
                runStart = end;
            } else if (end - runStart > LONGEST_RUN) {
                cover(runStart, end);
                runStart = end;
            }
            position = end;
        }
        cover(runStart, chunkSize);
        return left;
    }

    private boolean takeIfRepeat(int type, long end) throws IOException {
        long ticks = in.nextNumber();
        key.ids()[0] = type;
        for (int field = 1; field < FIELDS_BEFORE_SIZES; field++) {
            key.ids()[field] = in.nextNumber();
        }
        long bytes = in.nextNumber();
        long bufferBytes = sizesByType[type] > 1 ? in.nextNumber() : 0;
        Integer original = originals.get(key);
        if (original == null) {
            originals.put(new Key(key.ids().clone()), left);
        }
        return original != null && in.position() == end && repeats.add(original, ticks, bytes, bufferBytes);
    }

    /** Every allocation event has at least seven bytes, so there is room. */
    private void cover(long from, long to) throws IOException {
        int size = (int) (to - from);
        if (size > 0) {
            byte[] header = {
                (byte) (size | 0x80),
                (byte) (size >> 7 | 0x80),
                (byte) (size >> 14 | 0x80),
                (byte) (size >> 21),
                (byte) (UNUSED_TYPE | 0x80),
                (byte) (UNUSED_TYPE >> 7)
            };
            chunk.write(ByteBuffer.wrap(header), from);
        }
    }
}
