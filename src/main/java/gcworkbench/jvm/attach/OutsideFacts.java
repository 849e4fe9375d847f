package gcworkbench.jvm.attach;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.gc.CollectorKind;
import gcworkbench.protocol.Journal;
import gcworkbench.protocol.MemoryFlags;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes down what a local JVM is, and the flags that bear on memory. None of its arguments is written. */
public final class OutsideFacts {
    /** Such as "size_t MaxHeapSize = 104857600 {product} {command line}". */
    private static final Pattern FLAG = Pattern.compile("(\\w+) +:?= (\\S+) +\\{[^}]*} \\{([^}]*)}");

    private static final Pattern BUILD = Pattern.compile("VM version (\\S+)");

    private static final Map<String, CollectorKind> COLLECTORS = Map.of(
            "UseSerialGC", CollectorKind.SERIAL,
            "UseParallelGC", CollectorKind.PARALLEL,
            "UseConcMarkSweepGC", CollectorKind.CMS,
            "UseG1GC", CollectorKind.G1,
            "UseZGC", CollectorKind.ZGC,
            "UseShenandoahGC", CollectorKind.SHENANDOAH,
            "UseEpsilonGC", CollectorKind.EPSILON);

    private OutsideFacts() {}

    /** The flags are known only if the JVM is connected. */
    public static void write(LocalJvm jvm, Journal journal) throws IOException {
        jvm.version().ifPresent(version -> journal.write(Journal.Entry.JVM, "version", version));
        // JDK 8 gives HotSpot a version of its own.
        jvm.counters()
                .text("java.property.java.vm.version")
                .filter(build -> build.startsWith(jvm.version().orElse("")))
                .ifPresent(build -> journal.write(Journal.Entry.JVM, "build", build));
        if (!jvm.isConnected()) {
            new HeapCounters(jvm.counters())
                    .collector()
                    .ifPresent(kind -> journal.write(Journal.Entry.JVM, "collector", kind.id()));
        } else {
            Matcher build = BUILD.matcher(jvm.version().isEmpty() ? jvm.send("VM.version") : "");
            if (build.find()) {
                journal.write(Journal.Entry.JVM, "build", build.group(1));
            }
            for (Matcher flag = FLAG.matcher(jvm.send("VM.flags -all")); flag.find(); ) {
                if (MemoryFlags.NAMES.contains(flag.group(1))) {
                    journal.write(Journal.Entry.FLAG, flag.group(1), flag.group(2), origin(flag.group(3)));
                }
                if (COLLECTORS.containsKey(flag.group(1)) && flag.group(2).equals("true")) {
                    journal.write(
                            Journal.Entry.JVM,
                            "collector",
                            requireNonNull(COLLECTORS.get(flag.group(1))).id());
                }
            }
        }
    }

    /** As com.sun.management.VMOption names it. */
    private static String origin(String printed) {
        return switch (printed) {
            case "default" -> "DEFAULT";
            case "ergonomic" -> "ERGONOMIC";
            default -> "VM_CREATION";
        };
    }
}
