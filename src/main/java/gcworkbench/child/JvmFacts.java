package gcworkbench.child;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.VMOption;
import gcworkbench.protocol.Journal;
import gcworkbench.protocol.MemoryFlags;
import java.lang.management.ManagementFactory;

/** Writes down what this JVM is, and the values that it settled on for the flags that bear on memory. */
final class JvmFacts {
    private JvmFacts() {}

    static void write(Journal journal) {
        journal.write(Journal.Entry.JVM, "version", System.getProperty("java.version"));
        journal.write(Journal.Entry.JVM, "build", System.getProperty("java.runtime.version"));
        journal.write(Journal.Entry.JVM, "cores", Runtime.getRuntime().availableProcessors());
        HotSpotDiagnosticMXBean hotSpot = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        for (String name : MemoryFlags.NAMES) {
            try {
                VMOption flag = hotSpot.getVMOption(name);
                journal.write(Journal.Entry.FLAG, name, flag.getValue(), flag.getOrigin());
            } catch (IllegalArgumentException e) {
                // This JDK has no such flag.
            }
        }
    }
}
