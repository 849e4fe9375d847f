package gcworkbench.jvm.jdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.jvm.launch.ChildProcess;
import gcworkbench.model.run.Ending;
import gcworkbench.model.setup.Jdk;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.units.BadValueException;
import gcworkbench.workload.Collector;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Asks a JDK what it is and which collectors it has. A build can know a collector's flag and lack the collector. */
public final class JdkProbe {
    private static final int TIME_LIMIT_SECONDS = 30;
    /** JDK 11's ZGC does not start in a small heap. */
    private static final String HEAP = "-Xmx256m";

    private static final String UNLOCK = "-XX:+UnlockExperimentalVMOptions";
    private static final Map<String, String> SHORT_VENDORS = Map.of(
            "Eclipse Adoptium",
            "Temurin",
            "Oracle Corporation",
            "Oracle",
            "Amazon.com Inc.",
            "Corretto",
            "Azul Systems, Inc.",
            "Zulu",
            "Red Hat, Inc.",
            "Red Hat",
            "N/A",
            "OpenJDK",
            "",
            "OpenJDK");

    private record Answer(int exitCode, String text) {
        boolean started() {
            return exitCode == 0;
        }
    }

    private JdkProbe() {}

    /** Throws {@link BadValueException} if it cannot run workloads. */
    public static Jdk probe(Path home) {
        Answer settings = ask(home, List.of("-XshowSettings:properties"));
        String version = property(settings, "java.version");
        String vmName = property(settings, "java.vm.name");
        if (!settings.started() || version.isEmpty()) {
            throw new BadValueException("The java in " + home + " does not start. "
                    + settings.text().lines().findFirst().orElse(""));
        } else if (!vmName.matches(".*(HotSpot|OpenJDK).*")) {
            throw new BadValueException(home + " holds " + vmName + ". Workloads need a HotSpot JVM, such as Temurin.");
        } else if (Jdk.featureOf(version) < Jdk.OLDEST_FEATURE) {
            throw new BadValueException(home + " is JDK " + Jdk.featureOf(version) + ". Workloads need JDK "
                    + Jdk.OLDEST_FEATURE + " or later.");
        }
        List<Collector> collectors = new ArrayList<>();
        List<Collector> experimental = new ArrayList<>();
        for (Collector collector : Collector.values()) {
            Answer answer = ask(home, collector.flags());
            if (!answer.started() && answer.text().contains("experimental")) {
                answer = ask(
                        home,
                        Stream.concat(Stream.of(UNLOCK), collector.flags().stream())
                                .toList());
                experimental.add(collector);
            }
            // From JDK 24, ZGC has no other mode than the generational, and ignores the flag.
            if (answer.started() && !answer.text().contains("Ignoring option")) {
                collectors.add(collector);
            }
        }
        experimental.retainAll(collectors);
        String vendor = property(settings, "java.vendor");
        // The settings end with a blank line, and the version follows.
        String text = settings.text().replace("\r", "").strip();
        String versionOutput = text.substring(text.lastIndexOf("\n\n") + 1).strip();
        return new Jdk(
                home.toString(),
                SHORT_VENDORS.getOrDefault(vendor, vendor),
                version,
                collectors,
                experimental,
                versionOutput);
    }

    private static String property(Answer settings, String name) {
        Matcher line =
                Pattern.compile("(?m)^\\s*" + Pattern.quote(name) + " = (.*)$").matcher(settings.text());
        return line.find() ? line.group(1).strip() : "";
    }

    /** A JVM that a signal ended has not said no, and the answer is going to be remembered. */
    private static Answer ask(Path home, List<String> flags) {
        Answer first = askOnce(home, flags);
        return first.exitCode() > Ending.SIGNAL_BASE ? askOnce(home, flags) : first;
    }

    private static Answer askOnce(Path home, List<String> flags) {
        List<String> command = new ArrayList<>(List.of(Jdk.tool(home, "java").toString(), HEAP, "-XX:-UsePerfData"));
        command.addAll(flags);
        command.add("-version");
        try {
            Process process =
                    ChildProcess.builder(command).redirectErrorStream(true).start();
            CompletableFuture.delayedExecutor(TIME_LIMIT_SECONDS, TimeUnit.SECONDS)
                    .execute(process::destroyForcibly);
            process.getOutputStream().close();
            try (InputStream output = process.getInputStream()) {
                String text = new String(output.readAllBytes(), UTF_8);
                return new Answer(process.onExit().join().exitValue(), text);
            }
        } catch (IOException e) {
            return new Answer(1, UnreadableFileException.explain(e));
        }
    }
}
