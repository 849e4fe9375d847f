package gcworkbench.jvm.watch.local;

import gcworkbench.jvm.attach.Counters;
import gcworkbench.jvm.attach.LocalProcess;
import java.io.File;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Lists this user's JVMs from the process table and their counter files. None of them notices. */
public final class RunningJvms {
    private static final String HELPER = "gcworkbench.child.Reaper";

    /** Each JVM is looked at once, however often the list is refreshed. */
    private Map<ProcessHandle, RunningJvm> known = Map.of();

    /** By pid, without the workbench itself and the helper that ends its children. */
    public synchronized List<RunningJvm> list() {
        ProcessHandle self = ProcessHandle.current();
        LocalProcess here = new LocalProcess(self);
        Optional<String> user = self.info().user();
        String[] counterFiles = new File(here.tempFolderName(), "hsperfdata_" + System.getProperty("user.name")).list();
        Set<String> withCounters = counterFiles == null ? Set.of() : Set.of(counterFiles);
        Map<ProcessHandle, RunningJvm> found = new HashMap<>();
        for (ProcessHandle handle : ProcessHandle.allProcesses().toList()) {
            LocalProcess process = new LocalProcess(handle);
            RunningJvm jvm = known.get(handle);
            if (jvm == null && !handle.equals(self)) {
                ProcessHandle.Info info = handle.info();
                // A JVM in a container has its counter file elsewhere, and one in another program has no java command.
                boolean mayBeJvm =
                        LocalProcess.isJavaCommand(info) || withCounters.contains(Long.toString(handle.pid()));
                jvm = mayBeJvm && info.user().equals(user) ? describe(process).orElse(null) : null;
            }
            if (jvm != null && process.isAlive()) {
                found.put(handle, jvm);
            }
        }
        known = found;
        return found.values().stream()
                .sorted(Comparator.comparingLong(RunningJvm::pid))
                .toList();
    }

    private static Optional<RunningJvm> describe(LocalProcess process) {
        if (process.isStartingJvm()) {
            return Optional.empty();
        }
        Counters counters = Counters.of(process);
        return counters.exist() || process.runsHotSpot()
                ? Optional.of(RunningJvm.of(process, counters))
                        .filter(jvm -> !jvm.main().equals(HELPER))
                : Optional.empty();
    }
}
