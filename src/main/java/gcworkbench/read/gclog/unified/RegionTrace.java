package gcworkbench.read.gclog.unified;

import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.RegionHistory;
import gcworkbench.read.gclog.text.Cursor;

/** Replays G1's region trace, whose vocabulary differs from JDK to JDK, into a history of the regions. */
final class RegionTrace {
    private final RecordingWriter writer;
    private final RegionHistory regions;
    private long base = -1;
    private double maxHeapBytes;
    private boolean tellsReclaims;

    RegionTrace(RecordingWriter writer) {
        this.writer = writer;
        regions = writer.recording().gcEvents().regions();
    }

    void setMaxHeapBytes(double bytes) {
        maxHeapBytes = bytes;
    }

    /** Reads such as "ALLOC(EDEN) [0x…, 0x…, 0x…]", which newer JDKs precede with the region's number. */
    void read(Cursor line, double time) {
        line.number();
        line.skipSpaces();
        String action = line.textUpTo(line.find("("));
        String type = line.skipPast("(") ? line.textUpTo(line.find(")")) : "";
        long bottom = line.address();
        line.address();
        long size = line.address() - bottom;
        if (bottom < 0 || size <= 0) {
            return;
        }
        // A JVM begins by committing the lowest region. A log that has lost its start cannot be replayed.
        if (base < 0 && action.equals("COMMIT") && time < 60) {
            base = bottom;
        }
        long index = (bottom - base) / size;
        if (base >= 0 && index >= 0 && index < RegionHistory.MAX_REGIONS) {
            regions.setSize(size, (int) (maxHeapBytes / (double) size));
            // G1 also lists optional regions that it then leaves alone. Newer JDKs say which ones it freed.
            tellsReclaims |= action.equals("EVAC-RECLAIM");
            if (!tellsReclaims || !action.equals("CSET")) {
                writer.setRegion(time, (int) index, use(action, type));
            }
        }
    }

    /** JDK 11 traces no event for a humongous object that a young collection reclaims, but can name its region. */
    void readDeadHumongous(Cursor line, double time) {
        int first = (int) line.number();
        double bytes = line.skipPast("object size") ? line.number() : 0;
        for (int region = first;
                base >= 0
                        && (double) (region - first) * (double) regions.regionBytes() < bytes
                        && regions.current(region) == RegionHistory.Use.HUMONGOUS;
                region++) {
            writer.setRegion(time, region, RegionHistory.Use.FREE);
        }
    }

    private static RegionHistory.Use use(String action, String type) {
        return switch (action) {
            case "UNCOMMIT", "INACTIVE" -> RegionHistory.Use.UNCOMMITTED;
            case "CSET", "CLEANUP", "EVAC-RECLAIM", "MARK-RECLAIM", "EAGER-RECLAIM" -> RegionHistory.Use.FREE;
            case "EVAC-FAILURE" -> RegionHistory.Use.OLD;
            default ->
                switch (type) {
                    case "FREE" -> RegionHistory.Use.FREE;
                    case "EDEN" -> RegionHistory.Use.EDEN;
                    case "SURV" -> RegionHistory.Use.SURVIVOR;
                    case "HUMS", "HUMC" -> RegionHistory.Use.HUMONGOUS;
                    default -> RegionHistory.Use.OLD;
                };
        };
    }
}
