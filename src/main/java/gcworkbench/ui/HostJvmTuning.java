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
    /** The optimising compiler takes more CPU than ten frames and samples a second ever win back. */
    private static final String DIRECTIVES = "[{match: \"*.*\", c2: {Exclude: true}}]";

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
