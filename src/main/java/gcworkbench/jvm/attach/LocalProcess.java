package gcworkbench.jvm.attach;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the operating system tells about a process, and where its files are. Nothing here touches the process. */
public record LocalProcess(ProcessHandle handle) {
    public static final boolean HAS_PROC = Files.exists(Path.of("/proc/self/status"));
    static final boolean IS_WINDOWS = File.separatorChar == '\\';
    private static final Duration START_UP = Duration.ofSeconds(10);

    public long pid() {
        return handle.pid();
    }

    /** A process that has ended counts as gone, even if its parent has not reaped it yet. */
    public boolean isAlive() {
        return handle.isAlive()
                && status("State").filter(state -> state.startsWith("Z")).isEmpty();
    }

    /** A file in the process's folder under /proc. */
    public Path proc(String name) {
        return Path.of("/proc", Long.toString(pid()), name);
    }

    /** Empty if the file cannot be read. */
    Optional<String> read(String procFile) {
        try {
            return Optional.of(new String(Files.readAllBytes(proc(procFile)), UTF_8));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    Optional<String> status(String field) {
        return read("status").stream()
                .flatMap(String::lines)
                .filter(line -> line.startsWith(field + ":"))
                .map(line -> line.substring(field.length() + 1).strip())
                .findFirst();
    }

    /** The effective user's number, where there is a /proc. */
    public Optional<Integer> userId() {
        return status("Uid").map(ids -> Integer.parseUnsignedInt(ids.split("\\s+")[1]));
    }

    /** The pid by which the process knows itself, which differs in a container. */
    public long innerPid() {
        return status("NSpid")
                .map(pids -> Long.parseLong(pids.substring(pids.lastIndexOf('\t') + 1)))
                .orElse(pid());
    }

    /** The folder in which HotSpot keeps its counter file and its socket, as the process names it. */
    public String tempFolderName() {
        return HAS_PROC ? "/tmp" : System.getProperty("java.io.tmpdir");
    }

    public Path tempFolder() {
        return resolve(tempFolderName());
    }

    /** Where the workbench finds a file that the process names so. */
    public Path resolve(String name) {
        Path path = Path.of(name);
        if (!HAS_PROC) {
            return path;
        } else if (!path.isAbsolute()) {
            return proc("cwd").resolve(path);
        }
        Path throughProc = proc("root").resolve(name.substring(1));
        try {
            // The plain path is better, since it outlasts the process.
            return Files.isSameFile(path, throughProc) ? path : throughProc;
        } catch (IOException e) {
            return Files.isReadable(proc("root")) ? throughProc : path;
        }
    }

    /** Linux cuts each name to 15 characters. */
    List<String> threadNames() {
        List<String> names = new ArrayList<>();
        String[] threads = proc("task").toFile().list();
        for (String thread : threads == null ? new String[0] : threads) {
            read("task/" + thread + "/comm").map(String::strip).ifPresent(names::add);
        }
        return names;
    }

    /** Whether it has mapped HotSpot's library. OpenJ9 has one of the same name. */
    public boolean runsHotSpot() {
        return read("maps")
                .filter(maps -> maps.contains("/libjvm.so") && !maps.contains("/libj9vm"))
                .isPresent();
    }

    /** Whether there is a process of this pid among those that it can see. */
    public boolean seesProcess(long innerPid) {
        return innerPid() == pid()
                ? ProcessHandle.of(innerPid).isPresent()
                : !Files.exists(proc("root/proc/self"), LinkOption.NOFOLLOW_LINKS)
                        || Files.exists(proc("root/proc/" + innerPid));
    }

    public static boolean isJavaCommand(ProcessHandle.Info process) {
        return process.command()
                .filter(command -> command.matches(".*[/\\\\]javaw?(\\.exe)?( \\(deleted\\))?"))
                .isPresent();
    }

    /** Whether it is a java command that was started a moment ago, and cannot be attached to yet. */
    public boolean isStartingJvm() {
        ProcessHandle.Info info = handle.info();
        if (!isJavaCommand(info)
                || info.startInstant()
                        .orElse(Instant.MIN)
                        .isBefore(Instant.now().minus(START_UP))) {
            return false;
        }
        Counters counters = Counters.of(this);
        return counters.exist() ? !counters.hasStarted() : !threadNames().contains("Signal Dispatch");
    }

    /** The words of its command line, where there is a /proc. */
    public List<String> commandLine() {
        return read("cmdline").map(words -> List.of(words.split("\0"))).orElse(List.of());
    }
}
