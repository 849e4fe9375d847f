package gcworkbench.store.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.PlainText;
import gcworkbench.model.allocation.AllocationSample;
import gcworkbench.model.allocation.AllocationStack;
import gcworkbench.model.allocation.Frame;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Writes a run's allocation samples, as lines of fields between tabs. A frame, a stack or a thread is written once,
 * before its first use, and later lines refer to it by its number from 0. The flight recording that they come from is
 * not kept, since in a JVM that makes one of its own it can hold the environment. {@link AllocationsReader} reads it.
 */
public final class AllocationsFile implements Closeable {
    public static final String NAME = "allocations.tsv";

    static final String START = "start";
    static final String STOP = "stop";
    static final String FAILURE = "failure";
    static final String FRAME = "frame";
    static final String STACK = "stack";
    static final String THREAD = "thread";
    static final String SAMPLED = "sampled";
    static final String SINGLE_OBJECT = "object";
    static final String UNATTRIBUTED = "unattributed";

    /** A line must fit the reader's buffer. */
    private static final int LONGEST_NAME = 2000;

    private final Writer out;
    private final StringBuilder waiting = new StringBuilder();
    private final Map<Frame, Integer> frames = new HashMap<>();
    private final Map<AllocationStack, Integer> stacks = new HashMap<>();
    private final Map<String, Integer> threads = new HashMap<>();

    public AllocationsFile(Path folder) throws IOException {
        out = Files.newBufferedWriter(folder.resolve(NAME), UTF_8);
    }

    public synchronized void started(double time) throws IOException {
        line(START, time);
        flush();
    }

    public synchronized void stopped(double time) throws IOException {
        line(STOP, time);
        flush();
    }

    /** Why there are no samples, or fewer than there should be. */
    public synchronized void failed(String sentence) throws IOException {
        line(FAILURE, field(sentence));
        flush();
    }

    /** It reaches the file at the next flush. */
    public synchronized void add(AllocationSample sample) {
        int stack = stacks.computeIfAbsent(sample.stack(), this::define);
        int thread = threads.computeIfAbsent(sample.thread(), name -> {
            line(THREAD, field(name));
            return threads.size();
        });
        String kind = switch (sample.kind()) {
            case SAMPLED -> SAMPLED;
            case SINGLE_OBJECT -> SINGLE_OBJECT;
            case UNATTRIBUTED -> UNATTRIBUTED;
        };
        line(kind, Math.round(sample.time() * 1e6), stack, thread, Math.round(sample.bytes()));
    }

    private int define(AllocationStack stack) {
        String numbers = stack.frames().stream()
                .map(frame -> frames.computeIfAbsent(frame, this::define).toString())
                .collect(Collectors.joining(" "));
        line(STACK, field(stack.allocatedClass()), stack.isTruncated(), numbers);
        return stacks.size();
    }

    private int define(Frame frame) {
        line(FRAME, field(frame.className()), field(frame.method()), frame.line());
        return frames.size();
    }

    private static String field(String text) {
        return PlainText.oneLine(text.substring(0, Math.min(text.length(), LONGEST_NAME)));
    }

    private void line(String kind, Object... fields) {
        waiting.append(kind);
        for (Object field : fields) {
            waiting.append('\t').append(field);
        }
        waiting.append('\n');
    }

    public synchronized void flush() throws IOException {
        out.append(waiting).flush();
        waiting.setLength(0);
    }

    @Override
    public synchronized void close() throws IOException {
        try (Writer closing = out) {
            closing.append(waiting);
        }
    }
}
