package gcworkbench.child;

import gcworkbench.protocol.Journal;
import gcworkbench.protocol.Protocol;
import gcworkbench.workload.StoppedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;

/** The main class of the JVM under test. Started by hand, from a copied command line, it runs the workload alone. */
public final class ChildMain {
    /** Given up when the heap is full, so that the ending can still be written and sampled. */
    private static final AtomicReference<byte[]> RESERVE = new AtomicReference<>(new byte[64 * 1024]);

    private ChildMain() {}

    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of("");
        if (!Files.exists(folder.resolve(Protocol.SECRET_FILE))) {
            Standalone.main(arguments);
            return;
        }
        HostConnection host = new HostConnection(folder);
        Workload workload = new Workload(arguments, host.controller(), host.journal());
        host.connect(workload);
        hideErrorsOfPolls();
        Journal.End end = Journal.End.FAILED;
        try {
            end = run(workload, host);
            host.awaitLastSample();
            host.close();
        } finally {
            System.exit(end == Journal.End.FINISHED || end == Journal.End.STOPPED ? 0 : 1);
        }
    }

    /** A poll can meet the full heap too, but the error to show is the workload's. Its threads all report to this one. */
    private static void hideErrorsOfPolls() {
        Thread main = Thread.currentThread();
        // A lambda would make the JVM generate classes, which would show on the charts.
        Thread.UncaughtExceptionHandler handler = new Thread.UncaughtExceptionHandler() {
            @Override
            public void uncaughtException(Thread thread, Throwable failure) {
                if (!(failure instanceof OutOfMemoryError) || thread.equals(main)) {
                    System.err.print("Exception in thread \"" + thread.getName() + "\" ");
                    failure.printStackTrace(System.err);
                }
            }
        };
        // Linking the handler takes memory, so it is called once now.
        handler.uncaughtException(new Thread(), new OutOfMemoryError());
        Thread.setDefaultUncaughtExceptionHandler(handler);
    }

    private static Journal.End run(Workload workload, HostConnection host) {
        Journal.End end = Journal.End.FINISHED;
        String message = "";
        try {
            workload.run();
        } catch (StoppedException e) {
            end = Journal.End.STOPPED;
        } catch (Exception | Error e) {
            RESERVE.set(null);
            Throwable cause = e;
            while (!(cause instanceof OutOfMemoryError) && cause.getCause() != null) {
                cause = cause.getCause();
            }
            end = cause instanceof OutOfMemoryError ? Journal.End.OUT_OF_MEMORY : Journal.End.FAILED;
            message = cause.toString();
            cause.printStackTrace(System.err);
        }
        System.out.flush();
        host.end(end, message);
        return end;
    }
}
