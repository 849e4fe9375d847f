package gcworkbench.jvm.launch;

import gcworkbench.jvm.dump.DumpAtEnd;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunOption;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.protocol.Protocol;
import gcworkbench.units.Quantities;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Library;
import gcworkbench.workload.Scenario;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Builds the child JVM's command line. All that the workbench adds to the user's flags is in this file. */
public final class ChildCommand {
    public static final String MAIN_CLASS = "gcworkbench.child.ChildMain";

    private static final String LOG_FILE = "gc.log";
    private static final List<String> RMI_PROPERTIES = List.of(
            // Without this, RMI calls System.gc() every hour, and on some JDKs at once.
            "-Dsun.rmi.dgc.server.gcInterval=" + (Long.MAX_VALUE - 1), "-Djava.rmi.server.hostname=127.0.0.1");

    private ChildCommand() {}

    /** To be run in the run's folder. */
    public static List<String> forScenario(RunSpec spec, Scenario scenario, List<Path> classPath) {
        List<String> command =
                new ArrayList<>(List.of(spec.jvm().jdk().tool("java").toString()));
        // A user's own log of this name becomes the same output as ours, and whichever is named first sets its
        // rotation.
        for (String flag : spec.jvm().allFlags()) {
            if (flag.matches("-Xlog.*[:=]\"?(\\./)?gc\\.log\"?(:.*)?")) {
                command.add(logFlag(spec, LOG_FILE));
            }
            command.add(flag);
        }
        command.add(logFlag(spec, LOG_FILE));
        command.addAll(watchingFlags(spec, Path.of("")));
        command.addAll(RMI_PROPERTIES);
        command.addAll(libraryFlags(scenario, spec.jvm().jdk()));
        command.add("-cp");
        command.add(classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        command.add(MAIN_CLASS);
        command.addAll(workloadArguments(spec, scenario));
        if (spec.speed() > 0) {
            command.add(Protocol.SPEED_ARGUMENT + Quantities.decimalText(spec.speed()));
        }
        if (spec.checkpoints() && scenario.description().hasCheckpoints()) {
            command.add(Protocol.CHECKPOINTS_ARGUMENT);
        }
        return command;
    }

    /** From JDK 24 on, JNA draws a warning without this. */
    public static List<String> libraryFlags(Scenario scenario, Jdk jdk) {
        return scenario.libraries().contains(Library.JNA) && jdk.feature() >= 24
                ? List.of("--enable-native-access=ALL-UNNAMED")
                : List.of();
    }

    public static List<String> workloadArguments(RunSpec spec, Scenario scenario) {
        List<String> arguments = new ArrayList<>(List.of(scenario.getClass().getName()));
        spec.values().forEach((name, value) -> arguments.add(name + "=" + value));
        return arguments;
    }

    /** To be run in the program's working folder. */
    public static List<String> forProgram(RunSpec spec, Program program, Path runFolder) {
        List<String> command =
                new ArrayList<>(List.of(spec.jvm().jdk().tool("java").toString()));
        command.add("-XX:ErrorFile=" + runFolder.resolve("hs_err_pid%p.log"));
        command.addAll(spec.jvm().allFlags());
        List<String> options = program.options();
        command.addAll(options);
        // The quotes let -Xlog take a path with spaces or a drive letter. Windows would strip unescaped ones.
        String quote = File.separatorChar == '\\' ? "\\\"" : "\"";
        command.add(logFlag(spec, quote + runFolder.resolve(LOG_FILE) + quote));
        command.addAll(watchingFlags(spec, runFolder));
        List<String> arguments = program.arguments();
        arguments.subList(0, program.mainIndex()).stream()
                .filter(word -> !options.contains(word))
                .forEach(command::add);
        command.addAll(arguments.subList(program.mainIndex(), arguments.size()));
        return command;
    }

    private static List<String> watchingFlags(RunSpec spec, Path runFolder) {
        // Otherwise attaching would need a signal, and would fail once the heap is full.
        List<String> flags = new ArrayList<>(List.of("-XX:+StartAttachListener"));
        boolean isTracked =
                spec.jvm().flags().stream().anyMatch(flag -> flag.matches("-XX:NativeMemoryTracking=(summary|detail)"));
        if (spec.has(RunOption.NATIVE_MEMORY) && !isTracked) {
            flags.add("-XX:NativeMemoryTracking=summary");
        }
        if (spec.has(RunOption.DUMP_HEAP)) {
            flags.addAll(DumpAtEnd.flags(runFolder));
        }
        return flags;
    }

    /** Comes after the user's flags, so that their -Xlog:disable does not silence it. */
    private static String logFlag(RunSpec spec, String file) {
        StringBuilder tags = new StringBuilder("gc*,gc+age=trace,safepoint,codecache=warning");
        if (spec.isProgram()) {
            // The last of its lines is logged just before main.
            tags.append(",startuptime");
        }
        if (spec.jvm().chosenCollector().orElse(Collector.G1) == Collector.G1) {
            // Otherwise G1 tells sizes only in whole MiB and regions.
            tags.append(",gc+heap=trace");
            if (spec.has(RunOption.PAUSE_DETAILS)) {
                tags.append(",gc+phases=debug");
            }
            if (spec.has(RunOption.TRACE_REGIONS)) {
                tags.append(
                        spec.jvm().jdk().feature() < 17 ? ",gc+region=trace,gc+humongous=debug" : ",gc+region=trace");
            }
        }
        return "-Xlog:" + tags + ":file=" + file + ":uptimenanos,level,tags:filecount=0";
    }
}
