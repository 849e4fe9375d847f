package gcworkbench.jvm.watch.local;

import gcworkbench.jvm.attach.LocalJvm;
import gcworkbench.jvm.attach.LocalProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A GC log that a JVM was told to write by its own user. It is only ever read.
 *
 * @param hasUptime whether its lines can be put on the same time axis as samples
 */
record ExistingLog(RotatingLog files, boolean hasUptime) {
    /** A line of "VM.log list". */
    private static final Pattern LISTED = Pattern.compile("(?m)^ #\\d+: file=(.+) (all=\\S+) (\\S+)");

    /** Options are separated by spaces, although a path may hold some. */
    private static final Pattern XLOG =
            Pattern.compile("-Xlog:([^: ]*):(?:file=)?(\"[^\"]+\"|(?:\\w:\\\\)?(?:(?! -)[^:])+)(?::([^: ]*))?");

    private static final Pattern XLOGGC = Pattern.compile("-Xloggc:((?:(?! -).)+)");
    private static final Pattern GC_SELECTED = Pattern.compile("(^|,)(gc\\*?|all)(=(info|debug|trace))?(,|$)");
    private static final Pattern UPTIME = Pattern.compile("^$|(^|,)(u|um|un|uptime\\w*)(,|$)");

    /** The tags of a unified line. */
    private static final Pattern TAGS = Pattern.compile("^(?:\\[[^]]*])*\\[([a-z][a-z,]*) *] ");

    /** {@code outputs} is the reply to "VM.log list", or empty if the JVM takes no commands. */
    static Optional<ExistingLog> find(LocalJvm jvm, String outputs) {
        LocalProcess process = jvm.process();
        String options = jvm.counters().options().strip();
        List<ExistingLog> logs = new ArrayList<>();
        for (Matcher log = LISTED.matcher(outputs); log.find(); ) {
            if (GC_SELECTED.matcher(log.group(2)).find() && !log.group(1).contains(PrivateFolder.PREFIX)) {
                locate(process, log.group(1), log.group(3)).ifPresent(logs::add);
            }
        }
        for (Matcher log = XLOG.matcher(outputs.isEmpty() ? options : ""); log.find(); ) {
            if (GC_SELECTED.matcher(log.group(1)).find()) {
                locate(process, log.group(2), log.group(3) == null ? "" : log.group(3))
                        .ifPresent(logs::add);
            }
        }
        for (Matcher log = XLOGGC.matcher(options); log.find(); ) {
            locate(process, log.group(1), "").ifPresent(logs::add);
        }
        return logs.stream().max(Comparator.comparing(ExistingLog::hasUptime));
    }

    private static Optional<ExistingLog> locate(LocalProcess process, String typed, String decorators) {
        try {
            Path path = Path.of(typed.replace("\"", ""));
            // The JVM has put its pid, its start time or its host's name for %p, %t and %hn.
            Pattern name = Pattern.compile("("
                    + Pattern.quote(String.valueOf(path.getFileName())).replaceAll("%(p|t|hn)", "\\\\E.+?\\\\Q") + ")"
                    + RotatingLog.PART_SUFFIX);
            for (Path file : LocalProcess.HAS_PROC ? openFiles(process) : filesBeside(path)) {
                Matcher named = name.matcher(String.valueOf(file.getFileName()));
                Path folder = file.getParent();
                if (named.matches() && folder != null) {
                    RotatingLog files = new RotatingLog(process.resolve(folder.toString()), named.group(1));
                    return Optional.of(new ExistingLog(
                                    files, UPTIME.matcher(decorators).find()))
                            .filter(log -> !files.files().isEmpty());
                }
            }
        } catch (IOException | InvalidPathException e) {
            // The JVM is watched without it.
        }
        return Optional.empty();
    }

    private static List<Path> openFiles(LocalProcess process) throws IOException {
        List<Path> files = new ArrayList<>();
        try (Stream<Path> descriptors = Files.list(process.proc("fd"))) {
            for (Path descriptor : descriptors.toList()) {
                try {
                    files.add(Files.readSymbolicLink(descriptor));
                } catch (IOException e) {
                    // It has just been closed.
                }
            }
        }
        return files;
    }

    /** The newest first. Without /proc the JVM's working folder is not known, so a relative path cannot be found. */
    private static List<Path> filesBeside(Path path) throws IOException {
        if (!path.isAbsolute() || path.getParent() == null) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(path.getParent())) {
            return files.sorted(Comparator.comparingLong(file -> -file.toFile().lastModified()))
                    .toList();
        }
    }

    /** Leaves out the JVM's command line, the log's own path, and whatever else was logged to the same file. */
    static boolean isWorthKeeping(String line) {
        Matcher tags = TAGS.matcher(line);
        if (tags.find() && !tags.group(1).matches("trace|debug|info|warning|error")) {
            return tags.group(1).matches("(gc|safepoint)(,.*)?");
        }
        return line.matches("\\[[\\d.,:T+-]+(s|ms|ns)?].*")
                ? line.contains(" GC(") || line.contains("] Safepoint ") || line.contains(" Stall (")
                : !line.startsWith("CommandLine flags:") && !line.contains("GC log file");
    }
}
