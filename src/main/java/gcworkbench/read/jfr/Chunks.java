package gcworkbench.read.jfr;

import gcworkbench.read.input.UnreadableFileException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import jdk.jfr.consumer.EventStream;
import org.jspecify.annotations.Nullable;

/**
 * Takes flight recordings apart, and gives the JDK's parser one chunk at a time, in a temporary file. A chunk that is
 * cut, or that the JVM never finished, is shortened to its last flush and marked as finished: the parser would
 * otherwise wait for the rest.
 */
final class Chunks implements Closeable {
    /** What can be wrong with a file that can still be read in part. */
    enum Flaw {
        UNFINISHED,
        CUT,
        DAMAGED
    }

    /** A chunk that is ready for {@link #parse}. */
    record Chunk(ChunkHeader header, ChunkLayout layout, ChunkMetadata metadata) {}

    /** Chunks are 12 MB unless the JVM was told otherwise. */
    private static final long MAX_CHUNK_BYTES = 2L << 30;

    private final Path copy = Files.createTempFile("gc-workbench", ".jfr");
    private final FileChannel channel = FileChannel.open(copy, StandardOpenOption.READ, StandardOpenOption.WRITE);
    private final byte[] buffer = new byte[1 << 16];
    private final Set<Flaw> flaws = EnumSet.noneOf(Flaw.class);
    private final Map<Long, String> typeNames = new HashMap<>();
    private boolean afterUnfinished;

    Chunks() throws IOException {}

    Set<Flaw> flaws() {
        return flaws;
    }

    /** As the chunk that is being parsed names the type of event. */
    String typeName(long id) {
        return typeNames.getOrDefault(id, "");
    }

    /** The next chunk of which anything can be read, or null. {@code file} is only for messages. */
    @Nullable
    Chunk next(InputStream in, Path file) throws IOException {
        while (true) {
            byte[] bytes = in.readNBytes(ChunkHeader.BYTES);
            int length = bytes.length;
            if (length < ChunkHeader.BYTES || !ChunkHeader.begins(bytes)) {
                // What the JVM wrote after its last flush follows an unfinished chunk.
                if (length > 0 && !afterUnfinished) {
                    flaws.add(length < ChunkHeader.BYTES ? Flaw.CUT : Flaw.DAMAGED);
                }
                afterUnfinished = false;
                return null;
            }
            ChunkHeader header = ChunkHeader.of(bytes);
            if (header.majorVersion() == 0) {
                throw new UnreadableFileException(
                        file,
                        "is a flight recording in format 0.9, from Oracle's JDK 7 or 8, which the JDK cannot read."
                                + " JDK Mission Control opens it.");
            }
            afterUnfinished = !header.finished() || header.size() <= ChunkHeader.BYTES;
            Chunk chunk = copy(in, bytes);
            if (chunk != null) {
                return chunk;
            }
        }
    }

    private @Nullable Chunk copy(InputStream in, byte[] headerBytes) throws IOException {
        long size = Math.min(ChunkHeader.of(headerBytes).size(), MAX_CHUNK_BYTES);
        channel.truncate(0).position(0).write(ByteBuffer.wrap(headerBytes));
        for (int length = 1; length > 0 && channel.position() < size; ) {
            length = in.readNBytes(buffer, 0, (int) Math.min(buffer.length, size - channel.position()));
            for (ByteBuffer bytes = ByteBuffer.wrap(buffer, 0, length); bytes.hasRemaining(); ) {
                channel.write(bytes);
            }
        }
        boolean cut = channel.position() < size;
        ChunkLayout layout = new ChunkLayout(channel);
        byte[] usable = headerBytes;
        if (afterUnfinished) {
            flaws.add(Flaw.UNFINISHED);
        }
        if (!layout.agreesWith(ChunkHeader.of(usable))) {
            flaws.add(cut ? Flaw.CUT : afterUnfinished ? Flaw.UNFINISHED : Flaw.DAMAGED);
            usable = layout.lastFlushedHeader();
            if (usable == null || !ChunkHeader.of(usable).isPlausible()) {
                return null;
            }
            layout = new ChunkLayout(channel.truncate(ChunkHeader.of(usable).size()));
        }
        usable[ChunkHeader.STATE] = 0;
        channel.write(ByteBuffer.wrap(usable), 0);
        ChunkHeader header = ChunkHeader.of(usable);
        return layout.agreesWith(header)
                ? new Chunk(header, layout, ChunkMetadata.read(new ChunkBytes(channel), header))
                : null;
    }

    /** Gives the latest chunk's events to the handlers. */
    void parse(Chunk chunk, EventHandlers handlers, AllocationEvents allocations) throws IOException {
        int originals = RepeatedAllocations.takeOut(channel, chunk, allocations::addRepeat);
        ChunkLayout layout = originals < 0 ? chunk.layout() : new ChunkLayout(channel);
        long before = handlers.delivered();
        typeNames.clear();
        try (EventStream stream = EventStream.openFile(copy)) {
            stream.onMetadata(
                    metadata -> metadata.getEventTypes().forEach(type -> typeNames.put(type.getId(), type.getName())));
            handlers.subscribe(stream);
            stream.start();
        } catch (IOException | RuntimeException | InternalError | StackOverflowError | OutOfMemoryError e) {
            // The parser believes every length and reference that it reads, and fails in all of these ways.
            flaws.add(Flaw.DAMAGED);
        }
        long expected = typeNames.entrySet().stream()
                .filter(type -> handlers.reads(type.getValue()))
                .mapToLong(type -> layout.count(type.getKey()))
                .sum();
        if (typeNames.isEmpty() || handlers.delivered() - before < expected) {
            flaws.add(Flaw.DAMAGED);
        }
        if (originals >= 0 && originals != allocations.parsedInBatch()) {
            allocations.dropBatch(); // The repeats cannot be matched with their stacks.
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.delete(copy);
    }
}
