package gcworkbench.jvm.attach;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * A JVM's attach socket on Linux and macOS. The JDK's own client is not used there, since it cannot be interrupted, and
 * since it may signal twice, which makes the JVM print a thread dump.
 */
final class AttachSocket {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final LocalProcess process;
    private final Path socket;
    private final Path trigger;

    AttachSocket(LocalProcess process) {
        this.process = process;
        Path temp = process.tempFolder();
        long pid = process.innerPid();
        socket = temp.resolve(".java_pid" + pid);
        trigger = temp.resolve(".attach_pid" + pid);
    }

    /** Anyone can make a file of that name, so one that is not the JVM's user's does not count. */
    boolean exists() {
        try {
            Optional<Integer> user = process.userId();
            Object owner = Files.getAttribute(socket, "unix:uid", LinkOption.NOFOLLOW_LINKS);
            return user.isEmpty() || user.get().equals(owner);
        } catch (IOException e) {
            return false;
        }
    }

    /** Blocks until the JVM has answered or ended, or this thread is interrupted. */
    String send(String command) throws IOException {
        try (SocketChannel channel = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
            // The protocol's version, the operation, and its three arguments.
            channel.write(ByteBuffer.wrap(
                    String.join("\0", "1", "jcmd", command, "", "", "").getBytes(UTF_8)));
            String reply = new String(Channels.newInputStream(channel).readAllBytes(), UTF_8);
            String text = reply.substring(reply.indexOf('\n') + 1);
            if (reply.isEmpty()) {
                throw new AttachException("The JVM closed the connection without an answer.");
            } else if (!reply.startsWith("0\n")) {
                throw new AttachException("The JVM refused the command: " + text.strip());
            }
            return text;
        }
    }

    /** Has the JVM open its socket. Only for a process that {@link AttachGuard} has passed. */
    void open() throws IOException, InterruptedException {
        if (createTrigger() && !exists()) {
            signal();
        }
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!exists() && process.isAlive()) {
            if (Instant.now().isAfter(deadline)) {
                // The trigger stays. A JVM that came to the signal later and found none would print a thread dump.
                throw new AttachException("This JVM did not open its attach socket within 10 seconds.");
            }
            Thread.sleep(2);
        }
        Files.deleteIfExists(trigger);
    }

    /** The file also settles which of two workbenches sends the signal. Returns false if another is doing so. */
    private boolean createTrigger() throws IOException {
        try {
            Files.createFile(trigger);
            return true;
        } catch (FileAlreadyExistsException e) {
            Instant created = Instant.ofEpochMilli(trigger.toFile().lastModified());
            if (exists() || created.plus(PATIENCE).isAfter(Instant.now())) {
                return false;
            }
            // The JVM ignores a trigger that another user made, so an old one is made anew.
            Files.deleteIfExists(trigger);
            Files.createFile(trigger);
            return true;
        }
    }

    private void signal() throws IOException, InterruptedException {
        // The handle knows the process's start time, so a pid that has been reused is not alive.
        if (!process.isAlive()
                || new ProcessBuilder("/bin/sh", "-c", "kill -s QUIT " + process.pid())
                                .start()
                                .waitFor()
                        != 0) {
            Files.deleteIfExists(trigger);
            throw new AttachException("This JVM could not be signalled to open its attach socket.");
        }
    }
}
