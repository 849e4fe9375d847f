package gcworkbench.child;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Halts this JVM when the host dies, however it dies. It waits for a file lock that the host holds, which the operating
 * system releases at once. That needs no polling and no heap, and unlike {@link ProcessHandle#isAlive} it is not fooled
 * by a killed host that its own parent has yet to reap.
 */
final class HostWatch {
    private final FileChannel lockFile;
    private volatile boolean closed;

    HostWatch(Path lock) throws IOException, ClassNotFoundException {
        lockFile = FileChannel.open(lock, StandardOpenOption.READ);
        // Initialises the class that halts the JVM, which must not be left until the heap may be full.
        Class.forName("java.lang.Shutdown");
        Thread thread = new Thread(this::haltWithHost, "GC Workbench host watch");
        thread.setDaemon(true);
        thread.start();
    }

    private void haltWithHost() {
        try {
            lockFile.lock(0, Long.MAX_VALUE, true);
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        } catch (IOException e) {
            if (!closed) {
                System.err.println("GC Workbench cannot lock a file in the run's folder: " + e);
            }
        } finally {
            if (!closed) {
                Runtime.getRuntime().halt(1);
            }
        }
    }

    void close() throws IOException {
        closed = true;
        lockFile.close();
    }
}
