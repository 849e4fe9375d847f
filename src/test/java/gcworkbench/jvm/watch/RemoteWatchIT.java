package gcworkbench.jvm.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.analysis.figures.Figures;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.watch.remote.JmxAddress;
import gcworkbench.jvm.watch.remote.JmxLogin;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.run.Outcome;
import gcworkbench.open.Opener;
import gcworkbench.protocol.Metric;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import gcworkbench.testing.Target;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Watches JVMs of the test's own over JMX on loopback. Each calls itself by a name that leads nowhere, as in a container. */
@DisabledOnOs(OS.WINDOWS)
class RemoteWatchIT {
    private static final String JMX = "-Dcom.sun.management.jmxremote.";
    private static final String PASSWORD = "correct-horse";

    @TempDir
    Path folder;

    private final int port = freePort();

    private static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Later flags override the defaults, which are one port, no password and no TLS. */
    private Target server(int listening, String... flags) throws IOException {
        List<String> all = new ArrayList<>(List.of(
                "-XX:+UseSerialGC",
                "-Djava.rmi.server.hostname=pod.invalid",
                JMX + "host=127.0.0.1",
                JMX + "port=" + listening,
                JMX + "rmi.port=" + listening,
                JMX + "authenticate=false",
                JMX + "ssl=false"));
        all.addAll(List.of(flags));
        return Target.start(folder, all.toArray(String[]::new));
    }

    private static WatchTarget at(String address, String user, String password, Optional<Path> certificate) {
        return new WatchTarget.Remote(JmxAddress.parse(address), new JmxLogin(user, password, certificate));
    }

    private static void assertRefused(WatchTarget target, String why) {
        assertThatThrownBy(() -> Rig.WORKBENCH.watch(target))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(why);
    }

    @Test
    void aForwardedJvmGivesTotalsAndALostConnectionIsRetried() throws IOException {
        try (Target target = server(port);
                Forwarder forwarder = new Forwarder(port)) {
            LiveJvm jvm = Watches.start(WatchTarget.parse(forwarder.address()));
            forwarder.switchTo(0);
            Rig.until(() -> !jvm.isAnswering());
            target.tell("keep 10");
            target.tell("collect 4");
            forwarder.switchTo(port);
            Watches.untilMoreSamples(jvm, 1);
            assertThat(Watches.detach(jvm).outcome()).isEqualTo(Outcome.DETACHED);

            Recording recording = Opener.openRecording(Rig.folder(jvm)).recording();
            assertThat(recording.jvm().collector()).contains(CollectorKind.SERIAL);
            assertThat(recording.jvm().version()).contains(System.getProperty("java.version"));
            assertThat(recording.whyMissing(Data.PAUSES).orElseThrow())
                    .contains("a local watch, a GC log or a JFR file");
            assertThat(recording.gcEvents().size()).isZero();
            assertThat(Figures.COLLECTIONS.measured(recording)).isBetween(4.0, 5.0);
            assertThat(Figures.LONGEST_PAUSE.measured(recording)).isNaN();
            assertThat(recording.samples().latest(Metric.OLD_USED)).isCloseTo(12e6, within(3e6));
            assertThat(recording.has(Data.CODE_CACHE)).isTrue();
        }
    }

    @Test
    @Tag("soak")
    void aWatchEndsAsLostOrAsExitedIfAnotherJvmAnswers() throws IOException {
        int second = freePort();
        try (Target first = server(port);
                Target other = server(second);
                Forwarder forwarder = new Forwarder(port)) {
            LiveJvm lost = Watches.start(WatchTarget.parse(forwarder.address()));
            lost.diagnostics().orElseThrow().collect();
            Rig.until(() -> Figures.COLLECTIONS.measured(lost.recording()) >= 1);
            assertThat(lost.recording().ownStops().all()).hasSize(1);
            forwarder.switchTo(0);
            Rig.until(() -> !lost.isAnswering());
            assertThat(Watches.detach(lost).outcome()).isEqualTo(Outcome.CONNECTION_LOST);

            forwarder.switchTo(port);
            LiveJvm replaced = Watches.start(WatchTarget.parse(forwarder.address()));
            forwarder.switchTo(second);
            assertThat(Watches.ending(replaced).outcome()).isEqualTo(Outcome.EXITED);
            assertThat(first.isAlive() && other.isAlive()).isTrue();
        }
    }

    private String[] withPassword() throws IOException {
        Path passwords = Files.writeString(folder.resolve("passwords"), "monitor " + PASSWORD + "\n");
        Files.setPosixFilePermissions(passwords, PosixFilePermissions.fromString("rw-------"));
        Path access = Files.writeString(folder.resolve("access"), "monitor readonly\n");
        return new String[] {
            JMX + "authenticate=true", JMX + "password.file=" + passwords, JMX + "access.file=" + access
        };
    }

    @Test
    void aPasswordComesFromAFileOrAVariableAndIsNotStored() throws IOException {
        try (Target target = server(port, withPassword())) {
            String address = "127.0.0.1:" + port;
            assertRefused(WatchTarget.parse(address), "asks for a user and a password");
            // In quick succession, so that RMI offers each attempt the closed socket of the one before.
            for (int attempt = 0; attempt < 10; attempt++) {
                assertRefused(at(address, "monitor", "wrong", Optional.empty()), "refused the user or the password");
            }
            LiveJvm jvm = Watches.start(at(address, "monitor", PASSWORD, Optional.empty()));
            jvm.diagnostics().orElseThrow().collect();
            Rig.until(() -> jvm.recording().warnings().sentences().toString().contains("read-only"));
            Watches.detach(jvm);
            assertThat(Watches.storedText(jvm)).doesNotContain(PASSWORD, "monitor");

            String watch = "watch service:jmx:rmi:///jndi/rmi://" + address + "/jmxrmi --duration 0.1s --user monitor";
            Path file = Files.writeString(folder.resolve("password.txt"), PASSWORD + "\n");
            assertThat(Shell.runWorkbench(watch + " --password-file " + Shell.quoted(file))
                            .exitCode())
                    .isZero();
            ProcessBuilder withVariable = Shell.workbench(watch);
            withVariable.environment().put("GC_WORKBENCH_PASSWORD", PASSWORD);
            assertThat(Shell.run(withVariable, "").exitCode()).isZero();
            assertThat(Shell.runWorkbench(watch).err()).contains("--password-file");
            assertThat(target.isAlive()).isTrue();
        }
    }

    private Path certificate(String name) {
        String keytool = Target.THIS_JDK.resolve("bin/keytool") + " -storepass changeit -keystore "
                + folder.resolve(name + ".p12");
        Path file = folder.resolve(name + ".pem");
        Shell.run(
                "sh",
                "-c",
                keytool + " -genkeypair -keyalg EC -dname CN=pod && " + keytool + " -exportcert -rfc -file " + file);
        return file;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void tlsNeedsTheJvmsCertificate(boolean registryHasTls) throws IOException {
        Optional<Path> certificate = Optional.of(certificate("server"));
        try (Target target = server(
                        port,
                        JMX + "ssl=true",
                        JMX + "registry.ssl=" + registryHasTls,
                        JMX + "rmi.port=" + (registryHasTls ? port : freePort()),
                        "-Djavax.net.ssl.keyStore=" + folder.resolve("server.p12"),
                        "-Djavax.net.ssl.keyStorePassword=changeit");
                Forwarder forwarder = new Forwarder(port)) {
            assertRefused(WatchTarget.parse(forwarder.address()), "certificate is not trusted");
            LiveJvm jvm = Watches.start(at(forwarder.address(), "", "", certificate));
            assertThat(Watches.detach(jvm).outcome()).isEqualTo(Outcome.DETACHED);
            assertThat(jvm.recording().samples().latest(Metric.HEAP_USED)).isPositive();
            assertThat(target.isAlive()).isTrue();
        }
    }

    @Test
    void aFailureNamesItsCause() throws IOException {
        try (Target target = server(port, JMX + "rmi.port=" + freePort());
                Forwarder toNowhere = new Forwarder(0)) {
            String address = "127.0.0.1:" + port;
            assertRefused(WatchTarget.parse(toNowhere.address()), "is not JMX");
            assertRefused(
                    WatchTarget.parse("service:jmx:rmi:///jndi/rmi://" + address + "/other"),
                    "no JMX server of that name");
            assertRefused(at(address, "", "", Optional.of(certificate("any"))), "does not use TLS");
            assertRefused(
                    at(address, "", "", Optional.of(folder.resolve("missing.pem"))), "No certificate can be read");
            assertThat(Watches.detach(Watches.start(WatchTarget.parse(address))).outcome())
                    .as("A server on a second port")
                    .isEqualTo(Outcome.DETACHED);
            assertThat(target.isAlive()).isTrue();
        }
        assertRefused(WatchTarget.parse("127.0.0.1:" + port), "connection was refused");
    }
}
