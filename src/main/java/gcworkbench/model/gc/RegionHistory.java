package gcworkbench.model.gc;

import gcworkbench.model.columns.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What each of G1's regions has held over time, kept as changes with a full map now and then. */
public final class RegionHistory {
    /** What a region holds. */
    public enum Use {
        UNCOMMITTED,
        FREE,
        EDEN,
        SURVIVOR,
        OLD,
        HUMONGOUS
    }

    /** Far above G1's usual 2,048. */
    public static final int MAX_REGIONS = 1 << 16;

    private static final List<Use> USES = List.of(Use.values());
    private static final int CHANGES_PER_MAP = 1 << 14;

    private final Column times = new Column();
    private final Column changes = new Column();
    private final List<byte[]> maps = new ArrayList<>();
    private byte[] current = new byte[0];
    private int count;
    private long regionBytes;

    public synchronized void setSize(long bytesPerRegion, int regions) {
        regionBytes = bytesPerRegion;
        count = Math.max(count, Math.min(regions, MAX_REGIONS));
    }

    public synchronized void set(double time, int region, Use use) {
        if (region >= current.length) {
            current = Arrays.copyOf(current, 2 * region + 1);
        }
        count = Math.max(count, region + 1);
        if (current[region] != use.ordinal()) {
            if (changes.size() % CHANGES_PER_MAP == 0) {
                maps.add(Arrays.copyOf(current, count));
            }
            current[region] = (byte) use.ordinal();
            changes.add(region * USES.size() + use.ordinal());
            times.add(time < times.last() ? times.last() : time);
        }
    }

    public synchronized Use current(int region) {
        return USES.get(region < current.length ? current[region] : 0);
    }

    public synchronized boolean isEmpty() {
        return maps.isEmpty();
    }

    public synchronized long regionBytes() {
        return regionBytes;
    }

    public synchronized List<Use> at(double time) {
        int upTo = times.firstAbove(time, 0, times.size());
        int from = Math.max(0, upTo - 1) / CHANGES_PER_MAP;
        byte[] map = Arrays.copyOf(maps.isEmpty() ? current : maps.get(from), count);
        for (int index = from * CHANGES_PER_MAP; index < upTo; index++) {
            int change = (int) changes.get(index);
            map[change / USES.size()] = (byte) (change % USES.size());
        }
        List<Use> uses = new ArrayList<>(count);
        for (byte use : map) {
            uses.add(USES.get(use));
        }
        return uses;
    }
}
