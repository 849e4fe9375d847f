package gcworkbench.bench;

import gcworkbench.child.Standalone;
import gcworkbench.protocol.LoopbackSockets;
import gcworkbench.testing.Shell;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import javax.management.remote.JMXConnector;
import javax.management.remote.JMXConnectorFactory;
import javax.management.remote.JMXConnectorServer;
import javax.management.remote.JMXConnectorServerFactory;
import javax.management.remote.JMXServiceURL;
import javax.management.remote.rmi.RMIConnectorServer;

/** A JVM with an ordinary JMX connector and nothing of the workbench's. Given arguments, it runs that workload. */
public final class BareTarget implements AutoCloseable {
    private final Process process;
    private final String address;

    BareTarget(List<String> flags, String... workload) throws IOException {
        List<String> command = new ArrayList<>(List.of(Shell.JAVA, "-Djava.rmi.server.hostname=127.0.0.1"));
        command.addAll(flags);
        Collections.addAll(
                command,
                "-cp",
                Path.of("target", "test-classes") + File.pathSeparator + Path.of("target", "child-classes"),
                BareTarget.class.getName());
        Collections.addAll(command, workload);
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        address = process.inputReader().readLine();
    }

    public static void main(String[] workload) throws Exception {
        JMXConnectorServer server = JMXConnectorServerFactory.newJMXConnectorServer(
                new JMXServiceURL("rmi", "127.0.0.1", 0),
                Map.of(RMIConnectorServer.RMI_SERVER_SOCKET_FACTORY_ATTRIBUTE, new LoopbackSockets()),
                ManagementFactory.getPlatformMBeanServer());
        server.start();
        System.out.println(server.getAddress());
        if (workload.length > 0) {
            Standalone.main(workload);
        }
    }

    String address() {
        return address;
    }

    long pid() {
        return process.pid();
    }

    JMXConnector connect() throws IOException {
        return JMXConnectorFactory.connect(new JMXServiceURL(address));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
