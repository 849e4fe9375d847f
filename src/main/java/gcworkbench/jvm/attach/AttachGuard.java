package gcworkbench.jvm.attach;

import gcworkbench.model.setup.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decides whether a process may be sent the SIGQUIT that starts a JVM's attach listener. The signal kills any other
 * process, and a JVM that does not expect it prints a thread dump. Whatever cannot be shown to be safe is refused.
 */
final class AttachGuard {
    static final String HEAP_FULL =
            "This JVM's heap is so full that attaching could make it print an OutOfMemoryError.";

    private static final long SIGQUIT_BIT = 1 << 2;
    private static final int ROOT = 0;
    private static final String DISABLED = "Attaching to this JVM is disabled by -XX:+DisableAttachMechanism.";
    private static final String NO_SIGNALS =
            "This JVM has no attach socket, and does not handle the signal that would open one, as with -Xrs.";
    private static final Pattern OPTION_VARIABLE =
            Pattern.compile("(?s)(?:JAVA_TOOL_OPTIONS|JDK_JAVA_OPTIONS|_JAVA_OPTIONS)=(.*)");
    private static final Pattern OPTION_FILE = Pattern.compile("(?:@|-XX:Flags=|-XX:VMOptionsFile=)(.+)");

    private AttachGuard() {}

    /** For any system. Returns a sentence if the JVM should be sent no commands at all. */
    static Optional<String> whyNoCommands(Optional<String> version, Counters counters) {
        if (counters.text("sun.rt.jvmCapabilities").orElse("").startsWith("0")) {
            return Optional.of(DISABLED);
        }
        return version.map(Jdk::featureOf)
                .filter(feature -> feature < 11)
                .map(feature ->
                        "JDK " + feature + " cannot turn on a GC log while it runs. That needs JDK 11 or later.");
    }

    /** Returns a sentence if the signal is not safe. */
    static Optional<String> whyNoSignal(LocalProcess process, Optional<String> version, Counters counters) {
        if (!counters.exist() && !process.read("maps").orElse("").contains("/lib/modules")) {
            return Optional.of("This JVM has no counter file, and does not seem to be of JDK 11 or later.");
        } else if (counters.exist() && !counters.hasStarted()) {
            return Optional.of("This JVM is still starting.");
        } else if (LocalProcess.HAS_PROC) {
            return whyNoSignalOnLinux(process, version.orElse(""), counters);
        }
        boolean reducesSignals = counters.options().matches("(?s).*(-Xrs|\\+ReduceSignalUsage).*");
        return reducesSignals ? Optional.of(NO_SIGNALS) : Optional.empty();
    }

    private static Optional<String> whyNoSignalOnLinux(LocalProcess process, String version, Counters counters) {
        Optional<Integer> user = new LocalProcess(ProcessHandle.current()).userId();
        List<String> threads = process.threadNames();
        if (!user.equals(Optional.of(ROOT)) && !user.equals(process.userId())) {
            return Optional.of("This JVM belongs to another user.");
        } else if (!process.runsHotSpot()) {
            return Optional.of("This process cannot be shown to be a HotSpot JVM.");
        } else if (process.status("State").orElse("").matches("[Tt].*")) {
            return Optional.of("This JVM is suspended.");
        } else if (!hasSigquit(process, "SigCgt")
                || hasSigquit(process, "SigIgn")
                || !threads.contains("Signal Dispatch")) {
            return Optional.of(NO_SIGNALS);
        } else if (threads.contains("Attach Listener") && Jdk.featureOf(version) < 17) {
            return Optional.of("This JVM's attach socket has been deleted, and its JDK may not open another.");
        }
        return counters.exist() ? Optional.empty() : whyOptionsForbid(process);
    }

    private static boolean hasSigquit(LocalProcess process, String mask) {
        return process.status(mask)
                .filter(bits -> (Long.parseLong(bits.substring(bits.length() - 1), 16) & SIGQUIT_BIT) != 0)
                .isPresent();
    }

    /** Without a counter file, only the JVM's options tell whether attaching is disabled. */
    private static Optional<String> whyOptionsForbid(LocalProcess process) {
        Optional<String> unknown = Optional.of(
                "This JVM has no counter file, and its options cannot be read to see if it allows attaching.");
        List<String> words = new ArrayList<>(process.commandLine());
        Optional<String> environment = process.read("environ");
        if (environment.isEmpty() || words.isEmpty() || !words.get(0).matches("(.*/)?java")) {
            return unknown;
        }
        for (String variable : environment.get().split("\0", -1)) {
            Matcher options = OPTION_VARIABLE.matcher(variable);
            if (options.matches()) {
                words.addAll(split(options.group(1)));
            }
        }
        List<String> filesRead = new ArrayList<>();
        for (int index = 0; index < words.size(); index++) {
            Matcher file = OPTION_FILE.matcher(words.get(index));
            if (words.get(index).contains("+DisableAttachMechanism")) {
                return Optional.of(DISABLED);
            } else if (file.matches() && !filesRead.contains(file.group(1))) {
                filesRead.add(file.group(1));
                try {
                    if (!Files.isRegularFile(process.resolve(file.group(1)))) {
                        return unknown;
                    }
                    words.addAll(split(Files.readString(process.resolve(file.group(1)))));
                } catch (IOException | InvalidPathException e) {
                    return unknown;
                }
            }
        }
        return Optional.empty();
    }

    private static List<String> split(String options) {
        return List.of(options.replaceAll("[\"']", "").split("\\s+"));
    }
}
