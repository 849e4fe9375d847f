package gcworkbench.ui;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.JMRuntimeException;
import javax.management.ObjectName;

/**
 * Keeps the workbench's own JVM out of the way of the one under test. A jar cannot give its JVM flags, so this does at
 * run time what the application image does with them.
 */
final class HostJvmTuning {
    /**
     * For drawing and polling ten times a second, the optimising compiler takes more CPU than it ever wins back. The code
     * that reads and analyses files keeps it, and is hot only while it has a large file to work on.
     */
    private static final String DIRECTIVES = """
        [{match: ["gcworkbench/read/*.*", "gcworkbench/model/*.*", "gcworkbench/analysis/*.*", "gcworkbench/store/*.*",
                  "gcworkbench/report/*.*", "jdk/jfr/*.*", "sun/nio/cs/*.*", "java/util/DualPivotQuicksort*.*",
                  "org/apache/commons/*.*", "org/tukaani/*.*", "de/siegmar/*.*"], c2: {Exclude: false}},
         {match: "*.*", c2: {Exclude: true}}]
        """;

    private HostJvmTuning() {}

    /** Not for the Swing thread. */
    static void shrinkHeap() {
        // A JVM starts with a sixty-fourth of the machine's memory as its heap, and would in time touch all of it.
        HotSpotDiagnosticMXBean hotSpot = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        if (hotSpot != null) {
            hotSpot.setVMOption("MinHeapFreeRatio", "20");
            hotSpot.setVMOption("MaxHeapFreeRatio", "40");
        }
        System.gc();
    }

    /** The sooner the better: on two cores, the optimising compiler makes starting a third slower. */
    static void limitCompiler() {
        try {
            Path file = Files.writeString(Files.createTempFile("gc-workbench", ".json"), DIRECTIVES);
            try {
                ManagementFactory.getPlatformMBeanServer()
                        .invoke(
                                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                                "compilerDirectivesAdd",
                                new Object[] {new String[] {'"' + file.toString() + '"'}},
                                new String[] {String[].class.getName()});
            } finally {
                Files.delete(file);
            }
        } catch (IOException | JMException | JMRuntimeException e) {
            // A JVM that takes no directives merely uses more CPU.
        }
    }
}
