package gcworkbench.store.run;

import gcworkbench.store.files.AtomicFile;
import java.io.Closeable;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a zip into a stream, and leaves that stream open, so that one zip can be written inside another. */
public final class ZipWriter implements Closeable {
    private final ZipOutputStream zip;

    public ZipWriter(OutputStream out) {
        zip = new ZipOutputStream(new FilterOutputStream(out) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                out.write(bytes, offset, length);
            }

            @Override
            public void close() throws IOException {
                flush();
            }
        });
        // Logs shrink nearly as much at this level, in a third of the time.
        zip.setLevel(Deflater.BEST_SPEED);
    }

    public void add(String name, AtomicFile.Content content) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        content.writeTo(zip);
        zip.closeEntry();
    }

    public void add(String name, byte[] bytes) throws IOException {
        add(name, out -> out.write(bytes));
    }

    public void copy(String name, RunFiles from) throws IOException {
        try (InputStream in = from.open(name)) {
            add(name, in::transferTo);
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
