package gcworkbench.jvm.attach;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A JVM on this machine, seen from outside. Any thread may use it. Only {@link #attach} can send it a signal. */
public final class LocalJvm {
    /** HotSpot drops a longer command without an answer. */
    private static final int LONGEST_COMMAND = 1024;

    private static final Pattern UPTIME = Pattern.compile("(\\d+)[.,](\\d{3}) s");
    private static final int CLOCK_READINGS = 12;
    private static final long FULL_HEAP_MILLIS = 500;

    private final LocalProcess process;
    private volatile Counters counters = Counters.NONE;
    private volatile @Nullable AttachSocket socket;
    private volatile boolean connected;

    /** On the clock of {@link System#nanoTime}, in seconds. No reading puts it too early, so the earliest is the best. */
    private double startedAt = Double.NaN;

    /** For a child, which may not have become a JVM yet. */
    public LocalJvm(ProcessHandle process) {
        this.process = new LocalProcess(process);
    }

    /** Refuses a process that is not a HotSpot JVM that this user can see into. The process is not touched. */
    public static LocalJvm find(long pid) throws AttachException, InterruptedException {
        LocalJvm jvm = new LocalJvm(
                ProcessHandle.of(pid).orElseThrow(() -> new AttachException("There is no process " + pid + ".")));
        LocalProcess process = jvm.process;
        while (process.isStartingJvm() && process.isAlive()) {
            Thread.sleep(10);
        }
        String owner = process.status("Tgid").orElse(Long.toString(pid));
        if (!owner.equals(Long.toString(pid))) {
            throw new AttachException(pid + " is a thread of process " + owner + ".");
        } else if (jvm.counters().exist() || process.runsHotSpot()) {
            return jvm;
        } else if (LocalProcess.HAS_PROC && process.read("maps").isEmpty()) {
            throw new AttachException("Process " + pid + " belongs to another user. Watch it as that user.");
        }
        throw new AttachException("Process " + pid + " is not a HotSpot JVM"
                + (LocalProcess.HAS_PROC ? "." : " of this user, or has no counter file."));
    }

    public LocalProcess process() {
        return process;
    }

    /** A fresh reading, or {@link Counters#NONE}. */
    public Counters counters() {
        // A JVM makes its counter file before its socket, so there is no need to look for one again after connecting.
        Counters now = counters.exist() ? counters.again() : connected ? Counters.NONE : Counters.of(process);
        if (now.exist()) {
            counters = now;
        }
        return now;
    }

    /** Such as 17.0.15 or 1.8.0_472. Empty if the JVM has no counter file. */
    public Optional<String> version() {
        return counters().text("java.property.java.version");
    }

    /** Whether {@link #connect} or {@link #attach} has succeeded. */
    public boolean isConnected() {
        return connected;
    }

    /**
     * Connects if the JVM is listening already, as it is before main with -XX:+StartAttachListener. It sends no signal,
     * so it can be tried again and again while a child starts. It blocks while the JVM is stopped.
     */
    public boolean connect() {
        if (connected) {
            return true;
        }
        AttachSocket found = LocalProcess.IS_WINDOWS ? null : new AttachSocket(process);
        if (found == null ? !counters().hasStarted() : !found.exists()) {
            return false;
        }
        socket = found;
        try {
            counters();
            for (int reading = 0; reading < CLOCK_READINGS; reading++) {
                readUptime(exchange("VM.uptime"));
            }
            connected = true;
        } catch (IOException e) {
            // The socket was left by a JVM that was killed, or this JVM has just ended.
        }
        return connected;
    }

    /** A sentence if the JVM has counters to be watched by, but should be sent no commands. */
    public Optional<String> whyNoCommands() throws InterruptedException {
        Optional<String> refusal = AttachGuard.whyNoCommands(version(), counters());
        // Before a collection a healthy heap can be full too, but not for long.
        if (refusal.isEmpty() && new HeapCounters(counters()).isFull() && !connect()) {
            Thread.sleep(FULL_HEAP_MILLIS);
            return new HeapCounters(counters()).isFull() ? Optional.of(AttachGuard.HEAP_FULL) : refusal;
        }
        return refusal;
    }

    /** Connects, and has the JVM start its listener if that is safe. Otherwise it says why not, and does nothing. */
    public void attach() throws IOException, InterruptedException {
        Optional<String> version = version();
        Optional<String> refusal = whyNoCommands();
        if (refusal.isEmpty() && !connect() && !LocalProcess.IS_WINDOWS) {
            refusal = AttachGuard.whyNoSignal(process, version, counters());
            if (refusal.isEmpty()) {
                new AttachSocket(process).open();
            } else if (connect()) {
                // Another tool was attaching at that moment.
                return;
            }
        }
        if (refusal.isPresent() || !connect()) {
            throw new AttachException(refusal.orElse("This JVM does not answer when it is attached to."));
        }
    }

    /**
     * Runs a diagnostic command, or several on lines of their own, and returns what they printed. It blocks while the JVM
     * is stopped or serves another client. Interrupting abandons the reply, but the JVM still runs the command.
     */
    public String send(String command) throws IOException {
        if (!connected) {
            throw new AttachException("The JVM has not been attached to.");
        } else if (command.getBytes(UTF_8).length > LONGEST_COMMAND) {
            throw new AttachException("A JVM takes no command of more than " + LONGEST_COMMAND + " bytes.");
        }
        return exchange(command);
    }

    private String exchange(String command) throws IOException {
        AttachSocket open = socket;
        if (!process.handle().isAlive()) {
            throw new AttachException("The JVM has ended.");
        }
        return open == null ? WindowsAttach.send(process.pid(), command) : open.send(command);
    }

    /** Takes the reply to VM.uptime, which is rounded to milliseconds. */
    private void readUptime(String reply) {
        Matcher uptime = UPTIME.matcher(reply);
        if (uptime.find()) {
            hasReached(Double.parseDouble(uptime.group(1) + "." + uptime.group(2)) - 0.0005);
        }
    }

    /** Sets the clock forward if it is behind a moment that has passed. */
    private synchronized void hasReached(double uptime) {
        double start = System.nanoTime() / 1e9 - uptime;
        if (start < startedAt || Double.isNaN(startedAt)) {
            startedAt = start;
        }
    }

    /** Seconds on the GC log's clock, without asking the JVM. It never goes back. NaN if nothing has told it yet. */
    public double uptime() {
        if (!connected) {
            Counters now = counters();
            double ticks = now.seconds("sun.os.hrt.ticks");
            if (ticks > 0) {
                hasReached(ticks);
            } else if (Double.isNaN(estimate()) && now.hasStarted()) {
                hasReached((System.currentTimeMillis() - now.number("sun.rt.createVmBeginTime") - 1) / 1e3);
            }
        }
        return estimate();
    }

    private synchronized double estimate() {
        return Math.floor((System.nanoTime() / 1e9 - startedAt) * 1e6) / 1e6;
    }
}
