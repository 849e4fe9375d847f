package gcworkbench.store.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.run.OutputTail;
import gcworkbench.workload.Unit;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Takes all that a child prints. Past a limit only the end is kept, so that a flood cannot fill the disk. */
public final class OutputFile implements Closeable {
    static final long MAX_BYTES = 512L << 20;

    private final OutputStream file;
    private final OutputTail tail;
    private @Nullable IOException failure;

    public OutputFile(RunFolder folder, OutputTail tail) throws IOException {
        file = new FileOutputStream(folder.path().resolve(RunFiles.OUTPUT).toFile());
        this.tail = tail;
    }

    /** Never fails, since a child whose output is not drained would freeze. {@link #close} reports what went wrong. */
    public synchronized void add(byte[] bytes, int count) {
        long room = MAX_BYTES - tail.totalBytes();
        tail.add(bytes, count);
        try {
            file.write(bytes, 0, (int) Math.max(0, Math.min(room, count)));
        } catch (IOException e) {
            failure = e;
        }
    }

    @Override
    public synchronized void close() throws IOException {
        try (file) {
            if (failure != null) {
                throw failure;
            } else if (tail.totalBytes() > MAX_BYTES) {
                String notice =
                        "\n[Output past " + Unit.BYTES.format((double) MAX_BYTES) + " is not kept. It ended thus:]\n";
                file.write((notice + tail.text()).getBytes(UTF_8));
            }
        }
    }
}
