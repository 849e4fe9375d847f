package gcworkbench.read.gclog.feed;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.columns.Column;
import gcworkbench.model.gc.DetailSource;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.read.gclog.lines.LogText;
import gcworkbench.read.gclog.lines.StampedLines;
import gcworkbench.read.input.LineTailer;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Remembers where in the log each event begins, and reads its lines again when its details are wanted. */
final class LogDetails implements DetailSource {
    /** The bytes of a text from {@code from} to {@code to} that the wanted processes wrote. */
    record Part(LogText text, long from, long to, LongPredicate pids) {}

    /** A position is the number of its part, above this many bits for the place in the text. */
    private static final int PART_SHIFT = 36;

    /** The lines of a concurrent cycle lie among those of all the young collections that it outlasted. */
    private static final int MAX_EVENT_BYTES = 32 << 20;

    private final GcEvents events;
    private final List<Part> parts = new CopyOnWriteArrayList<>();
    private final Column firstLines = new Column();

    LogDetails(GcEvents events) {
        this.events = events;
    }

    /** Returns the position of the part's first byte. */
    long add(Part part) {
        parts.add(part);
        return ((long) (parts.size() - 1) << PART_SHIFT) + part.from();
    }

    void setFirstLine(int row, long position) {
        firstLines.addAt(row, (double) position);
    }

    /** Goes through each text once and forwards, because skipping in an archive means unpacking. */
    @Override
    public List<Breakdown> read(List<Integer> rows) throws IOException {
        Map<Integer, Breakdown> found = new HashMap<>();
        List<Integer> inOrder = rows.stream()
                .filter(row -> !Double.isNaN(firstLines.getIfAdded(row)))
                .sorted(Comparator.comparingDouble(firstLines::get))
                .toList();
        try (Lines lines = new Lines()) {
            for (int row : inOrder) {
                lines.moveTo((long) firstLines.get(row));
                found.put(row, parts.get(lines.part).text().syntax().get().breakdown(events.event(row), lines));
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (EOFException e) {
            throw new IOException("The log has been truncated since it was opened.", e);
        }
        return rows.stream().map(row -> found.getOrDefault(row, Breakdown.NONE)).toList();
    }

    /** The lines from a position on, through as many parts as it takes. */
    private final class Lines implements Iterator<String>, Closeable {
        private final Queue<String> ready = new ArrayDeque<>();
        private InputStream in = InputStream.nullInputStream();
        private @Nullable LineTailer tailer;
        private int part = -1;
        private long marked;

        void moveTo(long position) throws IOException {
            int wanted = (int) (position >> PART_SHIFT);
            ready.clear();
            start(wanted, position - ((long) wanted << PART_SHIFT));
        }

        private void start(int index, long offset) throws IOException {
            Part current = parts.get(index);
            if (index == part && offset >= marked) {
                in.reset();
            } else {
                close();
                in = new BufferedInputStream(current.text().source().open());
                part = index;
                marked = 0;
            }
            // A mark that is still set would make skipping keep all that it passes.
            in.mark(0);
            in.skipNBytes(offset - marked);
            in.mark(2 * MAX_EVENT_BYTES);
            marked = offset;
            tailer = LineTailer.forFewLines(
                    in, new StampedLines(current.text(), current.pids(), (text, from, to, stamp, position) -> {
                        if (offset + position < current.to()) {
                            ready.add(new String(text, from, to - from));
                        }
                    }));
        }

        @Override
        public boolean hasNext() {
            try {
                while (ready.isEmpty() && requireNonNull(tailer).bytesRead() < MAX_EVENT_BYTES) {
                    if (marked + tailer.bytesRead() < parts.get(part).to() && tailer.readSome()) {
                        continue;
                    }
                    tailer.finishLine();
                    if (!ready.isEmpty() || part + 1 == parts.size()) {
                        break;
                    }
                    start(part + 1, parts.get(part + 1).from());
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return !ready.isEmpty();
        }

        @Override
        public String next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return ready.remove();
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
