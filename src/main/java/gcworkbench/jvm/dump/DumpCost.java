package gcworkbench.jvm.dump;

import gcworkbench.model.Recording;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What a heap dump may cost, if all of the heap that is in use turns out to be live.
 *
 * @param heapBytes NaN if it is not known
 */
public record DumpCost(double heapBytes) {
    /** Measured with small objects, which cost most. A dump has no compressed references, and so outgrows the heap. */
    private static final double SECONDS_PER_GIB = 12;

    private static final double FILE_BYTES_PER_BYTE = 1.7;
    private static final double BYTES_OF_NAMES = 8 * Unit.MIB;

    public static DumpCost of(Recording recording) {
        return new DumpCost(recording.samples().latest(Metric.HEAP_USED));
    }

    private double fileBytes() {
        return heapBytes * FILE_BYTES_PER_BYTE + BYTES_OF_NAMES;
    }

    public String sentence() {
        return Double.isNaN(heapBytes)
                ? "A heap dump stops the JVM for up to about " + Unit.SECONDS.format(SECONDS_PER_GIB)
                        + " for each GiB of heap in use."
                : "A heap dump may stop the JVM for up to about "
                        + Unit.SECONDS.format(Math.ceil(SECONDS_PER_GIB * heapBytes / (1024 * Unit.MIB)))
                        + ", and take up to " + Unit.BYTES.format(fileBytes()) + " of disk.";
    }

    void checkRoomIn(Path folder, String whichDisk) throws IOException {
        long free = Files.getFileStore(folder).getUsableSpace();
        if (free < fileBytes()) {
            throw new DumpRefusedException("It may take " + Unit.BYTES.format(fileBytes()) + ", and the disk with "
                    + whichDisk + " has " + Unit.BYTES.format((double) free) + " free.");
        }
    }
}
