package gcworkbench.child;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.protocol.ChildRequest;
import gcworkbench.protocol.Protocol;
import gcworkbench.testing.Rig;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.remote.rmi.RMIConnection;
import javax.management.remote.rmi.RMIServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EndpointTest implements Endpoint.Handler {
    private static final int POLLERS = 4;

    private final Semaphore polls = new Semaphore(0);

    @Override
    public double[] sample() {
        polls.release();
        return new double[0];
    }

    @Override
    public void handle(long number, ChildRequest request, String argument) {}

    /** What JMX logs would be printed among the workload's own output. */
    @Test
    void closingInTheMiddleOfPollsLogsNothing(@TempDir Path folder) throws Exception {
        List<String> logged = new CopyOnWriteArrayList<>();
        Logger logger = Logger.getLogger("javax.management.remote.misc");
        logger.setLevel(Level.WARNING);
        logger.setFilter(entry -> !logged.add(entry.getMessage()));
        Files.writeString(folder.resolve(Protocol.SECRET_FILE), "secret");
        Endpoint endpoint = new Endpoint(folder, this);
        try {
            RMIServer server = stubIn(Files.readString(folder.resolve(Protocol.ADDRESS_FILE)));
            for (int round = 0; round < 300; round++) {
                closeWhilePolled(server.newClient("secret"));
            }
        } finally {
            endpoint.close();
            logger.setFilter(null);
        }
        assertThat(logged).isEmpty();
    }

    /** Unlike a connector, a bare stub goes on sending calls after it has been closed. */
    private static RMIServer stubIn(String address) throws Exception {
        byte[] stub = Base64.getDecoder().decode(address.replaceFirst(".*/stub/", ""));
        return (RMIServer) new ObjectInputStream(new ByteArrayInputStream(stub)).readObject();
    }

    private void closeWhilePolled(RMIConnection connection) throws Exception {
        List<Thread> pollers = Stream.generate(() -> new Thread(() -> pollUntilClosed(connection)))
                .limit(POLLERS)
                .toList();
        polls.drainPermits();
        pollers.forEach(Thread::start);
        assertThat(polls.tryAcquire(4 * POLLERS, Rig.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .isTrue();
        connection.close();
        for (Thread poller : pollers) {
            poller.join();
        }
    }

    private static void pollUntilClosed(RMIConnection connection) {
        try {
            while (true) {
                connection.getAttribute(null, Protocol.SAMPLE, null);
            }
        } catch (IOException | JMException e) {
            // The connection has closed.
        }
    }
}
